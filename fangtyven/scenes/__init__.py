"""Scenes: positions to guess about, step through and play with. The engine runs them all.

Widgets are loaded only when a screen is made, so `position` needs just the standard library.
"""

from fangtyven.scenes.building import puzzle, replay, rule, scene
from fangtyven.scenes.positions import position
from fangtyven.scenes.reading import SceneError

__all__ = ["SceneError", "position", "puzzle", "replay", "rule", "scene"]
