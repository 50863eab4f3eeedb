"""The picture of a run's strength by generation."""

import io

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from sette.files import write_atomically
from sette.training.run import Run


def plot_strength(run: Run) -> None:
    if not run.generations:
        return
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    for accepted, label, style in ((True, "accepted", "o-"), (False, "rejected", "x")):
        points = [(i, each.elo, each.elo_margin) for i, each in enumerate(run.generations) if each.accepted == accepted]
        if points:
            numbers, elos, margins = zip(*points, strict=True)
            axes.errorbar(numbers, elos, margins, fmt=style, label=label, markersize=4, elinewidth=0.7)
    axes.set_title(f"Strength in {run.variants[0].name}", parse_math=False)
    axes.set_xlabel("generation")
    axes.set_ylabel(f"Elo over {'the first network' if run.start_file.exists() else 'material'}, summed over the gates")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.grid(alpha=0.3)
    axes.legend()
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=110)
    write_atomically(run.folder / "strength.png", picture.getvalue())
