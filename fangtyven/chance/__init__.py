"""Four lessons on chance, with no code. A lesson is a file of steps: see docs/chance.md."""

from fangtyven.chance.screens import step

__all__ = ["step"]
