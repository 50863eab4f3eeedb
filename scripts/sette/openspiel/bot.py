"""An engine as an OpenSpiel bot."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pyspiel

from sette.engine import Engine, Limit, Value
from sette.errors import SetteError
from sette.openspiel.state import SetteState


class SetteBot(pyspiel.Bot):  # type: ignore[misc]
    """It tells its engine only what the mover knows. `limits` are those of `Engine.go`: `movetime=100` if none."""

    def __init__(
        self,
        game: Any,
        command: str | Path | Sequence[str | Path] | None = None,
        options: Mapping[str, Value] | None = None,
        **limits: Limit,
    ) -> None:
        pyspiel.Bot.__init__(self)
        parameters = game.get_parameters()
        variant: dict[str, Value] = {}
        if parameters["variant_path"]:
            variant["VariantPath"] = parameters["variant_path"]
        if variant or parameters["variant"] != "plimil":  # a simple engine has no such options
            variant["UCI_Variant"] = parameters["variant"]
        self.engine = Engine(command, {**variant, **(options or {})})
        self._limits = limits or {"movetime": 100}
        self._setup: list[str] = []

    def __enter__(self) -> "SetteBot":
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.close()

    def restart(self) -> None:
        self.engine.new_game()

    def restart_at(self, state: SetteState) -> None:
        self.engine.new_game()

    def inform_action(self, state: SetteState, player: int, action: int) -> None:
        """Each step reads all that it needs from its state."""

    def step(self, state: SetteState) -> int:
        table, placed = state.table, state.table.placed()
        if not placed:
            self.engine.position(table.history(table.mover))
            self._setup = (self.engine.go(**self._limits).move or "").split(",")
        elif self._setup[: len(placed)] != placed:
            raise SetteError("an engine chooses a set-up whole, so it cannot finish one that another has begun")
        return table.rulebook.action_of(self._setup[len(placed)])
