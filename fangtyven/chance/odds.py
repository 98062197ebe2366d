"""Which rolls of the die do it? The engine plays each one to find out."""

from functools import cache, cached_property

from fangtyven import engine
from fangtyven.art import die, marks
from fangtyven.art.shapes import Shape
from fangtyven.bots.danger import SIDES, arrested_by
from fangtyven.model.board import Board
from fangtyven.model.events import Event
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import State
from fangtyven.rules.walking import PIPS
from fangtyven.scenes.positions import position

THIEF = "thief1"
STREET = ("####B###H####", ".............", "P############")


@cache
def town() -> Board:
    """The lessons' own, so that a change to the game's towns cannot spoil a question."""
    rows = "####P###H##", "G.........#", "#.#.##O##.#", "#.........T", "#.##.#.B#.#", "#H#A......#"
    return position(rows, loot={"h2": 8000, "g4": 3000}).board


def only(state: State, *police: str) -> State:
    """The position with no other police than these."""
    return state._replace(police=tuple(piece for piece in state.police if piece.name in police))


class Aim:
    """The player who is about to roll wants a thief to end on the `goal`; or, with none, an arrest."""

    def __init__(self, state: State, goal: str = "") -> None:
        self.state, self.goal = state, goal

    def rolled(self, pips: int) -> tuple[State, list[Event]]:
        return engine.apply(self.state, read_move(f"roll {pips}"))

    def moves(self, pips: int) -> list[Move]:
        return engine.legal_moves(self.rolled(pips)[0])

    def ends(self, pips: int) -> list[str]:
        return sorted({move.square for move in self.moves(pips) if move.square})

    @cached_property
    def hits(self) -> dict[int, Move]:
        """The rolls that do it, each with a move that does."""
        return {
            pips: move
            for pips in PIPS
            for move in self.moves(pips)
            if (move.square == self.goal if self.goal else arrested_by(self.state, move))
        }

    @property
    def chance(self) -> float:
        return len(self.hits) / SIDES

    def ring(self) -> list[Shape]:
        return marks.ring(self.goal or self.state.square_of(THIEF))

    def showing(self, pips: int) -> list[Shape]:
        """The die, and every square where that roll can end."""
        return marks.flat([*map(marks.lit, self.ends(pips)), die.spot(self.state).showing(pips)])
