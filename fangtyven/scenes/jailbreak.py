"""One thief's stay in jail, played by the real rules. Lesson 8 and the chance lessons use it."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from fangtyven import engine
from fangtyven.model.events import Event
from fangtyven.model.moves import read_move
from fangtyven.model.state import State
from fangtyven.rules import jail
from fangtyven.rules.walking import PIPS
from fangtyven.scenes.positions import position

TOWN = ("###B#####", "P.......H", "#########")
THIEF = "thief1"


class Stay(NamedTuple):
    rolls: tuple[int, ...]  # those that were used
    state: State

    @property
    def scene(self) -> State:
        return in_view(self.state)

    @property
    def over(self) -> bool:
        return self.state.thief(THIEF).status != "in jail"

    @property
    def broke_out(self) -> bool:
        return self.state.thief(THIEF).fugitive

    @property
    def lucky_try(self) -> int:
        """The one that opened the door, or 0."""
        return len(self.rolls) * self.broke_out


@cache
def locked_up(sentence: int) -> State:
    """A second thief is in town, since the game would else be over (rule 10.1)."""
    return position(TOWN, {"car": "a2"}, jail={THIEF: sentence}, thieves=2, turn=THIEF)


def in_view(state: State) -> State:
    """The position to draw: only the thief and the guard."""
    return state._replace(thieves=state.thieves[:1], police=state.police[1:2])


def moves(state: State, die: int) -> list[tuple[State, list[Event], State]]:
    """The thief rolls, and runs if that opens the door. Each move has its before and after."""
    rolled, events = engine.apply(state, read_move(f"roll {die}"))
    if not rolled.thief(THIEF).fugitive:
        return [(state, events, rolled)]
    away, run = engine.apply(rolled, engine.legal_moves(rolled)[0])
    return [(state, events, rolled), (rolled, run, away)]


@cache
def attempt(state: State, die: int) -> State:
    """The other players let their turns go."""
    return moves(state, die)[-1][-1]._replace(player=THIEF, phase="jail")


def serve(sentence: int, dice: Iterable[int]) -> Stay:
    """Try to break out with these rolls, until the thief is out or the rolls are used up.

    >>> serve(3, [2, 6, 1]).rolls, serve(2, [2, 1, 6]).broke_out
    ((2, 6), False)
    """
    stay = Stay((), locked_up(sentence))
    for die in dice:
        stay = Stay((*stay.rolls, die), attempt(stay.state, die))
        if stay.over:
            break
    return stay


def chance(tries: int) -> float:
    """The chance of breaking out in so many tries.

    >>> round(chance(1), 3), round(chance(6), 3)
    (0.167, 0.665)
    """
    state = locked_up(1)
    failures = sum(jail.break_out(state, state.thief(THIEF), die) is None for die in PIPS)
    return 1 - (failures / len(PIPS)) ** tries
