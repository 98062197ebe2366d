"""The lessons' experiments as a whole class rolls them: see live/parts/dice.py."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from fangtyven.art import svg
from fangtyven.bots.danger import SIDES
from fangtyven.chance import charts, jail, lessons
from fangtyven.chance.rolls import Rolling, by_face
from fangtyven.scenes import jailbreak
from fangtyven.text import words

NAMES = tuple(key for key, texts in words.catalog("pool").items() if isinstance(texts, dict))
TOPS = (40, 80, 150, 300, 600, 1200, 2500, 5000, 10_000)  # of the scale

Counts = Counter[int]  # how often each row's outcome has come


class Pool:
    """Each roll is a try, and the chart has a row for each side."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.step = step = lessons.load(name)
        aim = step.aim if isinstance(step, Rolling) else None
        self.hits, self.bad = aim.hits if aim else jail.keys(), bool(aim and not aim.goal)
        self.picture = svg.position(aim.state, step.marks()) if aim else ""

    def text(self, key: str, lang: str) -> str:
        own = words.catalog("pool", lang)[self.name][key]
        return str(own.format(**lessons.facts_of(self.name, lang)))

    def outcome(self, rolls: tuple[int, ...]) -> int | None:
        """Of one try. None while it needs more rolls."""
        return rolls[0]

    def news(self, rolls: Sequence[int], lang: str) -> str:
        """How the try went, or how it is going."""
        if isinstance(self.step, jail.Tries):
            stay = jailbreak.serve(self.step.tries, rolls)
            return lessons.text(self.name, jail.news(stay), lang, n=self.step.tries - len(rolls))
        return lessons.text(self.name, "hit" if rolls[0] in self.hits else "miss", lang, die=rolls[0])

    def rows(self, counts: Counts, lang: str) -> list[charts.Row]:
        return by_face(counts, self.hits)

    def chances(self) -> list[float]:
        """Of each row."""
        return [1 / SIDES] * SIDES

    def chart(self, counts: Counts, exact: bool, lang: str) -> charts.Chart:
        rows, chance = self.rows(counts, lang), None
        if exact:
            pairs = list(zip(rows, self.chances(), strict=True))
            rows = [row._replace(expected=counts.total() * share) for row, share in pairs]
            chance = sum(share for row, share in pairs if row.hit)
        return charts.tallies(rows, None, chance, lang, self.bad, TOPS, charts.GREY)

    def so_far(self, counts: Counts, lang: str) -> str:
        hits = sum(row.times for row in self.rows(counts, lang) if row.hit)
        return lessons.text(self.name, "so_far", lang, hits=hits, tries=counts.total())


@cache
def ending(tries: int, rolls: tuple[int, ...]) -> int | None:
    stay = jailbreak.serve(tries, rolls)
    return stay.lucky_try if stay.over else None


class Jail(Pool):
    """A try is one thief's stay, and the chart shows which roll opened the door."""

    def __init__(self, name: str, tries: int) -> None:
        super().__init__(name)
        self.tries = tries

    def outcome(self, rolls: tuple[int, ...]) -> int | None:
        return ending(self.tries, rolls)

    def rows(self, counts: Counts, lang: str) -> list[charts.Row]:
        return jail.by_try(counts, self.tries, lang)

    def chances(self) -> list[float]:
        within = [jailbreak.chance(tries) for tries in range(self.tries + 1)]
        return [*(now - before for before, now in pairwise(within)), 1 - within[-1]]


class Tally(NamedTuple):
    """One pupil's rolls, cut into tries."""

    rolls: tuple[int, ...] = ()
    outcomes: tuple[int, ...] = ()
    latest: tuple[int, ...] = ()  # the rolls of the try that is under way, or else of the last one
    under_way: bool = False

    def after(self, pool: Pool, more: Iterable[int], most: int) -> "Tally":
        """With more rolls, until there are `most` tries.

        >>> Tally().after(load("jail-try2"), [6, 1, 2, 3, 6, 4], 9).outcomes
        (1, 0, 2)
        """
        rolls, outcomes, latest, under_way = self
        for pips in more:
            if len(outcomes) >= most:
                break
            rolls, latest = (*rolls, pips), (*latest, pips) if under_way else (pips,)
            under_way = (outcome := pool.outcome(latest)) is None
            outcomes += () if outcome is None else (outcome,)
        return Tally(rolls, outcomes, latest, under_way)


@cache
def load(name: str) -> Pool:
    """
    >>> [round(100 * share) for share in load("jail-try2").chances()]
    [17, 14, 69]
    """
    step = lessons.load(name)
    return Jail(name, step.tries) if isinstance(step, jail.Tries) and step.tries > 1 else Pool(name)
