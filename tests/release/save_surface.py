"""Saves a release's surface as surface-VERSION.json, which test_surface.py then holds every later commit to.

At the release's commit:  scripts/python tests/release/save_surface.py

It refuses while the help lists a subcommand, flag or key that no example below uses. Add an example for each.
"""

import json
import re
import shlex
import sys
from pathlib import Path

import surface
from surface import Json

PACKAGES = "sette", "sette.openspiel", "sette.pettingzoo", "sette.vector", "sette.network"
BLUE = "a4=sBNR,a5=lNBB,b2=lRBN,b3=sBBN,b4=lNBN,c2=sBRN,c3=lBBR,c4=sBNB,d1=sBNN,d2=lRBN,d3=sBBR,e1=lNBB"
RED = "d8=lNRR,e6=sRRB,e7=lBRN,e8=sRNN,f5=sRNR,f6=lRRB,f7=sRBN,g5=lNRN,g6=sRRN,g7=lBRN,h4=lNRR,h5=sRNB"
FILES = {
    "boards.ini": "[east:plimil]\nfacing = e\n[short:jungle3]\nturn_limit = 1\n",
    "quick.options": "Hash = 1\nSetupSteps = 5\n",
    "two-lead.fens": "0,0,0:1:0/0,0,0:1:0/0,0,0:0:0 - 1 roll 0\n",
    "both.setups": f"{BLUE}\n{RED}\n",
    "bluff.ini": (surface.ROOT / "scripts/sette/openspiel/bluff.ini").read_text(),
    "suite.epd": 'startpos moves ? ? bm c3e5; am b4d6; id "first";\n',
    "params.txt": "Exploration, int, 380, 10, 20000, 120, 0.02\n",
    "crash": '#!/bin/sh\nwhile read -r line; do case $line in\nuci) echo "option name UCI_Variant type string default '
    'plimil"; echo uciok;;\nisready) echo readyok;;\ngo*) exit 3;;\nesac; done\n',
    "instant-bench": '#!/bin/sh\n[ "$1" = bench ] || exec {sette} "$@"\necho 1 nodes 100 nps\n',
}

QUICK = "--each nodes=2 option.Hash=1 option.SetupSteps=5"
EAST = "--variant east --variant-path boards.ini"
SHORT = "--variant short --variant-path boards.ini --positions two-lead.fens"
SPRT = "--sprt elo0=0 elo1=5 alpha=0.1 beta=0.1"
GUI = "--engine {sette} --variant-path boards.ini --port 0 --no-browser"
SELFPLAY = f"--games 4 --nodes 2 {EAST} --random-setups 50 --series 50 --seed 1 --option Hash=2 --options quick.options"
MORE_SELFPLAY = (
    "--dealt-games 20 --random-openings 50 --short-searches 50 --best-moves --opponent-nodes 3"
    " --opponent-option SetupSteps=5 --opponent"
)
SEARCHES = "--concurrency 1 --options quick.options --cpu auto"
NETWORK = "{search}/plimil/built-in.net"
SAMPLES = "(?s).{100}"
TRAIN = f"sette-lab train {EAST} --dir training --generations 1"
EXPLOIT = (
    f"sette-lab exploit b.net {EAST} --dir exploit --generations 1 --games 2 --nodes 2 --match-games 2 --seed 1"
    " --option SetupSteps=5 --learner-option SetupSteps=5"
)
EXPLOITABILITY = "sette-lab exploitability --searches 1 --iterations 2 --option Hash=1 SetupSteps=5 --json"
TUNE = f"--games 2 --trial-games 2 {QUICK}"


def example(command: str, **checks: object) -> Json:
    """`checks` may give a pattern that it `prints`, files that it `writes`, and a file of `records`."""
    return {"command": command, **checks}


def match(flags: str, out: str, program: str = "sette") -> Json:
    return example(f"{program} match {flags} --out {out} --json", records=out)


