"""A thief's prospects against the clock: the most kroner to be had in the turns that are left.

It is worked out from building to building. It also serves in a town with no way abroad.
"""

from functools import lru_cache
from typing import NamedTuple

from fangtyven.bots.distance import squares
from fangtyven.bots.hard import errands
from fangtyven.bots.hard.errands import fares, kind_of, nearest
from fangtyven.bots.terms import Terms
from fangtyven.model.state import Thief

HORIZON = 15  # a round limit that is further off than this changes no plan
DELAY = 0.3  # turns added to each errand, since the police get in the way
GLORY = 1.5  # only the richest player wins, so the chance of one big sum is worth more than its average


class ShortPurse(NamedTuple):
    """All that the prospects depend on. Money already hidden is sure, and is not part of them."""

    terms: Terms
    money: int
    ticket: str
    wanted: bool
    turns_left: int  # after this one
    share: float  # what a krone scores if it stays in town
    piles: tuple[tuple[str, int], ...] = ()
    till: int = 0  # what can be robbed in the agency

    @property
    def catchable(self) -> bool:
        return self.wanted or self.money > 0

    @property
    def loss(self) -> float:
        return errands.HEAVY if self.money else errands.LIGHT

    def goals(self) -> list[str]:
        board = self.terms.board
        found = list(errands.banks(self.terms))
        found += {*(errands.hideouts(board) if self.catchable else ()), *dict(self.piles)}
        if self.ticket and self.money:
            found += squares(board, self.ticket)[: errands.MOST]
        if self.till or (not self.ticket and fares(self.terms, self.money)):
            found += squares(board, "agency")
        return sorted(found)

    def worth(self, goal: str, time: float) -> float:
        """The prospects of a thief who is out in the town, so many turns from this goal."""
        pace = 1 - errands.HAZARD * self.loss if self.catchable else 1
        left = self.turns_left - time - (DELAY if time else 0)
        if left < 0:  # with luck there is still time; else what is carried counts
            luck = (self.turns_left / (time + DELAY)) ** 2
            worth = luck * on_arrival(self, goal, 0) + (1 - luck) * self.money * self.share
            return float(worth * pace**self.turns_left)
        whole, part = int(left), left % 1
        worth = (1 - part) * on_arrival(self, goal, whole)
        if part:
            worth += part * on_arrival(self, goal, whole + 1)
        return float(worth * pace**time)


@lru_cache(maxsize=4096)
def roughly(terms: Terms, kroner: int) -> int:
    """Rounded down to three binary digits of notes, so that many positions share one answer.

    Neither a small haul nor the price of a ticket is rounded away.

    >>> from fangtyven.bots.terms import terms_of
    >>> from fangtyven import Game
    >>> [roughly(terms_of(Game("village").state), kroner) for kroner in (7000, 9000, 15_000, 23_000)]
    [7000, 8000, 14000, 20000]
    """
    note = min([errands.NOTE, *terms.hauls.values()])
    step = note << max(0, (kroner // note).bit_length() - 3)
    return max([kroner - kroner % step, *fares(terms, kroner).values()])


def purse_of(terms: Terms, thief: Thief, turns_left: int, share: float, till: int) -> ShortPurse:
    # A pile is worth fetching only for a thief who can take it abroad.
    piles = (
        tuple((hideout, roughly(terms, pile)) for hideout, pile in thief.hidden) if thief.ticket else ()
    )
    wanted = thief.wanted or thief.fugitive
    return ShortPurse(
        terms, roughly(terms, thief.money), thief.ticket, wanted, turns_left, share, piles, till
    )


@lru_cache(maxsize=60_000)
def on_arrival(purse: ShortPurse, square: str, turns_left: int) -> float:
    """The prospects on entering a building, when the best choice is made there."""
    terms, money, ticket, wanted, _, share, piles, till = purse

    def then(money: int, ticket: str, wanted: bool) -> float:
        return setting_out(
            ShortPurse(terms, roughly(terms, money), ticket, wanted, turns_left, share), square
        )

    match kind_of(terms.board, square):
        case "exit":
            return money * GLORY * (1 - errands.HAZARD * errands.HEAVY)
        case "bank":
            return then(money + terms.hauls[square], ticket, True)
        case "agency":
            money, wanted = money + till, wanted or till > 0
            offers = (
                {ticket: 0} if ticket else {"": 0, **fares(terms, min(money, errands.dearest(terms)))}
            )
            return max(then(money - fare, kind, wanted) for kind, fare in offers.items())
    pile = dict(piles).get(square, 0)
    hide_it = money * share + then(0, ticket, False)
    return max(hide_it, then(money + pile, ticket, False) - pile * share)


@lru_cache(maxsize=60_000)
def setting_out(purse: ShortPurse, square: str) -> float:
    board = purse.terms.board
    if not purse.turns_left:
        return purse.money * purse.share
    goals = dict(nearest(board, square, errands.banks(purse.terms), errands.NEAR_BANKS))
    if purse.catchable:
        goals |= nearest(board, square, errands.hideouts(board), errands.NEAR_HIDEOUTS)
    if purse.money:
        goals |= nearest(board, square, squares(board, purse.ticket or "agency")[: errands.MOST])
    best = max([purse.worth(goal, time) for goal, time in goals.items()], default=0)
    indoors = board.places[square] == "hideout"
    return best / (1 - errands.HAZARD * purse.loss) if indoors and purse.catchable else best
