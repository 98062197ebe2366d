"""The ladder: six opponents from random to hard, and a duel against one of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from fangtyven.bots.players import Player
from fangtyven.engine.game import Game
from fangtyven.model.house_rules import SHORT_GAME
from fangtyven.simulation.league import Result
from fangtyven.simulation.playing import Fixture, Mixed, Played, Settings, play, rebuild, seeds

DEALS = 20  # each is played on both sides; with fewer, a plain bot may reach the top by luck
THIEVES = 1  # with more, whoever has them wins most games, and the upper rungs feel alike
SEED = 1


@dataclass(frozen=True)
class Rung:
    """An opponent who plays at the `sharp` level for a `share` of its choices, and else at `dull`."""

    number: int  # its words go by this, in text/*/ladder.toml
    figure: str
    dull: str
    sharp: str
    share: float

    def __call__(self, rng: Random) -> str:
        return self.sharp if rng.random() < self.share else self.dull


# After any change, here or in the bots, measure their order again: python benchmarks/ladder.py rungs
RUNGS = (
    Rung(1, "frog", "random", "easy", 0),
    Rung(2, "rabbit", "random", "easy", 0.4),
    Rung(3, "bear", "random", "easy", 0.7),
    Rung(4, "cat", "random", "easy", 1),
    Rung(5, "bandit", "easy", "hard", 0.6),
    Rung(6, "robot", "easy", "hard", 1),
)


class Bout(NamedTuple):
    """One game of a duel, and how it counts for the challenger."""

    settings: Settings
    played: Played
    result: Result

    def game(self) -> Game:
        return rebuild(self.settings, self.played.fixture.seed, self.played.choices)


def duel(challenger: Player | Mixed, rung: Rung, deals: int = DEALS) -> Iterator[Bout]:
    """As in a tournament. The dice never change, so only a better bot gets a better result.

    >>> [bout.result.side for bout in duel("easy", RUNGS[0], deals=1)]
    ['police', 'thief']
    """
    settings = Settings.checked("village", THIEVES, SEED, SHORT_GAME)
    for dice in seeds(settings.seed, deals):
        for side, seats in ("police", (0, 1)), ("thief", (1, 0)):
            played = play(settings, (challenger, rung), Fixture(dice, *seats))
            yield Bout(settings, played, Result.of(played, side))


def score(bouts: list[Bout]) -> tuple[int, int]:
    """The challenger's wins and the opponent's. It takes more of the first to climb."""
    outcomes = [bout.result.outcome for bout in bouts]
    return outcomes.count("won"), outcomes.count("lost")