# They run in this order in one folder, so one may read what an earlier one wrote.
ENGINE_EXAMPLES = [
    example("sette --version", prints=r"\d+\.\d+\.\d+"),
    example("sette -h", prints="match"),
    example("sette --options quick.options --cpu plain"),
    example("sette --cpu plain selfplay --out early-flag.games --games 1 --nodes 1", writes=["early-flag.games"]),
    example("sette bench --cpu auto --options quick.options", prints=r"\d+ nodes \d+ nps\n$"),
    example("sette tunables", prints=r"(?m)^Exploration, int(, [\d.]+){5}$"),
    example("sette check {sette} --level full --dir . --startup 60 --timeout 60", prints="It is a full engine"),
    example(f"sette gui {GUI} --listen 127.0.0.1 --state state", prints="(?i)<html", writes=["state"]),
    example(f"sette-gui {GUI} --listen 127.0.0.1 --state state-2", prints="(?i)<html", writes=["state-2"]),
    match(f"{QUICK} {EAST} --games 4 --concurrency 2 --setups random --seed 1 {SPRT} --log traffic.log", "duel.jsonl"),
    match(f"{QUICK} --series 2 --rounds 1 --setups engine --repeat --recover", "series.jsonl"),
    match(f"{QUICK} --engine name=a --engine name=b --engine name=c --games 2 --tournament gauntlet", "three.jsonl"),
    match(f"{QUICK} {SHORT} --games 3 --seed 1 --tournament roundrobin", "shared-draw.jsonl"),
    match("--engine cmd=./crash name=a --engine cmd=./crash name=b --variant jungle3 --games 1", "forfeits.jsonl"),
    match(
        "--engine cmd={sette} 'args=--options quick.options' dir=. name=a tc=40/600+1 depth=1 timemargin=9 startup=60"
        " --engine name=b st=60 nodes=2 timeout=60 option.Hash=1 --games 1",
        "limits.jsonl",
    ),
    example("sette match -engine name=a -each nodes=2 -rounds 1 -games 2 -repeat -recover", prints="Games: 2"),
    example(f"sette stats duel.jsonl --every 2 {SPRT} --json"),
    example("sette stats three.jsonl --json"),
    example("sette stats shared-draw.jsonl --json"),
    example(f"sette stats --penta 34 54 63 64 75 {SPRT} --json"),
    example("sette stats duel.jsonl", prints="Elo: "),
    example(f"sette selfplay --out a.games {SELFPLAY} --threads 1 --cpu plain", writes=["a.games"]),
    example(f"sette selfplay --out d.games {SELFPLAY} {MORE_SELFPLAY} {NETWORK}", writes=["d.games"]),
    example("sette samples a.games"),
    example(f"sette samples a.games --count 2 --features newest --impute {NETWORK}", prints=SAMPLES),
    example("sette samples a.games --count 2 --features newest --beliefs", prints=SAMPLES),
    example("sette selfplay --out jungle.games --games 1 --variant jungle", writes=["jungle.games"]),
    example(
        "sette samples jungle.games --count 2 --features newest --bootstrap {search}/jungle/built-in.net",
        prints=SAMPLES,
    ),
    example("sette speedtest --threads 2 --seconds 1 --options quick.options --cpu auto"),
    example(
        f"sette book --out book.epd --count 2 --plies 2 --nodes 20 --margin 45 --setups random --seed 1 {EAST}"
        f" {SEARCHES}",
        writes=["book.epd"],
    ),
    match(
        f"{QUICK} {EAST} --games 2 --seed 1 --openings file=book.epd order=random plies=1 start=2 --srand 1"
        " --resign movecount=2 score=600 twosided=true --draw movenumber=30 movecount=8 score=20 --maxmoves 40"
        " --pgnout book.pgn nodes=true --event a --site b --ratinginterval 1 --use-affinity"
        " --sprt elo0=0 elo1=5 model=logistic",
        "book.jsonl",
    ),
    match(
        "--engine options=quick.options setups=both.setups restart=on ponder=on --each nodes=2 --games 1 --seed 1",
        "keys.jsonl",
    ),
    example("sette stats book.jsonl --by-opening --json"),
    example("sette stats duel.jsonl --calibration --json"),
    example(f"sette stats book.jsonl --belief --engine sette --network {NETWORK} --json"),
    example("sette convert duel.jsonl --game 1", prints=r'\[Result "'),
    example("sette convert book.pgn --json"),
    example(f"sette review duel.jsonl --nodes 8 --json {SEARCHES}"),
    example("sette review book.pgn --game 1 --nodes 8 --pgn", prints=r'\[Result "'),
    example(f"sette setup {BLUE} --searches 2 --nodes 8 --swaps 1 --seed 1 --json {EAST} {SEARCHES}"),
    example(f"sette setup {BLUE} --games 2 --nodes 2 --swaps 0 --json --options quick.options"),
    example(f"sette suite suite.epd --nodes 2 --engine option.Hash=1 --seed 1 --json {EAST} --concurrency 1"),
    example("sette suite suite.epd --movetime 1 --json"),
]
LAB_EXAMPLES = [
    example("sette-lab -h", prints="tune"),
    match(f"{QUICK} {EAST} --games 2 --concurrency 1 --sette {{sette}}", "lab.jsonl", "sette-lab"),
    match(
        "--each st=60 nodes=2 --games 2 -concurrency 1 --scheduler {scheduler} --sette ./instant-bench",
        "remote.jsonl",
        "sette-lab",
    ),
    example(f"sette-lab match {QUICK} {EAST} --games 2 --out lab.jsonl -json"),
    example(f"sette-lab selfplay --out b.games {SELFPLAY} --threads 1 --sette {{sette}}", writes=["b.games"]),
    example(
        f"sette-lab selfplay --out c.games {SELFPLAY} --concurrency 1 --scheduler {{scheduler}} --engine {{sette}}",
        writes=["c.games"],
    ),
    example(f"sette-lab selfplay --out d.games {SELFPLAY} {MORE_SELFPLAY} {NETWORK}", writes=["d.games"]),
    example(f"sette-lab report lab.jsonl --out a.html {SPRT} --sette {{sette}}", writes=["a.html"]),
    example("sette-lab report lab.jsonl --engine {sette}", writes=["lab.html"]),
    example(
        f"sette-lab tune Exploration=300:20:900 --method spsa {TUNE} {EAST} --setups random --confirm-games 2 {SPRT}"
        " --dir spsa --concurrency 1 --sette {sette}",
        writes=["spsa/tuned.options", "spsa/report.html"],
    ),
    example(
        f"sette-lab tune --params params.txt --method optuna {TUNE} {SHORT} --confirm-games 0 --dir optuna"
        " --scheduler {scheduler} --engine {sette}",
        writes=["optuna/tuned.options"],
    ),
    example(
        "sette-lab fit b.games --out a.net --samples 1024 --learning-rate 0.001 --hidden 128 --held-out c.games"
        " --sette {sette}",
        writes=["a.net"],
    ),
    example("sette-lab fit b.games --out b.net --from a.net --guesses-only --engine {sette}", writes=["b.net"]),
    example("sette samples b.games --count 2 --seed 1 --judge b.net", prints=SAMPLES),
    example(
        f"{TRAIN} --from b.net --minutes 9 --games 2 --nodes 2 --gate-games 2 --option SetupSteps=5 --hidden 128"
        " --shares 1 --seed 1 --threads 1 --sette {sette}",
        writes=["training/run.json", "training/networks/0000.net", "training/strength.png"],
    ),
    example(f"{TRAIN} --concurrency 1 --scheduler {{scheduler}} --engine {{sette}}"),
    example(
        "sette-lab calibrate b.games --from b.net --out c.net --transfer-set c.games --samples 1024 --sette {sette}",
        writes=["c.net"],
    ),
    example("sette-lab calibrate b.games --from b.net --out d.net --samples 1024 --engine {sette}", writes=["d.net"]),
    example(f"{EXPLOIT} --minutes 9 --threads 1 --sette {{sette}}", writes=["exploit/exploit.json"]),
    example(f"{EXPLOIT} --json --concurrency 1 --scheduler {{scheduler}} --engine {{sette}}"),
    example(f"{EXPLOITABILITY} --nodes 2 --seed 1 --policies --sette {{sette}}"),
    example(
        f"{EXPLOITABILITY} --movetime 1 --variant plimil-bluff --variant-path bluff.ini --max-histories 50000"
        " --engine {sette} --arg=--cpu --arg auto"
    ),
]

