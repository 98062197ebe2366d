"""Shares of games, and how far chance alone could have moved them."""

import math
from collections.abc import Iterable
from statistics import NormalDist
from typing import NamedTuple

from fangtyven.text import words

Z = NormalDist().inv_cdf(0.975)  # for 95% intervals


class Rate(NamedTuple):
    """So many games out of so many. `low` and `high` are Wilson's 95% interval.

    >>> Rate(81, 263).text("en")
    '30.8% (25.5 to 36.6%)'
    """

    hits: int
    games: int

    @property
    def share(self) -> float:
        return self.hits / self.games

    @property
    def low(self) -> float:
        return self._bound(-1) if self.hits else 0.0

    @property
    def high(self) -> float:
        return self._bound(+1) if self.hits < self.games else 1.0

    def _bound(self, side: int) -> float:
        spread = Z * math.sqrt(self.hits * (1 - self.share) + Z**2 / 4)
        return (self.hits + Z**2 / 2 + side * spread) / (self.games + Z**2)

    def text(self, lang: str | None = None) -> str:
        share, low, high = (words.number(100 * x, lang, 1) for x in (self.share, self.low, self.high))
        return words.say("simulation.rate", lang, share=share, low=low, high=high)

    def __float__(self) -> float:
        return self.share

    def __repr__(self) -> str:
        return self.text()


def difference(first: Rate, second: Rate) -> tuple[float, float, float]:
    """The second share minus the first, with Newcombe's 95% interval.

    >>> [round(x, 4) for x in difference(Rate(48, 80), Rate(56, 70))]
    [0.2, 0.0524, 0.3339]
    """
    change = second.share - first.share
    down = math.hypot(second.share - second.low, first.high - first.share)
    up = math.hypot(second.high - second.share, first.share - first.low)
    return change, change - down, change + up


def by_chance(differences: Iterable[int]) -> float:
    """How often chance alone gives a sum this far from 0: the exact, two-sided sign-flip test.

    Each difference is between two games with the same dice. If nothing else tells the two apart, a
    coin might as well have chosen its sign. With only -1, 0 and 1, this is McNemar's exact test.

    >>> by_chance([3, 1, 0, 2]), by_chance([1] * 9 + [-1]) * 1024, by_chance([5, -5])
    (0.25, 22.0, 1.0)
    """
    changes = [each for each in differences if each]
    against = (sum(map(abs, changes)) - abs(sum(changes))) // 2  # the sum of the lighter side
    ways = [1] + [0] * against  # for the coins to give that side each sum up to this
    for size in map(abs, changes):
        ways[size:] = [without + with_it for without, with_it in zip(ways[size:], ways, strict=False)]
    return min(1.0, 2 * sum(ways) / (1 << len(changes)))
