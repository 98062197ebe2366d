"""Shapes as SVG, which a notebook shows with no widget and a printer prints sharply."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import assert_never

from fangtyven.art import pieces, town
from fangtyven.art.marks import Marks, flat
from fangtyven.art.shapes import FONT, Box, Disc, Line, Point, Polygon, Shape, Text, put
from fangtyven.model.board import Board
from fangtyven.model.moves import Move
from fangtyven.model.state import State

UNIT = 100  # whole numbers keep the text short, and browsers mishandle tiny font sizes


def element(shape: Shape) -> str:
    def n(*values: float) -> str:
        return " ".join(str(round(value * UNIT)) for value in values)

    if isinstance(shape, Text):
        where = f'x="{n(shape.x)}" y="{n(shape.baseline)}" font-size="{n(shape.size)}"'
        return f'<text {where} fill="{shape.fill}">{escape(shape.text)}</text>'
    paint = f'fill="{"none" if isinstance(shape, Line) else shape.fill or "none"}"'
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{n(shape.pen)}"'
    match shape:
        case Box(x, y, width, height, corner=corner) if corner:
            size = f'width="{n(width)}" height="{n(height)}" rx="{n(corner)}"'
            return f'<rect x="{n(x)}" y="{n(y)}" {size} {paint}/>'
        case Box(x, y, width, height):
            return f'<path d="M{n(x, y)}h{n(width)}v{n(height)}h{n(-width)}z" {paint}/>'
        case Disc(x, y, radius):
            return f'<circle cx="{n(x)}" cy="{n(y)}" r="{n(radius)}" {paint}/>'
        case Polygon(outline):
            return f'<path d="M{" ".join(n(*point) for point in outline)}z" {paint}/>'
        case Line(outline, dash=dash):
            paint += f' stroke-dasharray="{n(*dash)}"' if dash else ""
            return f'<path d="M{" ".join(n(*point) for point in outline)}" {paint}/>'
        case _:
            assert_never(shape)


def document(body: str, view: Box, width: float, title: str = "") -> str:
    box = " ".join(str(round(value * UNIT)) for value in view[:4])
    described = f'role="img" aria-label="{escape(title)}"' if title else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" width="{width:.0f}" '
        f'height="{width * view.height / view.width:.0f}" style="max-width:100%;height:auto" '
        f'font-family="{FONT}" font-weight="bold" text-anchor="middle" stroke-linecap="round" '
        f'stroke-linejoin="round" {described}>{body}</svg>'
    )


def elements(shapes: Iterable[Shape]) -> str:
    return "".join(map(element, shapes))


kept = lru_cache(maxsize=256)(elements)  # for a tuple of shapes that comes again and again


def moved(shapes: tuple[Shape, ...], at: Point, scale: float) -> str:
    there = f"translate({at[0] * UNIT:.0f} {at[1] * UNIT:.0f}) scale({scale})"
    return f'<g transform="{there}">{kept(shapes)}</g>'


def sprite(body: str) -> str:
    """The square around (0, 0), for a film. What lies outside it shows too."""
    return document(body, Box(-0.5, -0.5, 1, 1), UNIT)


@lru_cache(maxsize=32)
def empty_town(town_board: Board) -> str:
    return elements(town.town(town_board))


def board(town_board: Board, marks: Marks = ()) -> str:
    view = town.frame(town_board)
    width = min(44 * view.width, 720, 480 * view.width / view.height)
    return document(empty_town(town_board) + elements(flat(marks)), view, width, town_board.name)


def position(state: State, marks: Marks = ()) -> str:
    return board(state.board, [*marks, pieces.pieces(state)])


def icon(shapes: Iterable[Shape], pixels: int = 24) -> str:
    """One piece or building, to go in a line of text."""
    return document(elements(shapes), Box(-0.56, -0.56, 1.12, 1.12), pixels)


def move(shown: Move) -> str:
    """A card with the piece, if the move has one, and the move's text."""
    left, width = (1.1 if shown.piece else 0.1), 0.27 * len(shown) + 0.3
    card = Box(0, -0.6, left + width + 0.1, 1.2, town.PAPER)
    shapes: list[Shape] = [card, Text(shown, left + width / 2, 0, 0.45)]
    if shown.piece:
        shapes += put(pieces.token(shown.piece), (0.6, 0))
    return document(elements(shapes), card, 36 * card.width, shown)
