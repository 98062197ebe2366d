"""Four lessons on chance, with no code. A lesson is a file of steps: see docs/chance.md.

`step` is loaded on first use, so the class's server can read the lessons with no widgets.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fangtyven.chance.screens import step

__all__ = ["step"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.screens").step
