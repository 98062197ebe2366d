"""What a thief has, rounded so that many positions share one search, and what can be done with it."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from fangtyven.bots.distance import squares
from fangtyven.bots.hard.journeys import NEVER, journey
from fangtyven.bots.hard.weights import Weights
from fangtyven.bots.terms import Terms, terms_of
from fangtyven.model.state import State, Thief
from fangtyven.rules import arrest, ending, robbery

# How far the search goes.
ROBBERIES = 1  # if money in town counts, and one more with none. Else as many as the lead needs
WIDTH = 3  # of each kind of building, it tries the nearest
MOST = 12  # and in a town that is full of them, it knows only so many
GRAINS = 3  # to a haul from the best bank
MOST_LEAD = 2 * GRAINS
LAST_ROUNDS = 3
NOTE = 1000  # kroner


@dataclass(eq=False)
class Town:
    """What the search needs to know of one town, under one set of rules."""

    terms: Terms
    weights: Weights
    affordable: bool = True  # is a ticket within the thief's reach?

    def __post_init__(self) -> None:
        self.board, hauls = self.terms.board, self.terms.hauls
        self.banks = tuple(sorted(hauls, key=hauls.__getitem__, reverse=True)[:MOST])
        self.haul = max(hauls.values(), default=NOTE)
        self.grain = math.ceil(self.haul / GRAINS)
        self.fares = {
            ticket: fare
            for agency in self.some("agency")
            for ticket, fare in self.terms.fares.items()
            if self.affordable and nearest(self, agency, self.some(ticket))
        }
        # Small change stays exact, since it decides what can be bought.
        self.change = math.ceil(max([1, *self.fares.values()]) / NOTE) * NOTE
        self.plenty = self.change + MOST_LEAD * self.grain  # more is no different
        # With no way abroad, a thief robs and hides for the fun of it.
        self.share = self.terms.rules.leftover_percent / 100 or (0 if self.fares else 0.5)

    def some(self, place: str) -> tuple[str, ...]:
        every = squares(self.board, place)
        return every[:: math.ceil(len(every) / MOST) or 1]

    def roughly(self, kroner: int) -> int:
        """Where only money taken abroad counts, the lead says all, and any real sum is plenty."""
        if kroner <= self.change:
            return kroner
        if not self.share:
            return self.plenty
        return max(self.change, round(kroner / self.grain) * self.grain)


town_of = lru_cache(maxsize=16)(Town)


class Purse(NamedTuple):
    """All that a thief's hopes depend on, apart from the place and the time."""

    town: Town
    money: int
    pile: int
    hideout: str  # where the pile is. Only one is planned for
    lead: int  # over the best of the others, in grains, if money and pile were taken abroad
    ticket: str
    wanted: bool
    settled: bool  # is it too late for the others to gain much?
    last_life: bool  # would an arrest be the end?
    robberies: int
    till: int  # what can be robbed in the agency

    @property
    def wants_more(self) -> bool:
        return self.robberies > 0 and (self.town.share > 0 or self.lead < MOST_LEAD)

    def chance(self, of_money: float, of_pile: float) -> float:
        """About the chance of winning if these shares count. More is always a little better."""
        town = self.town
        lost = (1 - of_money) * self.money + (1 - of_pile) * self.pile
        if not of_money and not town.share:
            return 0
        lead = (self.lead * town.grain - lost) / town.haul
        odds = (max(0, lead) / town.weights.ambition / (0.2 if self.settled else 1)) ** 2
        return odds / (1 + odds) + (0.001 * (lead + 5) if town.share else 0)

    def gaining(self, kroner: int) -> "Purse":
        town = self.town
        grains = max(1, round(kroner / town.grain)) if kroner > 0 else round(kroner / town.grain)
        if town.share:
            money = town.roughly(self.money + kroner)
            return self._replace(money=money, lead=self.lead + grains)
        money = self.money if self.money == town.plenty else town.roughly(self.money + kroner)
        return self._replace(money=money, lead=max(-MOST_LEAD, min(self.lead + grains, MOST_LEAD)))


