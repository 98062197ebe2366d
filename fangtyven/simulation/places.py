"""How much of a lead in points may be luck, and the places that follow from it."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean

SURE = 0.95  # that no two bots of equal skill are told apart, among all the pairs at once
DRAWS = 4000
DOUBT = 4  # coin tosses count as so many degrees of freedom, or a few lucky deals would look certain


def margin(points: Iterable[Sequence[int]], coin_toss: float) -> int:
    """The widest gap between two totals that luck may make: Tukey's test, with each deal as a block.

    `points` has each bot's points in each deal. Games with the same dice are not independent, but
    deals are. `coin_toss` is the variance of a deal's points if every game were one.

    >>> margin([[6, 3, 6, 3] * 10, [0, 3, 0, 3] * 10], coin_toss=9)
    40
    """
    bots = sorted(set(map(tuple, points)))  # a copy tells nothing new about luck
    if len(bots) < 2:
        return 0
    deals = [fmean(deal) for deal in zip(*bots, strict=True)]
    leads = [[own - usual for own, usual in zip(bot, deals, strict=True)] for bot in bots]
    squares = math.fsum((lead - skill) ** 2 for bot in leads for skill in [fmean(bot)] for lead in bot)
    freedom = (len(bots) - 1) * (len(deals) - 1) + DOUBT
    variance = (squares + DOUBT * coin_toss) / freedom
    return int(studentized_range(len(bots), freedom) * math.sqrt(variance * len(deals)))


@lru_cache(maxsize=16)
def studentized_range(bots: int, freedom: int) -> float:
    """How many standard errors may lie between the luckiest and the unluckiest of equal bots.

    The standard library has no such distribution, so it is drawn.

    >>> round(studentized_range(2, 1000), 1)
    2.8
    """
    rng = Random(0)

    def draw() -> float:
        luck = [rng.gauss() for _ in range(bots)]
        return (max(luck) - min(luck)) / math.sqrt(rng.gammavariate(freedom / 2, 2 / freedom))

    return sorted(draw() for _ in range(DRAWS))[int(SURE * DRAWS)]


def places(totals: Sequence[int], margin: int, first: int = 1) -> list[int]:
    """For totals in falling order. A place is shared by all within the margin of its best.

    They are measured from the best and not from a neighbour, or a chain of small gaps would tie all.

    >>> places([50, 44, 38, 32, 5], margin=10)
    [1, 1, 3, 3, 5]
    """
    found, best = [], 0
    for number, total in enumerate(totals):
        if totals[best] - total > margin:
            best = number
        found.append(first + best)
    return found
