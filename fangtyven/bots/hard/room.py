"""A thief's room to move: the next turn's options, and how much of them the police can spoil."""

from collections.abc import Set
from math import fsum
from operator import itemgetter
from typing import NamedTuple

from fangtyven.bots.danger import SIDES
from fangtyven.bots.hard import nets

OPTIONS = 4  # so many of the best moves for each roll are looked at
STUCK = 0.5  # what is left of an option that the police stand in the way of
NAIVE = 0.3  # how often a thief is expected to take the best square and ignore the danger
SAFETY = [1 - rolls / SIDES for rolls in range(SIDES + 1)]


class Option(NamedTuple):
    worth: float
    number: int | None  # the square's place in a net, or None if nothing can happen there
    needs: frozenset[str]  # the squares that must be free of police


class Room:
    def __init__(self, rolls: list[list[Option]], size: int) -> None:
        self.size = size
        self.rolls = [sorted(each, key=itemgetter(0), reverse=True)[:OPTIONS] for each in rolls if each]
        self.whole = fsum([best.worth for best, *_ in self.rolls]) or 1
        options = [option for each in self.rolls for option in each]
        # The only parts of a net, and the only police squares, that make a difference.
        self.mask = nets.net_over({number for _, number, _ in options if number is not None})
        self.lanes = frozenset[str]().union(*[needs for _, _, needs in options])

    def left_by(self, net: int, police: Set[str]) -> float:
        """The share of the thief's hopes that is left, when the thief dodges as well as can be."""
        catching, total = nets.rolls_in(net, self.size), 0.0
        for options in self.rolls:
            best = first = 0.0
            for worth, number, needs in options:
                if worth <= best:
                    break
                if not needs.isdisjoint(police):
                    worth *= STUCK
                elif number is not None:
                    worth *= SAFETY[catching[number]]
                if not first:
                    first = worth
                if worth > best:
                    best = worth
            total += best + NAIVE * (first - best)
        return total / self.whole
