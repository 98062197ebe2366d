"""The search for sums and a round limit that make a town fair, and the cause where none will."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from fangtyven.bots.distance import FAR, steps_to_any
from fangtyven.model.board import EXITS, Board
from fangtyven.model.house_rules import HouseRules
from fangtyven.simulation.playing import Fixture, Settings, play, seeds
from fangtyven.simulation.rates import Rate
from fangtyven.simulation.results import Results
from fangtyven.storage import boardfile
from fangtyven.storage.fairness import ESCAPES, even_odds

NOTE = 1000  # kroner
GAMES = 60  # for each rung that is tried. What is shown is measured again, with twice as many
SECOND_TRIES = 2
SHORT_WAY = 6  # steps, which one roll can do


class Rung(NamedTuple):
    richest: int  # the largest sum
    level: float  # 0 keeps the town's proportions, and 1 makes all the sums equal
    rules: HouseRules

    def town(self, board: Board) -> Board:
        top = max(board.loot.values())
        loot = {
            bank: NOTE * max(1, round(self.richest * (kroner / top) ** (1 - self.level) / NOTE))
            for bank, kroner in board.loot.items()
        }
        return boardfile.changed(board, loot=loot)


# From the police's paradise to the thieves'. Small sums suit the police, whose reward is rounded up,
# and so does one rich bank to guard. Money left in town counts last, since it keeps thieves at home.
LADDER = [
    Rung(richest, level, HouseRules(round_limit=rounds, leftover_percent=percent))
    for richest, level, rounds, percent in [
        (2000, 0, 12, 0),
        (2000, 0, 20, 0),
        (4000, 0, 20, 0),
        (6000, 0, 20, 0),
        (10_000, 0, 20, 0),
        (15_000, 0.25, 20, 0),
        (15_000, 0.75, 20, 0),
        (15_000, 0.75, 20, 10),
        (15_000, 0.75, 20, 20),
        (15_000, 0.75, 20, 30),
        (20_000, 0.75, 20, 40),
        (20_000, 1, 18, 50),
        (20_000, 1, 15, 75),
        (20_000, 1, 10, 100),
    ]
]


def escapes(results: Results) -> Rate:
    return Rate(sum(bool(row["exits"]) for row in results.rows), len(results.rows))


def is_idle(results: Results) -> bool:
    """A tie is a win for the police too, so a town where nobody earns would look like theirs."""
    return sum(not any(row["scores"].values()) for row in results.rows) > len(results.rows) / 2


def tilt(results: Results) -> float:
    """How much too often the police win: 0 in the middle of what is fair, and 1 or -1 at its edges."""
    low, high = even_odds(results.settings.thieves)
    return (2 * results.win_rate().share - low - high) / (high - low)


def is_fair(results: Results) -> bool:
    return round(abs(tilt(results)), 6) <= 1 and not is_idle(results)


def miss(results: Results) -> float:
    return abs(tilt(results)) + max(0, 1 - escapes(results).share / ESCAPES) / 2


class Cause(NamedTuple):
    kind: str  # its text is in text/*/tuning.toml
    square: str = ""
    steps: int = 0


class Tuning:
    """Each turn of `steps` plays one game, so that a screen can show progress, and stop."""

    def __init__(
        self, board: Board, thieves: int, games: int = GAMES, ladder: Sequence[Rung] = LADDER
    ) -> None:
        self.board, self.thieves, self.games, self.ladder = board, thieves, games, ladder
        self.before: Results | None = None
        self.after: Results | None = None  # of the proposal, if there is one
        self.cause: Cause | None = None  # why it is not fair, or why few thieves get away
        self.most_games = games * (len(ladder).bit_length() + 2 * (2 + SECOND_TRIES))
        self.steps = self.tune()

    def measure(
        self, board: Board, rules: HouseRules, games: int, seed: int
    ) -> Generator[None, None, Results]:
        results = Results(Settings(board, self.thieves, seed, rules), "hard", "hard", None)
        for dice in seeds(seed, games):
            results.add(play(results.settings, ["hard"], Fixture(dice, 0, 0)))
            yield
        return results

    def try_rung(self, number: int, games: int, seed: int) -> Generator[None, None, Results]:
        rung = self.ladder[number]
        return self.measure(rung.town(self.board), rung.rules, games, seed)

    def tune(self) -> Iterator[None]:
        self.cause = broken(self.board)
        if self.cause:
            return
        self.before = yield from self.measure(self.board, self.board.short_game, 2 * self.games, 0)
        if is_fair(self.before) and escapes(self.before).share >= ESCAPES:
            return
        found = yield from self.search()
        if is_fair(found) and not (
            is_fair(self.before) and escapes(found).share <= escapes(self.before).share
        ):
            self.after = found
        best = self.after or self.before
        if not is_fair(best):
            self.cause = why_unfair(found)
        elif escapes(best).share < ESCAPES:
            self.cause = why_few_escape(self.board)

    def search(self) -> Generator[None, None, Results]:
        """Halve the ladder, with the same dice on every rung. Then check the best with new dice."""
        low, high, tried = 0, len(self.ladder) - 1, {}
        while low <= high:
            middle = (low + high) // 2
            tried[middle] = yield from self.try_rung(middle, self.games, seed=1)
            low, high = (middle + 1, high) if tilt(tried[middle]) > 0 else (low, middle - 1)
        number, checked = min(tried, key=lambda each: miss(tried[each])), dict[int, Results]()
        while number not in checked and len(checked) <= SECOND_TRIES:
            checked[number] = found = yield from self.try_rung(number, 2 * self.games, seed=0)
            if not is_fair(found):
                number = max(0, min(number + (1 if tilt(found) > 0 else -1), len(self.ladder) - 1))
        return min(checked.values(), key=lambda each: (not is_fair(each), miss(each)))


def finished(games: Generator[None, None, Results]) -> Results:
    """For a caller with no progress to show."""
    while True:
        try:
            next(games)
        except StopIteration as end:
            results: Results = end.value
            return results


def broken(board: Board) -> Cause | None:
    """What no games are needed to see."""
    hideouts = board.squares("hideout")
    if all(steps_to_any(board, hideouts)[bank] == FAR for bank in board.loot):
        return Cause("no_bank")
    if all(steps_to_any(board, (board.station,), "officer")[bank] == FAR for bank in board.loot):
        return Cause("no_police", board.station)
    return None


def why_unfair(results: Results) -> Cause:
    """`results` are those of the rung that came nearest."""
    board, robbed = results.settings.board, results.count("banks")
    home = steps_to_any(board, board.squares("hideout"))
    bank = max(board.loot, key=lambda bank: (robbed[bank], -home[bank]))
    if tilt(results) < 0:
        if escapes(results).share >= ESCAPES and not board.squares("telegraph"):
            return Cause("no_telegraph")
        steps = steps_to_any(board, (board.station,), "officer")[bank]
        return Cause("easy_bank" if steps < FAR else "cut_off", bank, steps)
    if not robbed:
        return Cause("too_far", bank, home[bank])
    arrests = results.count("arrests")
    if len(board.neighbours[bank]) == 1 and arrests[bank] > arrests.total() / 3:
        return Cause("trap", bank)
    if robbed[bank] > 0.8 * robbed.total() and home[bank] <= SHORT_WAY:
        return Cause("one_bank", bank)
    return Cause("far_from_home", bank, home[bank])


def why_few_escape(board: Board) -> Cause:
    banks, exits = steps_to_any(board, (*board.loot,)), steps_to_any(board, board.squares(*EXITS))
    for agency in board.squares("agency"):
        if (steps := banks[agency] + exits[agency]) <= SHORT_WAY:
            return Cause(
                "police_near",
                agency,
                steps_to_any(board, (agency,))[board.neighbours[board.station][0]] + 1,
            )
        if steps < FAR:
            return Cause("long_way_out", agency, steps)
    return Cause("no_way_out")
