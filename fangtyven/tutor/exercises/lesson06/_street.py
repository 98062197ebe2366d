"""The street that this lesson's pictures share. Money is laid out along the row of houses below it."""

from fangtyven.art import marks
from fangtyven.art.shapes import Shape
from fangtyven.board import square_at

WIDTH = 13
TOWN = """
#######B#O#A#
P...........H
#############
"""
LOOT = {"h3": 6000, "j3": 2000}


def coins(paid: float, due: int) -> list[Shape]:
    """A coin for each 1000 kr. A missing coin is a cross, and one too many gets a ring."""
    have, need = int(paid // 1000), due // 1000
    shapes = []
    for column in range(min(max(have, need), WIDTH)):
        square = square_at(column, 0)
        shapes += marks.label(square, 1000) if column < have else marks.cross(square)
        shapes += marks.ring(square) if column >= need else []
    return shapes
