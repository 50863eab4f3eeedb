"""Make a Plimil network's scores true, from games that it played as in a match."""

import argparse
from pathlib import Path

from sette.binary import Binary
from sette.commands.arguments import positive_int
from sette.files import require_new


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="games from `sette selfplay --best-moves`")
    add("--from", dest="start", required=True, type=Path, metavar="NETWORK", help="the network that played them")
    add("--out", required=True, type=Path, metavar="NETWORK", help="the file to write, which must be new")
    add("--transfer-set", nargs="+", default=[], type=Path, metavar="FILE", help="more games, only for their positions")
    add("--samples", type=positive_int, default=2_000_000, metavar="N", help="how many to learn from (2000000)")


def run(binary: Binary, flags: argparse.Namespace) -> None:
    from sette.training.calibration import calibrate
    from sette.training.samples import Dataset

    require_new(flags.out)
    network, correction = calibrate(flags.start, Dataset.open(binary, flags.files), flags.transfer_set, flags.samples)
    network.save(flags.out)
    print(f"Wrote {flags.out}; the mean correction was {100 * correction:.1f} points")