PLIMIL = "position startpos moves ? ?"
JUNGLE = ["setoption name UCI_Variant value jungle4", "position startpos moves roll:2135"]
QUERIES = ["p1turn", "turn", "gameover", "result", "moves", "fen", "fen 1", "history", "history 2"]
CLOCKS = " ".join(f"p{player}time 200 p{player}inc 1" for player in range(1, 5))
CONVERSATIONS = [
    ["uci", "debug on", "register later", "ponderhit", "ucinewgame", "isready", "quit"],
    ["ugi", "uginewgame", "isready"],
    ["help"],
    ["d"],
    ["bench"],
    [PLIMIL, "moves c3e5:lB", *(f"query {query}" for query in QUERIES)],
    [PLIMIL, "query odds c3e5", "query odds c3e5 learned", "query belief", "query belief 2"],
    [PLIMIL, "eval"],
    [PLIMIL, "go nodes 50", "query stats"],
    [PLIMIL, "go mate 1 nodes 50"],
    [*JUNGLE, *(f"query {query}" for query in QUERIES)],
    [JUNGLE[0], "position fen 0,0:1:0/0,0:1:0/0,0:0:0/0,0:0:1 - 2 roll 1", "query fen", "go perft 1"],
    ["setoption name UCI_ShowWDL value true", PLIMIL, "go nodes 50"],
    [PLIMIL, "go depth 1 searchmoves c3e5"],
    [PLIMIL, "go movetime 5"],
    [PLIMIL, "go wtime 200 btime 200 winc 1 binc 1 movestogo 30"],
    [*JUNGLE, f"go {CLOCKS}"],
    [PLIMIL, "go infinite", "stop"],
]