def purse_of(state: State, thief: Thief, weights: Weights) -> Purse:
    town = town_of(terms_of(state), weights)
    others = [other for other in state.thieves if other.name != thief.name]
    scores = ending.scores(state) | {it.name: it.money for it in others if it.status == "waiting"}
    best = max([score for player, score in scores.items() if player != thief.name])
    pile, hideout = max([(kroner, hideout) for hideout, kroner in thief.hidden], default=(0, ""))
    if pile < thief.money - best:  # it is not worth going back for
        pile, hideout = 0, ""
    short_by = 0 if thief.ticket else min(town.fares.values(), default=0) - thief.money - pile
    if short_by > town.haul:
        town = town_of(town.terms, weights, affordable=False)
    money, rough_pile = (min(town.roughly(kroner), town.plenty) for kroner in (thief.money, pile))
    # The lead is rounded up, so a win stays a win. One who is far behind aims at a step on the way.
    if town.share:
        in_town = town.share * (thief.money + sum([kroner for _, kroner in thief.hidden])) - best
        abroad = min(in_town, town.haul) + (1 - town.share) * (money + rough_pile)
        lead = max(-1, math.ceil(abroad / town.grain))
    else:
        lead = math.ceil((thief.money + pile - best) / town.grain)
        lead = max(-MOST_LEAD, min(lead, 0 if short_by > 0 else MOST_LEAD))
    alone = all(other.status in ("abroad", "waiting", "out") for other in others)
    paid = sum([other.paid for other in others])
    return Purse(
        town,
        money,
        rough_pile,
        hideout,
        lead,
        thief.ticket,
        thief.wanted or thief.fugitive,
        alone or state.round + LAST_ROUNDS > (state.round_limit or math.inf),
        alone or thief.arrests + 1 >= arrest.LAST_ARREST,
        ROBBERIES + bool(town.share and not (thief.money or pile)),
        paid and min(state.rules.ask(robbery.haul, paid), town.change),
    )


@lru_cache(maxsize=8192)
def nearest(town: Town, start: str, among: tuple[str, ...]) -> list[str]:
    """The few that are nearest. A bank that gives more is as good as nearer."""
    turns = {goal: journey(town.board, goal).walked[start] for goal in among if goal != start}
    found = [goal for goal in turns if turns[goal] < NEVER]
    return sorted(found, key=lambda goal: turns[goal] / town.terms.hauls.get(goal, 1))[:WIDTH]


def errands(purse: Purse, start: str) -> list[str]:
    """Where it makes sense to go next. From a hideout each is a step forward, so the search ends."""
    town, found = purse.town, []
    indoors = town.board.places[start] == "hideout"
    if purse.wants_more:
        found += nearest(town, start, town.banks)
    if (purse.wanted or purse.money) and not indoors:
        found += nearest(town, start, town.some("hideout"))
    if purse.hideout not in ("", start, *found) and (purse.ticket or not (indoors and purse.money)):
        found.append(purse.hideout)
    if purse.ticket:
        found += nearest(town, start, town.some(purse.ticket)) if purse.money else []
    elif can_buy(purse):
        found += nearest(town, start, town.some("agency"))
    return found


def can_buy(purse: Purse) -> bool:
    return not purse.ticket and any(
        fare <= purse.money + purse.till for fare in purse.town.fares.values()
    )


def choices(purse: Purse, square: str) -> list[Purse]:
    """What a thief can leave this building with."""
    town, till, purse = purse.town, purse.till, purse._replace(till=0)
    if square in town.board.loot:
        purse = purse.gaining(town.terms.hauls.get(square, 0))
        return [purse._replace(wanted=True, robberies=purse.robberies - bool(town.share))]
    if town.board.places[square] == "agency":
        purse = purse._replace(money=town.roughly(purse.money + till), wanted=purse.wanted or till > 0)
        offers = [offer for offer in town.fares.items() if offer[1] <= purse.money and not purse.ticket]
        return [purse.gaining(-fare)._replace(ticket=ticket) for ticket, fare in offers] or [purse]
    purse = purse._replace(wanted=False)
    if square == purse.hideout:
        purse = purse._replace(money=town.roughly(purse.money + purse.pile), pile=0, hideout="")
    if purse.pile and not town.share:
        return [purse]
    lead = purse.lead - round(
        (1 - town.share) * purse.pile / town.grain
    )  # an older pile is left behind
    return [purse] + [
        purse._replace(money=fare, pile=town.roughly(purse.money - fare), hideout=square, lead=lead)
        for fare in pocket_money(purse)
        if fare < purse.money
    ]


def pocket_money(purse: Purse) -> list[int]:
    """What to take out of a hideout, short of all: nothing, or a fare in whole notes."""
    fares = () if purse.ticket else purse.town.fares.values()
    return sorted({0, *(math.ceil(fare / NOTE) * NOTE for fare in fares)})
