"""A warm-up finds the bots that never answer. Waiting for them in every game would take all day."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from fangtyven.bots.players import Player
from fangtyven.bots.pupil import Bot, Fault
from fangtyven.model.moves import Move
from fangtyven.model.state import State
from fangtyven.simulation.playing import Fixture, Played, seeds, side_of

GAMES = 2  # on each side
PARTNER = "easy"  # comes after the bots in the list of players


class Stuck(Bot):
    """A bot that is not asked on the sides in `faults`: it fails there as it did in the warm-up."""

    def __init__(self, bot: Bot, faults: dict[str, Fault]) -> None:
        vars(self).update(vars(bot.fresh()))
        self.faults = faults

    def choose(self, state: State, moves: list[Move], rng: Random) -> tuple[Move, Fault | None]:
        if fault := self.faults.get(side_of(state.player)):
            return rng.choice(moves), fault
        return super().choose(state, moves, rng)


def fixtures(players: Sequence[Player], seed: int) -> list[Fixture]:
    return [
        Fixture(dice, *pair)
        for dice in seeds(seed, GAMES)
        for number, bot in enumerate(players)
        for pair in ((number, len(players)), (len(players), number))
        if isinstance(bot, Bot)
    ]


def after(players: Sequence[Player], games: Iterable[Played]) -> tuple[Player, ...]:
    """The players, of whom any that had to be stopped in all its games on a side is `Stuck` there."""
    stops: dict[tuple[int, str], list[Fault]] = defaultdict(list)
    for played in games:
        for (side, *_), mishap in played.mishaps.items():
            stops[getattr(played.fixture, side), side] += [mishap.fault] * mishap.fault.stopped
    stuck: dict[int, dict[str, Fault]] = defaultdict(dict)
    for (number, side), faults in stops.items():
        if len(faults) == GAMES:
            stuck[number][side] = faults[0]
    return tuple(
        Stuck(bot, stuck[number]) if isinstance(bot, Bot) and number in stuck else bot
        for number, bot in enumerate(players)
    )
