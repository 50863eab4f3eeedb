"""The folder of a tuning run, and the journal that lets it resume. docs/tuning.md defines the format."""

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

from sette.errors import SetteError
from sette.files import read_state, replace_file, require_empty
from sette.tuning.parameters import Parameter, Values, starts

FORMAT = 1


@dataclass(frozen=True)
class Trial:
    games: int
    first: Values  # as they were played
    second: Values
    lead: float  # the first's wins less the second's
    estimate: Values  # after it


@dataclass(frozen=True)
class Request:
    """What makes a run itself. It is what the user asked for, so that an engine's new defaults do not change it."""

    method: str
    parameters: list[str]
    match: list[str]


@dataclass
class Run:
    folder: Path
    request: Request
    parameters: list[Parameter]
    trials: list[Trial] = field(default_factory=list)

    @staticmethod
    def open(folder: Path, request: Request, parameters: list[Parameter]) -> "Run":
        """Resumes the run in the folder, or starts one if it is empty."""
        run = Run(folder, request, parameters)
        if not run.state_file.exists():
            require_empty(folder, "tuning run")
        elif run.journal_file.exists():
            run._resume()
            return run
        state = {"format": FORMAT, "request": asdict(request), "parameters": [asdict(each) for each in parameters]}
        replace_file(run.state_file, json.dumps(state, indent=1).encode())
        return run

    @property
    def state_file(self) -> Path:
        return self.folder / "tuning.json"

    @property
    def journal_file(self) -> Path:
        return self.folder / "trials.jsonl"

    @property
    def options_file(self) -> Path:
        return self.folder / "tuned.options"

    @property
    def report_file(self) -> Path:
        return self.folder / "report.html"

    def games(self) -> int:
        return sum(trial.games for trial in self.trials)

    def estimate(self) -> Values:
        return self.trials[-1].estimate if self.trials else starts(self.parameters)

    def add(self, trial: Trial) -> None:
        with self.journal_file.open("a", encoding="utf-8") as journal:
            journal.write(json.dumps(asdict(trial)) + "\n")
        self.trials.append(trial)

    def _resume(self) -> None:
        with read_state(self.state_file, FORMAT) as state:
            stored = asdict(Request(**state["request"]))
            self.parameters = [Parameter(**each) for each in state["parameters"]]
        for key, wanted in asdict(self.request).items():
            if stored[key] != wanted:
                raise SetteError(
                    f"the run in '{self.folder}' has {key} {stored[key]}, not {wanted}; choose another --dir"
                )
        *lines, torn = self.journal_file.read_bytes().split(b"\n")
        self.trials = [self._read_trial(number, line) for number, line in enumerate(lines, 1) if line.strip()]
        os.truncate(self.journal_file, self.journal_file.stat().st_size - len(torn))

    def _read_trial(self, number: int, line: bytes) -> Trial:
        try:
            data = json.loads(line)
            first, second, estimate = (
                {each.name: each.clamped(float(data[key][each.name])) for each in self.parameters}
                for key in ("first", "second", "estimate")
            )
            return Trial(max(int(data["games"]), 1), first, second, float(data["lead"]), estimate)
        except (ValueError, KeyError, TypeError):
            raise SetteError(f"file '{self.journal_file}': line {number}: it is not a trial of this run") from None
