"""sette-lab: matches, tuning and training for the Sette engine, on one machine or a cluster."""

import argparse
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

from sette.binary import Binary
from sette.commands import calibrate, exploit, exploitability, fit, match, report, selfplay, train, tune
from sette.errors import SetteError
from sette.streams import OutputError, checked_output, reserve_standard_streams

COMMANDS = {
    "match": match,
    "report": report,
    "tune": tune,
    "selfplay": selfplay,
    "train": train,
    "fit": fit,
    "calibrate": calibrate,
    "exploit": exploit,
    "exploitability": exploitability,
}
OUTPUT_STATUS = 1
ERROR_STATUS = 2


class Terminated(KeyboardInterrupt):
    """Another signal that ends the run as Ctrl-C does, so that the engines are ended too."""

    def __init__(self, number: int) -> None:
        self.number = number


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


def catch_signals() -> None:
    def terminate(number: int, _: object) -> None:
        raise Terminated(number)

    signal.signal(signal.SIGTERM, terminate)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, terminate)


def fail(cause: str, status: int) -> int:
    with suppress(OSError):  # after a hang-up there is no terminal to tell
        print(f"sette-lab: {cause}", file=sys.stderr)
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    reserve_standard_streams()
    catch_signals()
    try:
        with checked_output():
            flags = parse_flags(arguments)
            COMMANDS[flags.command].run(Binary(flags.sette), flags)
    except KeyboardInterrupt as interrupt:
        return fail("interrupted", 128 + (interrupt.number if isinstance(interrupt, Terminated) else signal.SIGINT))
    except OutputError as error:
        return fail(str(error), OUTPUT_STATUS)
    except ModuleNotFoundError as error:
        return fail(f"{error.name} is missing: use scripts/lab, or install the extra 'all'", ERROR_STATUS)
    except (SetteError, OSError) as error:
        return fail(str(error), ERROR_STATUS)
    return 0
