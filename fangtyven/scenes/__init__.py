"""Scenes: positions to guess about, step through and play with. The engine runs them all.

Each name is loaded on first use, so `badges` is quick to import, and `position` needs no widgets.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fangtyven.scenes.building import puzzle, replay, rule, scene
    from fangtyven.scenes.positions import position
    from fangtyven.scenes.reading import SceneError

__all__ = ["SceneError", "position", "puzzle", "replay", "rule", "scene"]

_HOMES = dict.fromkeys(__all__, "building") | {"position": "positions", "SceneError": "reading"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
