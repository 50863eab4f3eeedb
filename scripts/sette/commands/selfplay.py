"""Play training games on a cluster, until the file is full. Run it again to go on."""

import argparse
from pathlib import Path

from sette.binary import Binary
from sette.commands.arguments import add_cluster, add_variant, non_negative_int, positive_int


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", required=True, type=Path, metavar="FILE", help="the file of games")
    add("--games", type=non_negative_int, default=1000, metavar="N", help="the number that it should hold (1000)")
    add("--nodes", type=positive_int, metavar="N", help="simulations for each move (200; 4 in Jungle)")
    add_variant(parser)
    add("--random-setups", type=non_negative_int, metavar="PERCENT", help="how many set-ups are dealt at random (25)")
    add(
        "--series",
        type=non_negative_int,
        metavar="PERCENT",
        help="how many games the next of their series follows (25)",
    )
    add(
        "--dealt-games",
        type=non_negative_int,
        metavar="PERCENT",
        help="how many more games have every set-up dealt at random (0)",
    )
    add(
        "--random-openings",
        type=non_negative_int,
        metavar="PERCENT",
        help="how many games start with up to 8 random moves (0)",
    )
    add(
        "--short-searches",
        type=non_negative_int,
        metavar="PERCENT",
        help="how many moves get an eighth of the nodes (0)",
    )
    add("--best-moves", action="store_true", help="play the best move with no noise, as in a match")
    add("--seed", type=non_negative_int, metavar="N", help="repeat a run exactly, on any workers")
    add("--option", nargs="+", action="extend", default=[], metavar="NAME=VALUE", help="engine options")
    add("--options", type=Path, metavar="FILE", help="more of them, from lines of name = value")
    add("--opponent", type=Path, metavar="NETWORK", help="play against this network, which has every seat but one")
    add("--opponent-nodes", type=positive_int, metavar="N", help="its simulations for each move (those of --nodes)")
    add("--opponent-option", nargs="+", action="extend", default=[], metavar="NAME=VALUE", help="its engine options")
    add_cluster(parser, "--threads", "--concurrency")


def run(binary: Binary, flags: argparse.Namespace) -> None:
    from sette.cluster.connection import Cluster
    from sette.cluster.selfplay import SelfplayConfig, play_games

    config = SelfplayConfig(
        out=flags.out,
        games=flags.games,
        nodes=flags.nodes,
        variant=flags.variant,
        variant_path=flags.variant_path,
        random_setups=flags.random_setups,
        dealt_games=flags.dealt_games,
        random_openings=flags.random_openings,
        short_searches=flags.short_searches,
        series=flags.series,
        options=flags.option,
        options_file=flags.options,
        seed=flags.seed,
        opponent=flags.opponent,
        opponent_nodes=flags.opponent_nodes,
        opponent_options=flags.opponent_option,
        best_moves=flags.best_moves,
    )
    with Cluster(flags.scheduler, flags.concurrency) as cluster:
        print(f"{play_games(cluster, binary, config, 'playing')}/{flags.games} games in {flags.out}")
