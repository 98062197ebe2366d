"""Fang tyven: a board game to play, to step through rule by rule, and to learn Python from.

What is named in `__all__` is the public API. Importing it loads only the standard library.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from fangtyven import moved
from fangtyven.engine.game import Game
from fangtyven.model.board import Board, BoardError
from fangtyven.model.events import IllegalMove
from fangtyven.model.house_rules import HouseRuleError, HouseRules
from fangtyven.storage.saving import SaveError

if TYPE_CHECKING:
    from fangtyven.scenes import puzzle, replay, rule, scene
    from fangtyven.simulation import simulate, tournament
    from fangtyven.storage.fairness import recommended
    from fangtyven.table.app import play

__version__ = "0.1.0"

# Names whose modules are loaded on first use, since they bring bots, widgets or charts with them.
_LATER = {
    "play": "fangtyven.table.app",
    "recommended": "fangtyven.storage.fairness",
    **dict.fromkeys(("puzzle", "replay", "rule", "scene"), "fangtyven.scenes"),
    **dict.fromkeys(("simulate", "tournament"), "fangtyven.simulation"),
}

__all__ = [
    "Board",
    "BoardError",
    "Game",
    "HouseRuleError",
    "HouseRules",
    "IllegalMove",
    "SaveError",
    "play",
    "puzzle",
    "recommended",
    "replay",
    "rule",
    "scene",
    "simulate",
    "tournament",
]


def __getattr__(name: str) -> Any:
    if name in _LATER:
        return getattr(import_module(_LATER[name]), name)
    return moved.attribute(__name__, name)


def __dir__() -> list[str]:
    return __all__
