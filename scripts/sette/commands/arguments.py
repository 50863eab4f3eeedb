"""Types of argument that several subcommands share."""

import argparse
import math


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def positive_real(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not number > 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a number above 0")
    return number


def add_hidden(parser: argparse.ArgumentParser) -> None:
    sizes = range(128, 1025, 128)
    parser.add_argument(
        "--hidden",
        type=int,
        choices=sizes,
        default=128,
        metavar="N",
        help="width of a new network's first layer: 128, 256... 1024 (128)",
    )
