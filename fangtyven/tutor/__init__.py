"""The course's tutor: `check` judges an answer, and the rest is what exercise files are written with.

`%load_ext fangtyven.tutor` gives a notebook the `%%exercise` magic.
"""

from typing import Any

from fangtyven import moved
from fangtyven.storage.progress import answer
from fangtyven.tutor.checking import Verdict, check
from fangtyven.tutor.exercise import (
    PRINTED,
    Bot,
    Changed,
    ExerciseError,
    Function,
    Mistake,
    Phrase,
    Picture,
    Prediction,
    Problem,
    Run,
    Script,
    Text,
    table,
)
from fangtyven.tutor.pictures import walk
from fangtyven.tutor.validation import validate

__all__ = [
    "PRINTED",
    "Bot",
    "Changed",
    "ExerciseError",
    "Function",
    "Mistake",
    "Phrase",
    "Picture",
    "Prediction",
    "Problem",
    "Run",
    "Script",
    "Text",
    "Verdict",
    "answer",
    "check",
    "my_page",
    "table",
    "validate",
    "walk",
]


def my_page(lang: str | None = None) -> Any:
    """The pupil's progress through the course, with the button for handing in."""
    from fangtyven.tutor.screens.page import Page

    return Page(lang)


def load_ipython_extension(shell: Any) -> None:
    from fangtyven.tutor import link, magic, ordinary

    magic.register(shell)
    ordinary.register(shell)
    link.register()


def __getattr__(name: str) -> object:
    return moved.attribute(__name__, name)
