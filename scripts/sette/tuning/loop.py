"""The trials of a tuning run, and its confirming match."""

import hashlib
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from sette.binary import Argument, Binary, Json
from sette.cluster.connection import Cluster
from sette.cluster.job import Batch
from sette.cluster.match import Match, Summary, figures_of, play_match
from sette.errors import SetteError
from sette.files import locked, replace_file
from sette.progress import Progress, say
from sette.tuning.optimizer import Method, Proposal
from sette.tuning.parameters import Parameter, Values, as_options, starts
from sette.tuning.report import write_report
from sette.tuning.run import Request, Run, Trial
from sette.tuning.spsa import Spsa

ENDLESS = 999_999_996  # games, in whole rounds for any number of seats
MOST_SHOWN = 4  # parameters in a line of progress


@dataclass(frozen=True)
class Plan:
    folder: Path
    request: Request
    parameters: list[Parameter]
    games: int
    trial_games: int
    confirm_games: int
    sprt: Sequence[str]

    def match_flags(self, games: int) -> list[Argument]:
        return [*self.request.match, "--games", games, *(["--sprt", *self.sprt] if self.sprt else [])]


@dataclass(frozen=True)
class _Sides:
    proposal: Proposal
    first: Values  # rounded
    second: Values


def tune(cluster: Cluster, binary: Binary, plan: Plan) -> tuple[Run, Summary | None]:
    """Leaves the options file and the report up to date however it ends, short of a kill."""
    # The engines start once with each end of each range, so that a value which they refuse shows now.
    ends = [{each.name: getattr(each, end) for each in plan.parameters} for end in ("least", "most")]
    engines = [word for values in ends for word in _engine(as_options(plan.parameters, values))]
    with Match(cluster, binary, [*plan.match_flags(ENDLESS), *engines]) as match:
        cluster.connect()
        plan.folder.mkdir(parents=True, exist_ok=True)
        with locked(plan.folder):
            run, summary = Run.open(plan.folder, plan.request, plan.parameters), None
            try:
                _play_trials(match, plan, run)
                if plan.confirm_games:
                    _publish(run, None)
                    summary = _confirm(match, binary, plan, run)
            finally:
                _publish(run, summary)
    return run, summary


def _engine(options: Mapping[str, str], name: str | None = None) -> list[str]:
    return [
        "--engine",
        *([f"name={name}"] if name else []),
        *(f"option.{key}={value}" for key, value in options.items()),
    ]


def _method(plan: Plan, run: Run, chance: random.Random) -> Method:
    if plan.request.method == "spsa":
        return Spsa(run.parameters, run.trials, plan.games, chance)
    from sette.tuning.tpe import Tpe

    return Tpe(run.parameters, run.trials, chance)


def _play_trials(match: Match, plan: Plan, run: Run) -> None:
    if done := run.games():
        say(f"Resuming after {done} games")
    if done >= plan.games:
        return
    chance = random.Random()
    method = _method(plan, run, chance)
    batches = _batches(match, plan, run, method, chance)
    with Progress("tuning", plan.games, done) as progress, match.job.run(batches, match.timed) as results:
        for result in results:
            figures, sides = figures_of(result), result.note
            lead = _lead(figures)
            sides.proposal.learn(lead)
            run.add(Trial(figures["games"], sides.first, sides.second, lead, method.estimate()))
            if forfeits := sum(figures["forfeits"].values()):
                say(f"Warning: {forfeits} games were forfeited between {sides.first} and {sides.second}")
            done += figures["games"]
            shown = as_options(run.parameters[:MOST_SHOWN], run.estimate())
            progress.show(done, ", ".join(f"{name} {value}" for name, value in shown.items()))


def _batches(match: Match, plan: Plan, run: Run, method: Method, chance: random.Random) -> Iterator[Batch[_Sides]]:
    rounds = math.ceil(plan.trial_games / match.seats)
    for _ in range(run.games(), plan.games, rounds * match.seats):
        proposal = method.propose(rounds * match.seats)
        sides = [
            {each.name: each.drawn(values[each.name], chance) for each in run.parameters}
            for values in (proposal.first, proposal.second)
        ]
        options = [as_options(run.parameters, sides[seat % 2]) for seat in range(match.seats)]
        if not (batch := match.batch(rounds, _Sides(proposal, *sides), options)):
            raise SetteError(f"a run has at most {ENDLESS} games")
        yield batch


def _lead(figures: Json) -> float:
    """The sides take the seats in turn, and may have unequal numbers of them, so this is for one engine of each."""
    percents = [engine["share"] for engine in figures["shares"]]
    return round((fmean(percents[0::2]) - fmean(percents[1::2])) / 100 * int(figures["games"]), 2)


def _confirm(trials: Match, binary: Binary, plan: Plan, run: Run) -> Summary:
    tuned, start = (as_options(run.parameters, values) for values in (run.estimate(), starts(run.parameters)))
    engines = _engine(tuned, "tuned")
    for rival in range(1, trials.seats):
        engines += _engine(start, "start" if rival == 1 else f"start-{rival}")
    # A longer run or a rebuilt engine makes it another match.
    mark = hashlib.sha256(repr((tuned, trials.program_hashes)).encode()).hexdigest()[:8]
    flags = [*plan.match_flags(plan.confirm_games), *engines, f"--out={run.folder / f'confirm-{mark}.jsonl'}"]
    return play_match(trials.job.cluster, binary, flags, "confirming")


def _publish(run: Run, summary: Summary | None) -> None:
    lines = [f"# Tuned by {run.request.method} over {run.games()} games."]
    lines += [f"{name} = {value}" for name, value in as_options(run.parameters, run.estimate()).items()]
    replace_file(run.options_file, "\n".join([*lines, ""]).encode())
    write_report(run, summary.text if summary else None)
