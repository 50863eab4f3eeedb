"""The page's measured blocks, each of which stands between two markers. The prose around them is never touched."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import fill

from bench.context import BenchmarkError

END = "<!-- end -->"


def table(caption: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The caption states the conditions. It comes from the code that measures, so that the two cannot disagree."""
    first, *rest = ("| " + " | ".join(map(str, cells)) + " |" for cells in (head, *rows))
    wrapped = fill(caption, 120, break_long_words=False, break_on_hyphens=False)
    return "\n".join([wrapped, "", first, "|---" * len(head) + "|", *rest])


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path

    def block(self, name: str) -> str:
        return self._split(name)[1].strip()

    def replace(self, name: str, block: str) -> None:
        before, _, after = self._split(name)
        self.path.write_text(f"{before}\n\n{block}\n\n{after}", encoding="utf-8")

    def _split(self, name: str) -> tuple[str, str, str]:
        """The file is read afresh each time, so that edits made during a long run are kept."""
        text, start = self.path.read_text(encoding="utf-8"), f"<!-- benchmark: {name} -->"
        # A block holds no comment, so one that has lost its end cannot swallow the prose up to the next block's end.
        found = re.search(f"{re.escape(start)}((?:(?!<!--).)*){END}", text, re.DOTALL)
        if not found or text.count(start) != 1:
            raise BenchmarkError(f"'{self.path}' must have one '{start}', followed by '{END}'")
        return text[: found.start(1)], found[1], text[found.end(1) :]
