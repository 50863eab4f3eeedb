"""Importing this registers Sette's games with OpenSpiel, as `sette_plimil` and `sette_jungle`."""

from sette.openspiel.bot import SetteBot
from sette.openspiel.games import JungleGame, PlimilGame
from sette.openspiel.state import SetteState

__all__ = ["JungleGame", "PlimilGame", "SetteBot", "SetteState"]
