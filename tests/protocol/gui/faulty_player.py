"""The example player, with a name that looks like markup, and an option that makes it fail on its next move."""

import importlib.util
import sys
from pathlib import Path

sys.dont_write_bytecode = True
spec = importlib.util.spec_from_file_location("player", Path(__file__).parents[3] / "docs/examples/player.py")
player = importlib.util.module_from_spec(spec)
spec.loader.exec_module(player)

history, fault = [], "none"
for line in sys.stdin:
    match line.split():
        case ["uci"]:
            print("id name <img src=x onerror=alert(1)>")
            print("option name Fault type combo default none var none var crash var illegal var silence")
            print("option name Book type string default <empty>\nuciok", flush=True)
        case ["isready"]:
            print("readyok", flush=True)
        case ["setoption", "name", "Fault", "value", fault]:
            pass
        case ["position", "startpos", *rest]:
            history = rest[1:]
        case ["go", *_] if fault == "none" or len(history) < 2:
            print("info score cp 1234\nbestmove", player.choose(history), flush=True)
        case ["go", *_] if fault == "crash":
            sys.exit(history[1])  # prints its secret set-up to stderr
        case ["go", *_] if fault == "illegal":
            print("bestmove", history[1], flush=True)
