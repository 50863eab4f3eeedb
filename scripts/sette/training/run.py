"""The folder of a training run, and the state that lets it resume."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from sette.errors import SetteError
from sette.files import load_state, require_empty, save_state
from sette.training.network import Variant

FORMAT = 1


@dataclass(frozen=True)
class Generation:
    games: int
    seconds: float
    losses: dict[str, float]
    score: float  # in percent, against the best one before it
    elo: float  # over the run's first opponent
    elo_margin: float  # of its own gating match alone
    accepted: bool


@dataclass
class Run:
    folder: Path
    variants: list[Variant]
    generations: list[Generation] = field(default_factory=list)

    @staticmethod
    def open(folder: Path, variants: list[Variant]) -> "Run":
        """Resumes the run in the folder, or starts one if it is empty."""
        run = Run(folder, variants)
        if run.state_file.exists():
            run._resume()
        else:
            require_empty(folder, "training run")
            run._save()
        for part in ("games", "networks"):
            (folder / part).mkdir(exist_ok=True)
        return run

    @property
    def state_file(self) -> Path:
        return self.folder / "run.json"

    @property
    def start_file(self) -> Path:
        """The network that the run began with. It does not exist if the run began with none."""
        return self.folder / "networks" / "start.net"

    @property
    def best_file(self) -> Path:
        return self.folder / "best.net"

    def network_file(self, generation: int) -> Path:
        return self.folder / "networks" / f"{generation:04}.net"

    def games_files(self, generation: int) -> list[Path]:
        return [self.folder / "games" / f"{generation:04}-{i}.games" for i in range(len(self.variants))]

    def latest(self) -> Path | None:
        return self._last_of(list(range(len(self.generations))))

    def best_network(self) -> Path | None:
        return self._last_of([i for i, generation in enumerate(self.generations) if generation.accepted])

    def best_elo(self) -> float:
        return next((generation.elo for generation in reversed(self.generations) if generation.accepted), 0)

    def add(self, generation: Generation) -> None:
        self.generations.append(generation)
        self._save()

    def _last_of(self, generations: list[int]) -> Path | None:
        if generations:
            return self.network_file(generations[-1])
        return self.start_file if self.start_file.exists() else None

    def _save(self) -> None:
        state = {
            "variants": [variant._asdict() for variant in self.variants],
            "generations": [asdict(generation) for generation in self.generations],
        }
        save_state(self.state_file, FORMAT, state)

    def _resume(self) -> None:
        with load_state(self.state_file, FORMAT) as state:
            stored = [Variant(**variant) for variant in state["variants"]]
            self.generations = [Generation(**generation) for generation in state["generations"]]
        if [variant.definition for variant in stored] != [variant.definition for variant in self.variants]:
            names = ", ".join(variant.name for variant in stored)
            raise SetteError(
                f"the run in '{self.folder}' is for other rules ({names} as it began); choose another --dir"
            )
