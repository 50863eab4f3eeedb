"""Fit a network to files of games from `sette selfplay`."""

import argparse
from pathlib import Path

from sette.binary import Binary
from sette.commands.arguments import add_hidden, positive_float, positive_int
from sette.errors import SetteError
from sette.files import require_new


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE")
    add("--out", required=True, type=Path, metavar="NETWORK", help="the file to write, which must be new")
    add("--from", dest="start", type=Path, metavar="NETWORK", help="go on from this network")
    add("--samples", type=positive_int, metavar="N", help="how many to learn from (by the game and its turns)")
    add("--learning-rate", type=positive_float, default=0.002, metavar="R", help="at its peak (0.002)")
    add("--held-out", nargs="+", type=Path, metavar="FILE", help="other games, on which to measure the losses")
    add("--guesses-only", action="store_true", help="only study the players' secrets; needs --from")
    add_hidden(parser)


def run(binary: Binary, flags: argparse.Namespace) -> None:
    from sette.training.fitting import FitConfig, Learner
    from sette.training.losses import describe_losses
    from sette.training.network import Network
    from sette.training.samples import Dataset

    if flags.guesses_only and not flags.start:
        raise SetteError("--guesses-only needs --from")
    require_new(flags.out)
    dataset = Dataset.open(binary, flags.files)
    held_out = Dataset.open(binary, flags.held_out) if flags.held_out else None
    if held_out and held_out.features != dataset.features:
        raise SetteError("--held-out: they are of another game")
    if flags.guesses_only and not dataset.shape.belief_inputs:
        raise SetteError("--guesses-only: the games have no secrets")
    start = (
        Network.load(flags.start)
        if flags.start
        else Network.untrained(dataset.features, dataset.shape, flags.hidden, 0)
    )
    learner = Learner(start, dataset)
    losses = learner.fit(
        dataset, FitConfig(flags.samples or dataset.default_samples, flags.learning_rate, flags.guesses_only)
    )
    learner.network.save(flags.out)
    print(f"Wrote {flags.out}; losses {describe_losses(losses)}")
    if held_out:
        print(f"Held out: {describe_losses(learner.losses_on(held_out))}")
