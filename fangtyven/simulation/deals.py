"""Who meets whom in a tournament, and with which dice."""

from itertools import product
from math import ceil
from typing import NamedTuple

from fangtyven.simulation.playing import Fixture, seeds

GAMES_A_BOT = 100  # what a tournament aims at, when it is not told
FEW = 5  # bots; with more, many small deals tell more about skill than a few large ones


class Deal(NamedTuple):
    """One run of dice, with which every bot meets the hosts, as the police and as the thieves.

    A game counts for a bot if its opponent is a host. So all sit the same test, and copies tie.
    """

    seed: int
    hosts: range

    def fixtures(self, bots: int) -> list[Fixture]:
        """A lone host meets itself too, as a copy of it does.

        >>> [game[1:] for game in Deal(7, hosts=range(1)).fixtures(3)]
        [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)]
        """
        return [
            Fixture(self.seed, police, thief)
            for police, thief in product(range(bots), repeat=2)
            if (police in self.hosts or thief in self.hosts)
            and (police != thief or len(self.hosts) == 1)
        ]


def deals(bots: int, games: int | None, seed: int) -> list[Deal]:
    """All meet all in each of `games` deals. Left to itself, a large field takes turns to be host."""
    if games or bots <= FEW:
        count = games or ceil(GAMES_A_BOT / (2 * (bots - 1)))
        return [Deal(dice, range(bots)) for dice in seeds(seed, count)]
    count = bots * ceil(GAMES_A_BOT / (2 * bots))
    return [Deal(dice, range(n % bots, n % bots + 1)) for n, dice in enumerate(seeds(seed, count))]