def subcommands(program: str) -> list[str]:
    pattern = r"^  ([a-z]+)  " if program == "sette" else r"^    ([a-z]+)\b"
    return [f"{program} {name}" for name in re.findall(pattern, surface.help_text(program), re.MULTILINE)]


def listed_flags(command: str) -> list[str]:
    heads = re.findall(r"^  (-.*?)(?:  |$)", surface.help_text(command), re.MULTILINE)
    return sorted({flag for head in heads for flag in re.findall(r"(?:^|, |\[ )(--?[a-z][a-z-]*)", head)})


def listed_keys() -> Json:
    text = surface.help_text("sette match")
    engine = re.search(r"Keys of --engine and --each:(.*?)\n\n", text, re.DOTALL)[1]
    sprt = re.search(r"^  --sprt .*", text, re.MULTILINE)[0]
    pattern = r"\b([a-z][a-z0-9]*=|option\.)"
    return {name: sorted(set(re.findall(pattern, part))) for name, part in (("--engine", engine), ("--sprt", sprt))}


def listed_commands() -> list[str]:
    return [line.split()[0] for line in surface.talk(["help"]) if line.startswith("  ")]


def lacking_examples(flags: Json, keys: Json, commands: list[str]) -> list[str]:
    lines = [shlex.split(each["command"]) for each in ENGINE_EXAMPLES + LAB_EXAMPLES]
    lacking = []
    for command, listed in flags.items():
        program, *name = command.split()
        used = {word for words in lines if words[0] == program and set(name) <= set(words) for word in words}
        lacking += [f"{command} {flag}" for flag in set(listed) - used - {"-h", "--help"}] if used else [command]
    words = [word for line in lines for word in line]
    lacking += [key for listed in keys.values() for key in listed if not any(word.startswith(key) for word in words)]
    return lacking + sorted(set(commands) - {line.split()[0] for lines in CONVERSATIONS for line in lines})


def observe_examples() -> Json:
    with surface.scratch_folder(FILES), surface.dask_scheduler() as scheduler:
        return {
            name: [{**each, "keys": surface.observe_command(each, scheduler)} for each in examples]
            for name, examples in (("engine_examples", ENGINE_EXAMPLES), ("lab_examples", LAB_EXAMPLES))
        }


def observe_options() -> Json:
    """A tunable is promised only its name, so all that is kept is one value to set it to."""
    options = surface.observe_options()
    tunables = [line.partition(",")[0] for line in surface.run("sette tunables").splitlines()]
    return {"tunables": {name: options.pop(name)["default"] for name in tunables}, "options": options}


def main() -> None:
    version = surface.run("sette --version").split()[-1]
    path = Path(__file__).resolve().with_name(f"surface-{version}.json")
    if path.exists():
        sys.exit(f"{path} exists, and a release's surface never changes")
    programs = ["sette", *subcommands("sette"), "sette-gui", "sette-lab", *subcommands("sette-lab")]
    flags, keys, commands = {each: listed_flags(each) for each in programs}, listed_keys(), listed_commands()
    if lacking := lacking_examples(flags, keys, commands):
        sys.exit("these need an example in save_surface.py: " + ", ".join(lacking))
    saved = {
        "version": version,
        "flags": flags,
        "keys": keys,
        "files": FILES,
        **observe_examples(),
        "protocol_commands": commands,
        "conversations": [{"send": lines, "replies": surface.observe_protocol(lines)} for lines in CONVERSATIONS],
        **observe_options(),
        "python": {package: surface.observe_package(package) for package in PACKAGES},
    }
    path.write_text(json.dumps(saved, indent=1) + "\n")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
