"""Building a page. All text is escaped, since names come from users."""

import base64
import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from sette.files import write_atomically

PAGE_START = '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="generator" content="sette-lab">\n'
STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #222; background: #fff; max-width: 66rem; margin: 2rem auto;
  padding: 0 1rem; overflow-wrap: anywhere }
h2 { border-bottom: 1px solid #ddd; margin-top: 2rem }
img { width: 32.5rem; max-width: 100% }
pre { background: #f5f5f5; padding: 1rem; overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; display: block; overflow-x: auto;
  margin: 1rem 0 }
th, td { padding: .2rem .8rem; text-align: right; border-bottom: 1px solid #eee; white-space: nowrap }
tr > :first-child { text-align: left }
"""
CHART_STYLE: Any = {
    "text.parse_math": False,
    "svg.fonttype": "none",  # the browser draws the letters, whatever their script
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.alpha": 0.3,
}


class Page:
    def __init__(self, title: str) -> None:
        self._parts = [
            PAGE_START + '<meta name="viewport" content="width=device-width">',
            f"<title>{escape(title)}</title>\n<style>{STYLE}</style>\n<h1>{escape(title)}</h1>",
        ]

    def heading(self, text: str) -> None:
        self._parts.append(f"<h2>{escape(text)}</h2>")

    def text(self, text: str) -> None:
        self._parts.append(f"<p>{escape(text)}</p>")

    def verbatim(self, text: str) -> None:
        self._parts.append(f"<pre>{escape(text)}</pre>")

    def table(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        lines = [_row("th", headings), *(_row("td", row) for row in rows)]
        self._parts.append("\n".join(["<table>", *lines, "</table>"]))

    @contextmanager
    def chart(self, title: str, x_label: str, y_label: str) -> Iterator[Axes]:
        picture = io.BytesIO()
        with matplotlib.rc_context(CHART_STYLE), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph|constrained_layout")
            figure = Figure(figsize=(5.6, 3.5), layout="constrained")
            axes = figure.subplots()
            axes.set(title=printable(title), xlabel=x_label, ylabel=y_label)
            yield axes
            figure.savefig(picture, format="svg", metadata={"Date": None})
        source = "data:image/svg+xml;base64," + base64.b64encode(picture.getvalue()).decode()
        self._parts.append(f'<img alt="Chart: {escape(title)}" src="{source}">')

    def save(self, path: Path) -> None:
        write_atomically(path, "\n".join([*self._parts, "</html>\n"]).encode(errors="replace"))


def printable(text: str) -> str:
    """XML has no way to hold a control character."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _row(tag: str, cells: Sequence[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"
