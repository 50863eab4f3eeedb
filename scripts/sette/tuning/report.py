"""The page that shows each parameter's course."""

import shlex
from itertools import accumulate

from matplotlib.ticker import NullFormatter, ScalarFormatter

from sette.reports.page import Page
from sette.tuning.parameters import Parameter
from sette.tuning.run import Run

MOST_POINTS = 600


def write_report(run: Run, confirmation: str | None) -> None:
    page = Page(f"Tuning by {'SPSA' if run.request.method == 'spsa' else 'Optuna'}")
    page.text(f"{run.games():,} games in {len(run.trials):,} trials, with {shlex.join(run.request.match)}")
    values = [(each, (each.start, run.estimate()[each.name], each.least, each.most)) for each in run.parameters]
    page.table(
        ["parameter", "start", "tuned", "min", "max"], [[each.name, *map(each.spelled, row)] for each, row in values]
    )
    page.heading("The confirming match")
    if confirmation:
        page.verbatim(confirmation)
    else:
        page.text("It has not been played.")
    page.heading("Each parameter's course")
    for parameter in run.parameters:
        _draw_course(page, run, parameter)
    page.save(run.report_file)


def _draw_course(page: Page, run: Run, parameter: Parameter) -> None:
    stride = 1 + len(run.trials) // MOST_POINTS
    games = list(accumulate(trial.games for trial in run.trials))[::-stride][::-1]
    trials = run.trials[::-stride][::-1]
    with page.chart(parameter.name, "games", "value") as axes:
        tried = [trial.first[parameter.name] for trial in trials]
        axes.plot(games, tried, ".", color="0.7", markersize=3, label="tried")
        axes.plot(
            [0, *games], [parameter.start, *(trial.estimate[parameter.name] for trial in trials)], label="estimate"
        )
        axes.axhline(parameter.start, color="0.4", linestyle=":", label="start")
        if parameter.logarithmic and tried and max(tried) > 20 * min(tried):
            axes.set_yscale("log")
            axes.yaxis.set_major_formatter(ScalarFormatter())
            axes.yaxis.set_minor_formatter(NullFormatter())
        axes.legend()
