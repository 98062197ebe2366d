"""The street that this lesson's pictures share. Money is laid out along the row of houses below it."""

from fangtyven.art import marks
from fangtyven.art.shapes import Shape
from fangtyven.model.board import square_at
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Phrase, Picture, Run
from fangtyven.tutor.exercise import in_language

MOST_COINS = 13
TOWN = """
#######B#O#A#T
P.............
#############H
"""
LOOT = {"h3": 6000, "j3": 2000}


def coins(paid: float, due: int) -> list[Shape]:
    """A coin for each 1000 kr. A missing coin is a cross, and one too many gets a ring."""
    have, need = int(paid // 1000), due // 1000
    shapes = []
    for column in range(min(max(have, need), MOST_COINS)):
        square = square_at(column, 0)
        shapes += marks.label(square, 1000) if column < have else marks.cross(square)
        shapes += marks.ring(square) if column >= need else []
    return shapes


def street(pieces: dict[str, str]) -> State:
    return position(TOWN, pieces, loot=LOOT)


def purse(square: str, run: Run, due: int, caption: Phrase) -> Picture:
    """A thief with the money that the pupil's function gave them. {kr} in the caption is that sum."""
    paid = run.value or 0
    words = in_language(caption, run.lang, kr=kroner(paid, run.lang))
    return Picture(street({"thief1": square}), coins(paid, due), words)
