"""sette-lab: matches, tuning and training for the Sette engine, on one machine or a cluster."""

import argparse
import signal
import sys
from collections.abc import Sequence

from sette.binary import Binary
from sette.commands import fit, match, report, selfplay, train, tune
from sette.errors import SetteError

COMMANDS = {"match": match, "report": report, "tune": tune, "selfplay": selfplay, "train": train, "fit": fit}
ERROR_STATUS = 2


def make_parser() -> argparse.ArgumentParser:
    # No abbreviations: a later flag could make one ambiguous, and break a script.
    parser = argparse.ArgumentParser(prog="sette-lab", description=__doc__, allow_abbrev=False)
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=module.__doc__, description=module.__doc__, allow_abbrev=False)
        module.add_arguments(subparser)
        names = ["--sette"] if module is match else ["--sette", "--engine"]  # `match` passes --engine on
        subparser.add_argument(*names, metavar="PATH", help="the sette binary ($SETTE_ENGINE, or the installed one)")
    return parser


def parse_flags(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = make_parser()
    flags, others = parser.parse_known_args(arguments)
    if others and COMMANDS[flags.command] is not match:
        parser.error("unrecognized arguments: " + " ".join(others))
    flags.match_flags = others
    return flags


def main(arguments: Sequence[str] | None = None) -> int:
    flags = parse_flags(arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the engine is ended too
    try:
        COMMANDS[flags.command].run(Binary(flags.sette), flags)
    except KeyboardInterrupt:
        print("sette-lab: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
    except ModuleNotFoundError as error:
        print(f"sette-lab: {error.name} is missing: use scripts/lab, or install the extra 'all'", file=sys.stderr)
        return ERROR_STATUS
    except (SetteError, OSError) as error:
        print(f"sette-lab: {error}", file=sys.stderr)
        return ERROR_STATUS
    return 0
