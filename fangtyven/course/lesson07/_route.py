"""The film that this lesson shares: a thief walks a list of squares."""

from itertools import takewhile
from typing import Any

from fangtyven.art import marks
from fangtyven.course._stage import TOWN, stage, stroll
from fangtyven.tutor import Phrase, Picture, Run

LONGEST = 40


def film(route: Any, caption: Phrase, signs: marks.Marks = ()) -> list[Picture]:
    """She goes on for as long as the list holds squares of the town."""
    squares = list(
        takewhile(lambda square: isinstance(square, str) and square in TOWN.places, route[:LONGEST])
    )
    scene = stage(TOWN, {}, signs, caption)
    return stroll(scene, "thief1", squares) or [scene]


def answered(run: Run, fault: str) -> list[Picture]:
    """The route that the pupil's function was asked about, with a ring where it breaks the rule."""
    caption = Phrase("_shared.answers", value=run.value)
    if fault:
        caption = Phrase("_shared.broken", answers=caption)
    return film(run.given["route"], caption, marks.ring(fault) if fault else ())


def cases(*routes: str) -> list[dict[str, list[str]]]:
    return [{"route": route.split()} for route in routes]
