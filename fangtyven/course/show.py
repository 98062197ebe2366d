"""Pictures for the lessons' worked examples. Each call shows one, wherever it stands in the cell."""

import re
from typing import Any

from fangtyven.art import marks
from fangtyven.course._stage import TOWN, along, at, long_street, stage, standing
from fangtyven.guard.running import WATCHING
from fangtyven.model.errors import SettingError, whole_number
from fangtyven.tutor.exercise import Picture
from fangtyven.tutor.pictures import svg_of

__all__ = ["car", "mission", "route", "thief", "town"]

STREET = long_street(14)
HEIGHT = 320  # pixels: the code and its picture must fit on a small laptop together


def town() -> None:
    """The lessons' town, with nobody in it."""
    _display(Picture(TOWN))


def thief(x: int, y: int) -> None:
    """A thief at (x, y) in the lessons' town. The bottom left square is (1, 1)."""
    whole_number("x", x, 1, TOWN.width)
    whole_number("y", y, 1, TOWN.height)
    _display(standing("thief1", x, y))


def car(steps: int) -> None:
    """The police car, when it has driven so many squares. They are counted below the street."""
    whole_number("steps", steps, 0, STREET.width - 1)
    squares = along(STREET, 1, steps)
    counted = [marks.label(at(1 + step, 1, STREET), step) for step in range(1, steps + 1)]
    _display(stage(STREET, {"car": squares[-1]}, [marks.trail(squares), *counted]))


def route(squares: list[str]) -> None:
    """A route in the lessons' town, with each square's index on it."""
    for square in squares if isinstance(squares, list | tuple) else [None]:
        if not isinstance(square, str) or square not in TOWN.places:
            raise SettingError("show.route", value=str(squares if square is None else square)[:40])
    indexes = [marks.label(square, index) for index, square in enumerate(squares)]
    _display(stage(TOWN, {}, [marks.trail(squares), *indexes]))


def mission(name: str, lang: str | None = None) -> Any:
    """A mission's town as it begins, in each of its tries. It must stand last in the cell."""
    from fangtyven.tutor.screens.mission import Briefing

    return Briefing(name, lang)


def _shrunk(size: re.Match[str]) -> str:
    width, height = int(size[1]), int(size[2])
    scale = min(1, HEIGHT / height)
    return f'width="{width * scale:.0f}" height="{height * scale:.0f}"'


def _display(picture: Picture) -> None:
    svg = re.sub(r'width="(\d+)" height="(\d+)"', _shrunk, svg_of(picture), count=1)
    if WATCHING:  # an answer's picture is its guard's, also where there is no notebook
        return WATCHING[-1].display({"image/svg+xml": svg})
    from IPython.display import display

    display({"image/svg+xml": svg}, raw=True)  # type: ignore[no-untyped-call]
