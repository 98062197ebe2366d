"""A thief's hopes of winning, by a search over errands: to a bank, a hideout, the agency, an exit.

The police are only a hazard here.
"""

import math
from functools import lru_cache

from fangtyven.bots.hard import purses
from fangtyven.bots.hard.journeys import journey
from fangtyven.bots.hard.purses import Purse
from fangtyven.model.board import EXITS
from fangtyven.model.state import State

HORIZON = 20  # a round limit that is further off changes no plan


class Plan:
    """The search from one purse. Hopes are counted above the `sure` ones, which no arrest can take."""

    def __init__(self, purse: Purse) -> None:
        self.purse, town = purse, purse.town
        self.board, self.weights = town.board, town.weights
        carried = purse.money / (purse.money + purse.pile + town.change)
        spared = 0 if purse.last_life else self.weights.spared * (1 - carried)
        self.loss = 1 - spared if purse.wanted or purse.money else 0  # the share that an arrest takes
        self.safety = 1 - self.weights.hazard * self.loss
        self.sure = purse.chance(0, town.share)
        self.at_the_end = purse.chance(town.share, town.share) - self.sure
        self.abroad = purse.chance(1, town.share) - self.sure
        self._errands: dict[str, list[tuple[str, float]]] = {}
        self._choices: dict[str, list[Plan]] = {}
        self._best: dict[tuple[str, float], Plan] = {}
        self._inside: dict[tuple[str, float], float] = {}

    def errands(self, start: str) -> list[tuple[str, float]]:
        """Each goal, and the turns to it."""
        if start not in self._errands:
            goals = purses.errands(self.purse, start)
            self._errands[start] = [(goal, journey(self.board, goal).walked[start]) for goal in goals]
        return self._errands[start]

    def choices(self, square: str) -> "list[Plan]":
        if square not in self._choices:
            self._choices[square] = list(map(plan_with, purses.choices(self.purse, square)))
        return self._choices[square]

    def heading_for(self, goal: str, turns: float, turns_left: float) -> float:
        """The hopes of a thief who is so many turns from a goal, and moves next."""
        weights = self.weights
        turns += weights.delay
        left = turns_left - turns
        hope = self.inside(goal, left if left == math.inf else max(0, round(left)))
        if self.board.places[goal] != "hideout":
            hope *= 1 - weights.trap
        if left < 0:  # with luck there is still time; else what is carried counts
            luck, turns = (turns_left / turns) ** 2, turns_left
            hope = luck * hope + (1 - luck) * self.at_the_end
        return float(hope * (1 - weights.haste) ** turns * self.safety ** max(0, turns - 1))

    def inside(self, square: str, turns_left: float) -> float:
        """The hopes in a building, when the best choice is made there and the police do not come."""
        if (hope := self._inside.get((square, turns_left))) is None:
            if self.board.places[square] in EXITS:
                hope = self.abroad
            else:
                hope = (
                    max(
                        [
                            then.sure + then.setting_out(square, turns_left)[0]
                            for then in self.choices(square)
                        ]
                    )
                    - self.sure
                )
            self._inside[square, turns_left] = hope
        return hope

    def setting_out(self, square: str, turns_left: float) -> tuple[float, str]:
        """The hopes by the best goal from here, and the goal, which is empty if there is none."""
        if not turns_left:
            return self.at_the_end, ""
        found = [
            (self.heading_for(goal, turns, turns_left), goal) for goal, turns in self.errands(square)
        ]
        return max(found, default=(0, ""))

    def best_choice(self, square: str, turns_left: float) -> "Plan":
        if (square, turns_left) not in self._best:
            self._best[square, turns_left] = max(
                self.choices(square),
                key=lambda then: then.sure + then.setting_out(square, turns_left)[0],
            )
        return self._best[square, turns_left]

    def next_errand(self, square: str, turns_left: float) -> str:
        """Where the plan goes on to, after the choice in this building."""
        return self.best_choice(square, turns_left).setting_out(square, turns_left)[1]


plan_with = lru_cache(maxsize=8000)(Plan)


def turns_left(state: State) -> float:
    """After this one."""
    left = math.inf if state.round_limit is None else max(0, state.round_limit - state.round)
    return left if left <= HORIZON else math.inf
