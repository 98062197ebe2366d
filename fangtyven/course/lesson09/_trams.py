"""The town's trams as a pupil gets them, and the rides that the real rules allow."""

from collections.abc import Iterable
from functools import cache
from random import Random

from fangtyven import engine
from fangtyven.art import marks
from fangtyven.art.shapes import Shape
from fangtyven.course.lesson09 import town
from fangtyven.model.moves import Move
from fangtyven.model.state import State
from fangtyven.scenes.positions import position
from fangtyven.tutor import Phrase

LINES = {tram.name: set(tram.squares) for tram in town.trams}
STOPS = {tram.name: set(tram.stops) for tram in town.trams}


@cache
def standing_on(square: str) -> State:
    """A thief whose walk has just ended here, with no police in the streets."""
    may_ride = "thief1" if square in town.stops else None
    return position(town, {"thief1": square, "car": town.station}, may_ride=may_ride)


def ride_moves(state: State) -> list[Move]:
    moves = engine.legal_moves(state._replace(player="thief1", phase="roll"))
    return [move for move in moves if move.kind == "ride"]


def rides(square: str) -> set[str]:
    return {move.square for move in ride_moves(standing_on(square))}


def any_street(dice: Random) -> dict[str, str]:
    return {"square": dice.choice(town.squares("street"))}


def compared(found: Iterable[str], right: Iterable[str]) -> list[Shape]:
    """The pupil's squares, lit. One that is wrong gets a cross, and one that is missing a ring."""
    found, right = set(found) & town.places.keys(), set(right)
    kinds = (marks.lit, found), (marks.cross, found - right), (marks.ring, right - found)
    return [shape for mark, squares in kinds for square in sorted(squares) for shape in mark(square)]


KEY = Phrase("_shared.compared")
