"""Scenes: positions to guess about, step through and play with. The engine runs them all."""

from fangtyven.scenes.positions import position
from fangtyven.scenes.reading import SceneError

__all__ = ["SceneError", "position"]
