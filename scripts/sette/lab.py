"""sette-lab: trains networks for the Sette engine."""

import argparse
import signal
import sys
from collections.abc import Sequence

from sette.binary import Binary
from sette.commands import fit, train
from sette.errors import SetteError

COMMANDS = {"train": train, "fit": fit}
REFUSED = 2


def make_parser() -> argparse.ArgumentParser:
    # No abbreviations: a later flag could make one ambiguous, and break a script.
    parser = argparse.ArgumentParser(prog="sette-lab", description=__doc__, allow_abbrev=False)
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=module.__doc__, description=module.__doc__, allow_abbrev=False)
        module.declare(subparser)
        subparser.add_argument("--engine", metavar="PATH", help="the sette binary ($SETTE_ENGINE, or on the PATH)")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    flags = make_parser().parse_args(arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the engine is ended too
    try:
        COMMANDS[flags.command].run(Binary(flags.engine), flags)
    except KeyboardInterrupt:
        print("sette-lab: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
    except ModuleNotFoundError as error:
        print(f"sette-lab: {error.name} is missing: use scripts/lab, or install the extra 'train'", file=sys.stderr)
        return REFUSED
    except (SetteError, OSError) as error:
        print(f"sette-lab: {error}", file=sys.stderr)
        return REFUSED
    return 0
