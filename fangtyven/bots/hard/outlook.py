"""The one evaluation: what a square is worth to a thief, and how much of it the police can spoil."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from fangtyven.bots.distance import FAR, squares, steps_to_any
from fangtyven.bots.hard import nets, plans, purses
from fangtyven.bots.hard.journeys import journey
from fangtyven.bots.hard.nets import Cordon
from fangtyven.bots.hard.purses import ROBBERIES, Purse, Town, purse_of
from fangtyven.bots.hard.weights import Weights
from fangtyven.model.board import EXITS
from fangtyven.model.state import Ride, State, Thief
from fangtyven.rules import trams

TINY = 1e-30  # added to every worth, so that a thief with no hopes still dodges the police
OPTIONS = 5  # so many of the best moves for each roll are looked at


@lru_cache(maxsize=1024)
def nearness(town: Town, goal: str, by_car: bool) -> Mapping[str, float]:
    """How near a police piece on each square is, from 0 to 1. An exit is watched by telegraph."""
    board, weights, steps = town.board, town.weights, town.terms.car_steps
    posts = squares(board, "telegraph") if board.places[goal] in EXITS else (goal,)
    if board.places[goal] in ("hideout", "agency"):
        posts = board.neighbours[goal]
    pace, most = ((sum(steps.values()) / sum(steps)) ** 0.5, weights.car) if by_car else (1, 1)
    return {
        square: most * (1 - weights.fade) ** (max(away, 2) / pace) if pace and away < FAR else 0
        for square, away in steps_to_any(board, posts, "officer").items()
    }


class Option(NamedTuple):
    worth: float
    square: str
    loss: float


class Room(NamedTuple):
    """Where a thief would like to go next."""

    rolls: list[list[Option]]  # the best options for each side of the die
    risks: int  # the part of a net that makes a difference
    lanes: int  # and the squares where a police piece does


class Outlook:
    """What each square is worth to one thief. It remembers what it has worked out."""

    def __init__(self, purse: Purse, turns_left: float) -> None:
        self.purse, self.board, self.turns_left = purse, purse.town.board, turns_left
        self.plan = plans.plan_with(purse)
        self._worths: dict[str, dict[str, float]] = {}
        self._rooms: dict[str, Room] = {}

    def loss(self, square: str) -> float:
        """The share of the hopes that an arrest here would take. 0 if there can be none."""
        place = self.board.places[square]
        if place in EXITS:
            return 1
        if place == "hideout" or not self.turns_left:
            return 0
        robs = square in self.board.loot or (place == "agency" and self.purse.till)
        return 1 if robs else self.plan.loss

    def worths(self, square: str) -> dict[str, float]:
        """The hopes by each goal after a walk to this square, if the thief is not caught there."""
        if square not in self._worths:
            if self.board.places[square] != "street":
                keen = self.purse.town.weights.keen if self.is_errand(square) else 1
                self._worths[square] = {
                    square: max(0, keen * self.plan.inside(square, self.turns_left))
                }
            else:
                self._worths[square] = {
                    goal: self.plan.heading_for(goal, turns, self.turns_left)
                    for goal, turns in self.plan.errands(square)
                }
        return self._worths[square]

    def is_errand(self, building: str) -> bool:
        """Is it a step forward to go in here? To rob with full pockets is only more of the same."""
        place, purse, town = self.board.places[building], self.purse, self.purse.town
        if place == "agency":
            return purses.can_buy(purse)
        return place in EXITS or (building in town.terms.hauls and purse.money <= town.change)

    def worths_off_the_tram(self, stop: str, ride: Ride) -> dict[str, float]:
        """The same after a ride to a stop, which leaves the right only to this ride."""
        found, ends = {}, trams.destinations(ride)
        for goal in self.worths(stop):
            rolling = journey(self.board, goal).rolling
            turns = min([rolling[stop], *(1 + rolling[end] for end in ends)])
            found[goal] = self.plan.heading_for(goal, turns, self.turns_left)
        return found

    def after(self, square: str) -> "Outlook":
        """The outlook of a thief who has stopped on this square, and done what is best there."""
        if self.board.places[square] == "street":
            return self
        purse = self.plan.best_choice(square, self.turns_left).purse
        return outlook_with(purse._replace(robberies=ROBBERIES), self.turns_left - 1)

    def option(self, square: str) -> Option:
        return Option(max([0, *self.worths(square).values()]) + TINY, square, self.loss(square))

    def room(self, square: str) -> Room:
        if square not in self._rooms:
            board, landings = self.board, nets.landings(self.board, self.purse.ticket, square)
            rolls = [sorted(map(self.option, ends), reverse=True)[:OPTIONS] for ends in landings]
            risky = {option.square for options in rolls for option in options if option.loss}
            risks = nets.marks(board, [spot for end in risky for spot in nets.caught_from(board)[end]])
            lanes = nets.marks(board, {end for ends in landings for end in ends})
            self._rooms[square] = Room(rolls, risks * nets.ANY_ROLL, lanes)
        return self._rooms[square]

    def left(self, square: str, cordon: Cordon, naive: float = 0) -> float:
        """The share of the hopes that is left after the thief's next roll and the police's reply."""
        room, number = self.room(square), nets.numbers(self.board)
        blockers = cordon.marks & room.lanes if self.plan.loss else 0
        reach = nets.spread(
            self.board, nets.thiefs_net(self.board, self.purse.ticket, square, blockers)
        )
        left = whole = 0.0
        for side, options in enumerate(room.rolls):
            best = first = 0.0
            for worth, end, loss in options:
                if worth <= best:
                    break
                # To sit in a bank gains the police nothing: a thief must come in to be caught.
                taken = end in cordon.squares
                if reach[number[end]] >> side & 1 and (not taken or end in self.board.loot):
                    if loss and not taken:
                        worth *= 1 - loss * cordon.danger(end)
                    first, best = first or worth + TINY, max(best, worth)
            if options:
                whole += options[0].worth
                stuck = not first and options[-1].worth * (1 - self.loss(square) / 2)
                left += stuck or best + naive * (first - best)
        return left / whole if whole else 1


outlook_with = lru_cache(maxsize=500)(Outlook)


def outlook_of(state: State, thief: Thief, weights: Weights) -> Outlook:
    return outlook_with(purse_of(state, thief, weights), plans.turns_left(state))
