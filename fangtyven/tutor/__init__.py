"""The course's tutor: `check` judges an answer, and the rest is what exercise files are written with.

`%load_ext fangtyven.tutor` gives a notebook the `%%exercise` magic.
"""

from typing import Any

from fangtyven.tutor.checking import Verdict, check
from fangtyven.tutor.exercise import (
    PRINTED,
    Bot,
    ExerciseError,
    Function,
    Mistake,
    Picture,
    Prediction,
    Problem,
    Run,
    Script,
    Text,
)
from fangtyven.tutor.pictures import walk
from fangtyven.tutor.validation import validate

__all__ = [
    "PRINTED",
    "Bot",
    "ExerciseError",
    "Function",
    "Mistake",
    "Picture",
    "Prediction",
    "Problem",
    "Run",
    "Script",
    "Text",
    "Verdict",
    "check",
    "validate",
    "walk",
]


def load_ipython_extension(shell: Any) -> None:
    from fangtyven.tutor import magic

    magic.register(shell)
