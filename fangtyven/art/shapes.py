"""The five shapes that everything is drawn with.

One unit is one square. The origin is the bottom left corner of a1 and y grows downwards, so a
square has the same place in every town.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple, assert_never

from fangtyven.model.board import coordinates

Point = tuple[float, float]

INK = "#20242c"
WHITE = "#ffffff"
FONT = "Arial, Helvetica, sans-serif"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str = ""
    stroke: str = ""
    pen: float = 0.04
    corner: float = 0  # the radius that it is rounded with


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str = ""
    stroke: str = ""
    pen: float = 0.04


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    fill: str = ""
    stroke: str = ""
    pen: float = 0.04


class Line(NamedTuple):
    points: tuple[Point, ...]
    stroke: str = INK
    pen: float = 0.04
    dash: tuple[float, ...] = ()


class Text(NamedTuple):
    text: str
    x: float  # the middle of the text
    y: float
    size: float
    fill: str = INK

    @property
    def baseline(self) -> float:
        return self.y + 0.36 * self.size


Shape = Box | Disc | Polygon | Line | Text


def centre(square: str) -> Point:
    column, row = coordinates(square)
    return column + 0.5, -row - 0.5


def points(*numbers: float) -> tuple[Point, ...]:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def mirrored(*numbers: float) -> tuple[Point, ...]:
    """An outline from its right half."""
    right = points(*numbers)
    return (*right, *((-x, y) for x, y in reversed(right)))


def both_sides(*right: Box | Disc | Polygon | Line) -> list[Shape]:
    """Shapes on the right, each followed by its mirror image."""
    return [side for shape in right for side in (shape, flipped(shape))]


def flipped(shape: Shape) -> Shape:
    if isinstance(shape, Polygon | Line):
        return shape._replace(points=tuple((-x, y) for x, y in shape.points))
    return shape._replace(x=-shape.x - (shape.width if isinstance(shape, Box) else 0))


def turned(outline: Iterable[Point], heading: Point) -> tuple[Point, ...]:
    """An outline that was drawn facing right, turned to face `heading`."""
    dx, dy = heading
    return tuple((x * dx - y * dy, x * dy + y * dx) for x, y in outline)


def star(x: float, y: float, radius: float, fill: str, tips: int = 5, waist: float = 0.45) -> Polygon:
    spokes = [(radius * (waist if n % 2 else 1), n * math.pi / tips) for n in range(2 * tips)]
    return Polygon(tuple((x + r * math.sin(a), y - r * math.cos(a)) for r, a in spokes), fill)


def put(shapes: Iterable[Shape], at: Point, scale: float = 1) -> list[Shape]:
    """Shapes that were drawn around (0, 0), scaled and moved to `at`."""

    def moved(x: float, y: float) -> Point:
        return at[0] + x * scale, at[1] + y * scale

    def place(shape: Shape) -> Shape:
        match shape:
            case Box(x, y, width, height, fill, stroke, pen, corner):
                size = width * scale, height * scale
                return Box(*moved(x, y), *size, fill, stroke, pen * scale, corner * scale)
            case Disc(x, y, radius, fill, stroke, pen):
                return Disc(*moved(x, y), radius * scale, fill, stroke, pen * scale)
            case Text(text, x, y, size, fill):
                return Text(text, *moved(x, y), size * scale, fill)
            case Polygon() | Line():
                outline = tuple(moved(*point) for point in shape.points)
                return shape._replace(points=outline, pen=shape.pen * scale)
            case _:
                assert_never(shape)

    return [place(shape) for shape in shapes]
