"""What each square is worth to a thief, before the police are reckoned with."""

import math
from functools import lru_cache

from fangtyven.bots.hard import errands, long_game, nets, short_game
from fangtyven.bots.hard.journeys import bottlenecks, journey
from fangtyven.bots.hard.room import Option, Room
from fangtyven.bots.terms import terms_of
from fangtyven.model.board import EXITS
from fangtyven.model.state import State, Thief
from fangtyven.rules import robbery

TINY = 1e-30  # added to every worth, so that a thief with no hopes still dodges the police


class Plan:
    """A thief's goals, and their worth from each square. It remembers what it has worked out."""

    def __init__(self, purse: long_game.LongPurse | short_game.ShortPurse) -> None:
        self.board, self.purse = purse.terms.board, purse
        self.goals = purse.goals()
        self.journeys = [journey(self.board, (goal,)) for goal in self.goals]
        self._worths: dict[str, list[float]] = {}
        self._rooms: dict[str, Room] = {}

    def loss(self, square: str) -> float:
        """The share of the thief's hopes that an arrest here would take. 0 if there can be none."""
        place = self.board.places[square]
        if place in EXITS:
            return errands.HEAVY
        if place == "hideout" or not self.purse.turns_left:
            return 0
        if square in self.board.loot:
            return errands.HEAVY
        if self.purse.catchable or (place == "agency" and self.purse.till):
            return self.purse.loss
        return 0

    def worths(self, square: str) -> list[float]:
        """What each goal is worth after a walk to this square, if the thief is not caught there."""
        if square not in self._worths:
            if square in self.goals:
                worths = [self.purse.worth(goal, 0) if goal == square else 0 for goal in self.goals]
            elif self.board.places[square] in EXITS:  # leaving too soon ends every plan
                worths = [0] * len(self.goals)
            else:
                ways = zip(self.goals, self.journeys, strict=True)
                worths = [self.purse.worth(goal, way.walked[square]) for goal, way in ways]
            survival = 1 - errands.HAZARD * self.loss(square)
            self._worths[square] = [worth / survival for worth in worths]
        return self._worths[square]

    def worths_off_the_tram(self, stop: str, onward: list[str]) -> list[float]:
        """The same after a ride to a stop, which leaves the right to ride only to those squares."""
        survival = 1 - errands.HAZARD * self.loss(stop)
        return [
            self.purse.worth(goal, min([turns[stop], *(1 + turns[end] for end in onward)])) / survival
            for goal, (_, turns) in zip(self.goals, self.journeys, strict=True)
        ]

    def room(self, square: str) -> Room:
        """Where the thief would like to go next from this square."""
        if square not in self._rooms:
            number = nets.numbers(self.board)
            rolls = [
                [
                    Option(
                        max(self.worths(end), default=0) + TINY,
                        number[end] if self.loss(end) else None,
                        way if self.purse.catchable else frozenset(),
                    )
                    for end, way in ends.items()
                ]
                for ends in bottlenecks(self.board, self.purse.ticket, square)
            ]
            self._rooms[square] = Room(rolls, len(number))
        return self._rooms[square]


shared_plan = lru_cache(maxsize=400)(Plan)


def plan_of(state: State, thief: Thief) -> Plan:
    """The long game's plan while there is time to spare, and else the short game's."""
    terms = terms_of(state)
    paid_by_others = sum([other.paid for other in state.thieves]) - thief.paid
    till = 0
    if paid_by_others and not thief.ticket:  # worth robbing only as a fare
        till = min(state.rules.ask(robbery.haul, paid_by_others), errands.dearest(terms))
    left = math.inf if state.round_limit is None else max(0, state.round_limit - state.round)
    share = state.rules.leftover_percent / 100
    if not errands.fares(terms):  # no way abroad, so rob and hide for the fun of it
        share = share or 0.5
    elif left > short_game.HORIZON:
        return shared_plan(long_game.purse_of(state, thief, till))
    return shared_plan(
        short_game.purse_of(terms, thief, int(min(left, short_game.HORIZON)), share, till)
    )
