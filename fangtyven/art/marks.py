"""Marks on squares. Each function gives a list of shapes; add lists to combine them."""

from collections.abc import Iterable, Sequence

from fangtyven.art.buildings import GOLD, RED
from fangtyven.art.shapes import (
    INK,
    WHITE,
    Box,
    Disc,
    Line,
    Point,
    Polygon,
    Shape,
    Text,
    centre,
    points,
    put,
    turned,
)

Marks = Iterable[Shape | Iterable[Shape]]


class Way(Line):
    """A route. It is not drawn until the pointer, or a finger, is on its last square."""


def flat(marks: Marks) -> list[Shape]:
    """The shapes of some marks, whether they were added up or listed one by one."""
    return [shape for mark in marks for shape in ([mark] if isinstance(mark, Shape) else mark)]


def lit(square: str) -> list[Shape]:
    """A square that can be chosen."""
    glow = Box(-0.44, -0.44, 0.88, 0.88, "rgba(255,236,0,0.35)", INK, 0.2, 0.12)
    return put([glow, glow._replace(fill="", stroke="#ffec00", pen=0.085)], centre(square))


def way(route: Sequence[str]) -> list[Shape]:
    """How a piece would get to a square that can be chosen."""
    return [Way(tuple(map(centre, route)), "")] if route else []


def ring(square: str) -> list[Shape]:
    """The piece or square to look at."""
    halo = Disc(0, -0.03, 0.7, "", WHITE, 0.17)
    return put([halo, halo._replace(stroke="#e5007d", pen=0.09)], centre(square))


def cross(square: str) -> list[Shape]:
    """The square that stopped a move. Its corners show even with a piece on it."""
    strokes = points(-0.45, -0.45, 0.45, 0.45), points(-0.45, 0.45, 0.45, -0.45)
    lines = [Line(ends, *pen) for pen in ((WHITE, 0.22), (RED, 0.12)) for ends in strokes]
    return put(lines, centre(square))


def label(square: str, text: object) -> list[Shape]:
    """A short text, such as a step's number."""
    text = str(text)
    size = min(0.45, 1.15 / max(len(text), 1))
    return put([Disc(0, 0, 0.33, WHITE, INK), Text(text, 0, 0, size)], centre(square))


def shade(square: str, strength: float, text: str = "") -> list[Shape]:
    """A red tint, for a strength from 0 to 1."""
    tint = Box(-0.5, -0.5, 1, 1, f"rgba(226,40,40,{0.12 + 0.6 * float(strength):.2f})")
    size = min(0.42, 1.15 / max(len(text), 1))
    plate = Box(
        -0.34, -0.21, 0.68, 0.42, "rgba(255,255,255,0.85)"
    )  # rails and roofs would blur the text
    return put([tint, plate, Text(text, 0, 0, size)] if text else [tint], centre(square))


def trail(route: Sequence[str]) -> list[Shape]:
    """The way that a piece went."""
    if len(route) < 2:
        return []
    colour = "rgba(32,36,44,0.45)"
    return [Line(tuple(map(centre, route)), colour, 0.08), Disc(*centre(route[0]), 0.13, colour)]


def arrow(square: str, heading: Point) -> list[Shape]:
    outline = points(-0.3, -0.12, 0, -0.12, 0, -0.32, 0.38, 0, 0, 0.32, 0, 0.12, -0.3, 0.12)
    return put([Polygon(turned(outline, heading), GOLD, INK, 0.06)], centre(square))
