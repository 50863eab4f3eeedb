#!/usr/bin/env python3
"""A complete Plimil player for the standard board. It moves at random: put your ideas into choose()."""

import random
import sys

Board = dict[str, str]  # the colour that shows on each square with a block: B, R or N
RANKS = ["de", "bcdefg", "bcdefg", "abcdefgh", "abcdefgh", "bcdefg", "bcdefg", "de"]
PEGS = {file + str(rank) for rank, files in enumerate(RANKS, 1) for file in files}
ZONE = {"B": "a4 b4 b3 c3 b2 c2 d2 d1", "R": "h5 g5 g6 f6 g7 f7 e7 e8"}
FIXED = {"B": {"a5": "l", "c4": "s", "d3": "s", "e1": "l"}, "R": {"d8": "l", "e6": "s", "f5": "s", "h4": "l"}}


def step(square: str, way: int) -> str:
    files, ranks = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][way % 8]
    return chr(ord(square[0]) + files) + chr(ord(square[1]) + ranks)


def set_up(us: str, them: str) -> str:
    pegs = FIXED[us] | dict(zip(ZONE[us].split(), random.sample("ssssllll", 8), strict=True))
    hidden = random.sample(us * 6 + them * 6 + "N" * 12, 24)
    fillings = {"s": "s" + us + "{}{}", "l": "l{}" + us + "{}"}  # the counter that shows must be ours
    return ",".join(f"{at}={fillings[peg].format(hidden.pop(), hidden.pop())}" for at, peg in sorted(pegs.items()))


def replay(moves: list[str]) -> tuple[Board, int]:
    """Returns the board and Blue's facing, in eighths of a turn from north."""
    board, facing = {at: side for side in "BR" for at in [*ZONE[side].split(), *FIXED[side]]}, 1
    for ply, token in enumerate(moves):
        if token == "pass":
            continue
        move, outcome = token.split(":")
        colour, to = board.pop(move[:2]), move[2:4]
        board[to] = outcome[1]
        if outcome[1] == colour:
            facing += {"cw": -2, "ccw": 2}.get(move[4:], 0)
        if len(outcome) == 4:  # a capture was made
            axis = facing if colour == "N" else facing + 2
            way = axis if board.get(step(to, axis)) == "RB"[ply % 2] else axis + 4
            del board[step(to, way)]
            board[step(to, way + 4)] = outcome[3]
    return board, facing


def legal_moves(board: Board, facing: int, us: str, them: str) -> list[str]:
    free, moves = PEGS - board.keys(), []
    for at, colour in board.items():
        for way in {us: [facing - 1, facing, facing + 1], "N": [facing - 3, facing + 3]}.get(colour, []):
            to, axis = step(at, way), facing if colour == "N" else facing + 2
            if to not in free:
                continue
            if any(board.get(step(to, side)) == them and step(to, side + 4) in free for side in (axis, axis + 4)):
                moves.append(at + to + "x")
            if colour == us and step(to, way) in free:
                moves.append(at + step(to, way))
            if colour == us and "N" in board.values():
                moves += [at + to + "cw", at + to + "ccw"]
    return moves or ["pass"]


def choose(history: list[str]) -> str:
    us, them = ("B", "R") if len(history) % 2 == 0 else ("R", "B")
    if len(history) < 2:
        return set_up(us, them)
    board, facing = replay(history[2:])
    return random.choice(legal_moves(board, facing + (4 if us == "R" else 0), us, them))


def main() -> None:
    history: list[str] = []
    for line in sys.stdin:
        match line.split():
            case ["uci"]:
                print("id name Example\nuciok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", "startpos", *rest]:
                history = rest[1:]
            case ["go", *_]:
                print("bestmove", choose(history), flush=True)
            case ["quit"]:
                break


if __name__ == "__main__":
    main()
