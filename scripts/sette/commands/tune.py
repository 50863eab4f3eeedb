"""Tune some of the engine's constants by playing games. Run it again to go on."""

import argparse
import re
from dataclasses import astuple
from pathlib import Path

from sette.binary import Binary
from sette.commands.arguments import add_cluster, add_variant_path, count, positive
from sette.errors import SetteError
from sette.files import read_text
from sette.tuning.parameters import Parameter, choose, read_parameters
from sette.tuning.run import Request

TRIAL_GAMES = {"spsa": 24, "optuna": 60}
USUAL_LIMIT = "nodes=200"


def declare(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("parameters", nargs="*", metavar="NAME[=START[:MIN:MAX]]", help="as `sette tunables` names them")
    add("--params", type=Path, metavar="FILE", help="take them from lines like those of `sette tunables`")
    add("--method", choices=TRIAL_GAMES, default="spsa", help="(spsa)")
    add("--games", type=positive, default=4000, metavar="N", help="games of tuning in all (4000)")
    add("--trial-games", type=positive, metavar="N", help="games for each set of values (24; 60 with optuna)")
    add("--confirm-games", type=count, metavar="N", help="the last match's (1000, or up to 100000 with --sprt)")
    add("--sprt", nargs="+", default=[], metavar="KEY=VALUE", help="make that match a test, such as elo0=0 elo1=10")
    add("--dir", type=Path, metavar="FOLDER", help="where the run is kept (tuning/METHOD-NAME)")
    add(
        "--each",
        nargs="+",
        action="extend",
        default=[],
        metavar="KEY=VALUE",
        help=f"as in `sette match` ({USUAL_LIMIT})",
    )
    add("--variant", metavar="NAME", help="the variant to play (plimil)")
    add_variant_path(parser)
    add("--setups", metavar="engine|random|FILE", help="who chooses the set-ups (engine)")
    add("--positions", metavar="FILE", help="start from these FENs, one a line")
    add_cluster(parser, "--concurrency")


def run(binary: Binary, flags: argparse.Namespace) -> None:
    parameters = _parameters(binary, flags)
    from sette.cluster.connection import Cluster
    from sette.tuning.loop import Plan, tune

    # What a file says of a parameter is the user's word too.
    asked = (
        [" ".join(map(str, astuple(each))) for each in parameters]
        if flags.params
        else sorted(word.lower() for word in flags.parameters)
    )
    names = "-".join(each.name.lower() for each in parameters) if len(parameters) <= 3 else f"{len(parameters)}-values"
    plan = Plan(
        folder=flags.dir or Path("tuning", re.sub(r"[^\w-]", "_", f"{flags.method}-{names}")),
        request=Request(flags.method, asked, _match_flags(flags)),
        parameters=parameters,
        games=flags.games,
        trial_games=flags.trial_games or TRIAL_GAMES[flags.method],
        confirm_games=(100_000 if flags.sprt else 1000) if flags.confirm_games is None else flags.confirm_games,
        sprt=flags.sprt,
    )
    with Cluster(flags.scheduler, flags.concurrency) as cluster:
        done, summary = tune(cluster, binary, plan)
    for each in done.parameters:
        print(f"{each.name} = {each.spelled(done.estimate()[each.name])} (from {each.spelled(each.start)})")
    print(summary.text if summary else "", end="")
    print(f"The values are in {done.options_file}, for sette --options. Their course is in {done.report_file}.")


def _parameters(binary: Binary, flags: argparse.Namespace) -> list[Parameter]:
    if not flags.params:
        if not flags.parameters:
            raise SetteError("name what to tune, or give --params FILE; `sette tunables` lists the choices")
        return choose(read_parameters(binary.run(["tunables"])), flags.parameters)
    try:
        known = read_parameters(read_text(flags.params))
    except SetteError as error:
        raise SetteError(f"file '{flags.params}': {error}") from None
    return choose(known, flags.parameters)


def _match_flags(flags: argparse.Namespace) -> list[str]:
    limited = any(re.match("(?i)(tc|st|nodes|depth)=", word) for word in flags.each)
    values = {
        name: getattr(flags, name.replace("-", "_")) for name in ("variant", "variant-path", "setups", "positions")
    }
    given = [f"--{name}={value}" for name, value in values.items() if value]
    return [*given, "--each", *([] if limited else [USUAL_LIMIT]), *flags.each]
