"""Play a match on a cluster. It takes every flag of `sette match` too."""

import argparse
import sys

from sette.binary import Binary
from sette.commands.arguments import add_cluster


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [FLAGS OF sette match] [--scheduler ADDRESS] [--concurrency N] [--sette PATH]"
    parser.add_argument("--json", "-json", action="store_true", help="print the result as JSON")
    add_cluster(parser, "--concurrency", "-concurrency")


def run(binary: Binary, flags: argparse.Namespace) -> None:
    from sette.cluster.connection import Cluster
    from sette.cluster.match import Match

    with Cluster(flags.scheduler, flags.concurrency) as cluster, Match(cluster, binary, flags.match_flags) as match:
        try:
            match.play("match")
        finally:
            summary = match.finish()
            if summary.stats["games"]:
                sys.stdout.write(summary.json if flags.json else summary.text)
