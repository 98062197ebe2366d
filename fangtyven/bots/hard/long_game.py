"""A thief's prospects with no clock to watch: the safest way to get abroad with enough to win.

It is worked out from building to building. A good plan crosses the town with empty pockets, and
keeps the dashes with money short.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from fangtyven.bots.distance import squares
from fangtyven.bots.hard import errands
from fangtyven.bots.hard.errands import best_haul, dearest, fares, kind_of, nearest
from fangtyven.bots.hard.journeys import turns
from fangtyven.bots.terms import Terms, terms_of
from fangtyven.model.state import State, Thief

PATIENCE = 0.88  # what a plan keeps of its worth for each turn that it takes
CUSHION = 0.4  # the lead to have over the police, who go on earning, in hauls from the best bank
AMBITION = 0.8  # the least that is worth taking abroad, in such hauls
BAGS = 4  # money is counted in bags, and a haul fills this many
MOST_MISSING = 3 * BAGS
MOST_TO_SPARE = 2
BONUS = 0.08  # what each bag to spare adds
LATE = 70  # from this round a thief leaves with whatever they have


class LongPurse(NamedTuple):
    """All that the prospects depend on. It is rough, so that many positions share one answer."""

    terms: Terms
    missing: int  # bags still to be robbed; below zero, bags to spare
    piles: tuple[str, ...]  # the hideouts to fetch money from
    money: int  # carried, counted only as far as the dearest ticket
    loaded: bool  # is there more in the pockets than a fare?
    ticket: str
    wanted: bool
    till: int = 0  # what can be robbed in the agency

    @property
    def turns_left(self) -> float:
        return math.inf

    @property
    def catchable(self) -> bool:
        return self.wanted or self.money > 0

    @property
    def loss(self) -> float:
        return errands.HEAVY if self.loaded else errands.LIGHT

    def goals(self) -> list[str]:
        board = self.terms.board
        found = list(errands.banks(self.terms))
        found += {*(errands.hideouts(board) if self.catchable else ()), *self.piles}
        if self.ticket and self.loaded and self.missing <= 0:
            found += squares(board, self.ticket)[: errands.MOST]
        if not self.ticket and fares(self.terms, self.money + self.till):
            found += squares(board, "agency")
        return sorted(found)

    def worth(self, goal: str, time: float) -> float:
        """The prospects of a thief who is out in the town, so many turns from this goal."""
        pace = PATIENCE * (1 - errands.HAZARD * self.loss if self.catchable else 1)
        return float(on_arrival(self, goal) * pace**time)


def enough(state: State, thief: Thief) -> float:
    """The sum that is worth taking abroad: it must beat the police, and those who have left."""
    if state.round >= LATE:
        return 1
    others = [other for other in state.thieves if other.name != thief.name]
    gone = [other.money for other in others if other.status in ("abroad", "waiting")]
    to_beat, haul = max([state.rewards, *gone]), best_haul(terms_of(state))
    if all(other.status in ("abroad", "waiting", "out") for other in others):
        return to_beat + 1
    return max(to_beat + 1, state.rewards + CUSHION * haul, AMBITION * haul)


def purse_of(state: State, thief: Thief, till: int) -> LongPurse:
    terms = terms_of(state)
    piles: list[str] = []
    fare = 0 if thief.ticket else min(fares(terms).values())
    missing = max(enough(state, thief), fare) - thief.money
    for hideout, kroner in sorted(thief.hidden, key=lambda pile: -pile[1])[:2]:
        if missing > 0 and (not piles or kroner > dearest(terms)):
            missing -= kroner
            piles.append(hideout)
    bags = max(-MOST_TO_SPARE, min(math.ceil(missing / best_haul(terms) * BAGS), MOST_MISSING))
    loaded = thief.money > dearest(terms) or (thief.money > 0 and not piles)
    money, wanted = min(thief.money, dearest(terms)), thief.wanted or thief.fugitive
    return LongPurse(terms, bags, tuple(sorted(piles)), money, loaded, thief.ticket, wanted, till)


def bags_in(terms: Terms, kroner: int) -> int:
    return round(kroner / best_haul(terms) * BAGS)


@lru_cache(maxsize=60_000)
def on_arrival(purse: LongPurse, square: str) -> float:
    """The prospects on entering a building, when the best choice is made there."""
    terms, kind = purse.terms, kind_of(purse.terms.board, square)
    if kind == "exit":
        return 0 if purse.piles else (1 - BONUS * purse.missing) * (1 - errands.HAZARD * purse.loss)
    if kind == "agency":
        money, wanted = purse.money + purse.till, purse.wanted or purse.till > 0
        choices = [
            purse._replace(
                missing=purse.missing + min(bags_in(terms, fare), MOST_MISSING),
                money=dearest(terms) if purse.loaded else min(money - fare, dearest(terms)),
                ticket=ticket,
                wanted=wanted,
            )
            for ticket, fare in fares(terms, money).items()
        ]
    elif kind == "bank":
        loot = terms.hauls[square]
        missing = max(-MOST_TO_SPARE, purse.missing - max(1, bags_in(terms, loot)))
        money = min(purse.money + loot, dearest(terms))
        choices = [purse._replace(missing=missing, money=money, loaded=True, wanted=True)]
    else:
        choices = in_hideout(purse._replace(wanted=False), square)
    return max([setting_out(choice._replace(till=0), square) for choice in choices], default=0)


def in_hideout(purse: LongPurse, hideout: str) -> list[LongPurse]:
    """Carry it all, or hide it, or hide all but a fare. One new pile at a time is planned for."""
    if not purse.loaded and hideout not in purse.piles:
        return [purse]
    others = tuple(pile for pile in purse.piles if pile != hideout)
    choices = [purse._replace(piles=others, money=dearest(purse.terms), loaded=True)]
    if not others or hideout in purse.piles:
        hidden = purse._replace(piles=tuple(sorted((*others, hideout))), loaded=False)
        amounts = {0} if purse.ticket else {0, *errands.fares_to_carry(purse.terms)}
        choices += [hidden._replace(money=amount) for amount in amounts]
    return choices


@lru_cache(maxsize=60_000)
def setting_out(purse: LongPurse, square: str) -> float:
    """The prospects on leaving a building. Each step makes progress, so no plan goes in circles."""
    board = purse.terms.board
    indoors = board.places[square] == "hideout"
    aim = squares(board, purse.ticket or "agency")[: errands.MOST]
    goals: dict[str, float] = {}
    if purse.missing > -MOST_TO_SPARE:
        goals |= nearest(board, square, errands.banks(purse.terms), errands.NEAR_BANKS)
    if (purse.loaded and purse.missing <= 0) if purse.ticket else fares(purse.terms, purse.money):
        goals |= nearest(board, square, aim)
    if purse.loaded or not indoors:
        goals |= nearest(board, square, purse.piles)
        if purse.catchable:
            for hideout, time in nearest(
                board, square, errands.hideouts(board), errands.NEAR_HIDEOUTS
            ).items():
                if not indoors or turns(board, hideout, *aim) < turns(board, square, *aim):
                    goals[hideout] = time
    best = max([purse.worth(goal, time) for goal, time in goals.items()], default=0)
    return best / (1 - errands.HAZARD * purse.loss) if indoors and purse.catchable else best
