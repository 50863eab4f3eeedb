"""A match whose games are played by a cluster."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sette.binary import Argument, Binary, Json
from sette.cluster.batch_size import Pace
from sette.cluster.connection import Cluster
from sette.cluster.job import Batch, Job, Note, Result
from sette.cluster.relay import Relay
from sette.errors import SetteError
from sette.progress import Progress, say


@dataclass(frozen=True)
class Summary:
    """As `sette match` prints it."""

    text: str
    json: str

    @property
    def figures(self) -> Json:
        figures: Json = json.loads(self.json)
        return figures


class Match:
    """`flags` are those of `sette match`. The binary has checked them, and the engines, when this is made."""

    def __init__(self, cluster: Cluster, binary: Binary, flags: Sequence[Argument]) -> None:
        self._relay = Relay(binary, ["relay-match", *flags])
        self._binary = binary
        self.job = Job(cluster, binary)
        self._conditions: Json = self._relay.greeting["conditions"]
        engines = self._conditions["engines"]
        self.seats: int = self._conditions["seats"]
        self.timed = any("clock" in engine["limits"] or "movetime_ms" in engine["limits"] for engine in engines)
        self.program_hashes = [engine["sha256"] for engine in engines]
        if self.job.is_remote:
            self._conditions["engines"] = [self._sent(engine) for engine in engines]

    def __enter__(self) -> "Match":
        return self

    def __exit__(self, *_: object) -> None:
        self._relay.__exit__()

    def play(self, title: str) -> None:
        """Until the schedule ends or the SPRT decides."""
        if self.job.is_remote and self._conditions["log"]:
            raise SetteError("--log needs the engines on this machine, so it cannot go with --scheduler")
        status = self._relay.ask("status")
        if status["games"]:
            say(f"Resuming after {status['games']} games")
        if status["decided"] or status["games"] >= status["planned"]:
            return
        pace = Pace()
        batches = self._batches(pace, status["planned"] - status["games"])
        with (
            Progress(title, status["planned"], status["games"]) as progress,
            self.job.run(batches, self.timed) as results,
        ):
            for result in results:
                pace.learn(result.note, result.seconds)
                status = self._store(result)
                progress.show(status["games"], status["brief"])
                if status["decided"]:
                    break

    def finish(self) -> Summary:
        return Summary(**json.loads(self._relay.finish()))

    def batch(self, rounds: int, note: Note, options: Sequence[Mapping[str, str]] = ()) -> Batch[Note] | None:
        """The next games of the schedule, if any are left. `options` change those of the engines, in turn."""
        assignments = self._relay.ask(str(rounds * self.seats))
        if not assignments:
            return None
        engines = list(self._conditions["engines"])
        for i, changes in enumerate(options):
            engines[i] = {**engines[i], "options": list({**dict(engines[i]["options"]), **changes}.items())}
        data = {"conditions": {**self._conditions, "engines": engines}, "assignments": assignments}
        return Batch(["relay-batch"], json.dumps(data).encode(), note)

    def _batches(self, pace: Pace, games: int) -> Iterator[Batch[int]]:
        left = math.ceil(games / (self.seats * self._conditions["series"]))
        while True:
            rounds = pace.next_size(left, self.job.cluster.slots())
            if not (batch := self.batch(rounds, rounds)):
                return
            left -= rounds
            yield batch

    def _store(self, result: Result[int]) -> Json:
        self._relay.send(_split(result)[0])
        status: Json = self._relay.ask("status")
        for warning in status["warnings"]:
            say(f"Warning: {warning}")
        return status

    def _sent(self, engine: Json) -> Json:
        """The engine as a worker will find it."""
        places = {text: self.job.send(Path(file)) for text, file in engine["files"].items()}
        program = Path(engine["program"])
        # Such a program is likely to be an interpreter, which would not run without the rest of its files.
        is_workers_own = engine["on_path"] and not program.samefile(self._binary.path)
        return {
            **engine,
            "program": program.name if is_workers_own else self.job.send(program),
            "sha256": "",  # a worker's copy is never rebuilt, so it need not be hashed for each batch
            "folder": "",
            "arguments": [_moved(word, places) for word in engine["arguments"]],
            "options": [(name, places.get(value, value)) for name, value in engine["options"]],
        }


def figures_of(result: Result[Note]) -> Json:
    """Of that batch alone, as `sette match --json` gives them."""
    figures: Json = json.loads(_split(result)[1])
    return figures


def play_match(cluster: Cluster, binary: Binary, flags: Sequence[Argument], title: str) -> Summary:
    with Match(cluster, binary, flags) as match:
        match.play(title)
        return match.finish()


def _split(result: Result[Note]) -> tuple[bytes, bytes]:
    """Into its records and its last line."""
    end = result.output.rindex(b"\n", 0, -1) + 1
    return result.output[:end], result.output[end:]


def _moved(word: str, places: Mapping[str, str]) -> str:
    key, equals, value = word.partition("=")
    return places.get(word) or key + equals + places.get(value, value)
