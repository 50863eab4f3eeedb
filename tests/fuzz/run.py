"""Runs one fuzzer on seeds that are cut from the other tests' files: run.py build-address/fuzz_NAME [FLAG...]."""

import json
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
TRANSCRIPTS = TESTS / "protocol/uci/transcripts"
MAX_SEEDS = 60


def spread(items):
    return items[:: 1 + len(items) // MAX_SEEDS]


def sent(name):
    return [line[2:] for line in (TRANSCRIPTS / name).read_bytes().splitlines() if line.startswith(b"> ")]


def pgn_games():
    return (TESTS / "protocol/match/format-1.pgn").read_bytes().replace(b"\n\n[", b"\0[").split(b"\0")


def commands():
    lines = sent("protocol.txt") + sent("jungle-protocol.txt")
    yield from (b"\n".join(lines[i : i + 8]) + b"\n" for i in range(0, len(lines), 6))
    yield b"setoption name UCI_Variant value jungle3\nmoves roll:2135\ngo p3time 5 wtime 9 searchmoves wait\nd\n"
    yield b"setoption name Evaluator value rollout\nposition startpos moves ? ?\ngo depth 2 movestogo 1 btime 1\n"


def positions():
    for variant, name in (("plimil", "plimil-views.txt"), ("plimil", "protocol.txt"), ("jungle", "jungle-games.txt")):
        yield from spread([f"{variant}\n".encode() + line for line in sent(name) if line.startswith(b"position")])
    for line in (TESTS.parent / "docs/suites/plimil-wins.epd").read_bytes().splitlines()[:3]:
        yield b"plimil\n" + line
    yield b"plimil\n" + pgn_games()[0]
    yield b"jungle-touch\n3,17,z:1:0/0,4,9:2:1 5 1 use1:235 7 moves m3+3"
    squares = {"B": "a4 a5 b2 b3 b4 c2 c3 c4 d1 d2 d3 e1", "R": "d8 e6 e7 e8 f5 f6 f7 g5 g6 g7 h4 h5"}
    blocks = {square: colour for colour, names in squares.items() for square in names.split()}
    yield b"plimil\n" + json.dumps({"pegs": {"c3": "l"}, "blocks": blocks, "side": 0, "facing": 1}).encode()


def variants():
    return [file.read_bytes() for file in [*TRANSCRIPTS.glob("*.ini"), TESTS.parent / "engine/variants/built_in.ini"]]


def records():
    for file in TESTS.glob("protocol/**/*.jsonl"):
        yield from file.read_bytes().splitlines()
    yield (TESTS / "protocol/gui/site/format-1/backup.json").read_bytes()
    yield from pgn_games()


def networks():
    stored = (TESTS / "search/network/format-1.net").read_bytes()
    yield stored[:600]
    yield stored[16:600]
    yield b"\x01x\x00" + struct.pack("<5I", 0, 0, 0, 0, 128) + bytes(2 * (128 + 129 * 48))  # the smallest whole body
    yield b"\x01x\x00" + struct.pack("<6I", 0, 0, 0, 0, 128, 1) + bytes(2 * (128 + 65 * 64 + 33 * 32 + 65))  # format 2
    games = (TESTS / "protocol/training/format-1.games").read_bytes()[12:]
    while games:
        end = 12 + int.from_bytes(games[:4], "little")
        yield games[12:end]
        games = games[end:]


def replies():
    yield b"id name A\noption name Hash type spin default 64 min 1 max 9\nuciok\r\n"
    yield b"option name A B type combo default c d var c d var e\noption name F type check default true\n"
    yield b"info depth 3 multipv 2 score cp -40 nodes 500 pv c3e5:lB pass\ninfo string error: \xc3\xa9\nbestmove c3e5"


SEEDS = {seeds.__name__: seeds for seeds in (commands, networks, positions, records, replies, variants)}

with tempfile.TemporaryDirectory() as corpus:
    fuzzer = Path(sys.argv[1]).absolute()
    for number, seed in enumerate(SEEDS[fuzzer.name.removeprefix("fuzz_")]()):
        Path(corpus, str(number)).write_bytes(seed)
    flags = ["-timeout=60", "-verbosity=0", "-print_final_stats=1", f"-artifact_prefix={fuzzer}-", *sys.argv[2:]]
    sys.exit(subprocess.run([fuzzer, *flags, corpus], check=False).returncode)
