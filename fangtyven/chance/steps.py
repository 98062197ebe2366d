"""The two kinds of step, with no widget in them: a question, and an experiment.

An answer is a set of options. A wrong one is a mistake, whose name is the key of its feedback.
"""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from fangtyven.art.marks import Marks
from fangtyven.art.shapes import Shape
from fangtyven.chance.charts import Chart
from fangtyven.model.events import Event
from fangtyven.model.state import State
from fangtyven.storage import chances
from fangtyven.text import words

Answer = frozenset[str]
Facts = dict[str, object]
Result = TypeVar("Result")

OUT_OF_100 = tuple(f"{n}%" for n in range(0, 101, 10))
CLOSE = 0.1  # a guess this near is a good one


class Step:
    options: Sequence[str] = ()
    look = "words"  # of the options' buttons; or "numbers", "dice", "pairs" or "squares"
    several = False  # whether an answer can hold more than one option
    state: State | None = None  # on the board

    def label(self, option: str, lang: str) -> str:
        return option.rstrip("%") if self.look == "numbers" else chances.label(option, lang)

    def marks(self) -> Marks:
        return ()

    def facts(self, lang: str) -> Facts:
        """What fills the gaps in its texts."""
        return {}


class Question(Step):
    right: Answer

    def mistake(self, answer: Answer) -> str:
        """Of an answer that is wrong. Unless the step knows better, it is named as the option is."""
        return min(answer)

    def feedback(self, answer: Answer, lang: str) -> tuple[Facts, Marks]:
        """More facts and marks, that show what is wrong with this answer."""
        return {}, ()

    def solution(self) -> Marks:
        return ()

    def chart(self, lang: str) -> Chart | None:
        return None


class Shot(NamedTuple):
    """What one tap shows: a position and a sentence, after a film of each move."""

    news: str
    facts: Mapping[str, object]
    state: State | None = None
    marks: Marks = ()
    moves: Sequence[tuple[State, Sequence[Event], State]] = ()  # before, what happened, and after
    icons: Sequence[list[Shape]] = ()  # beside the sentence


class Experiment(Step, Generic[Result]):
    options: Sequence[str] = OUT_OF_100
    look = "numbers"
    by_hand, in_all = 10, 1000  # tries
    asks_last = False  # the pupil tries first, and answers when they think that they know

    def trial(self, dice: Random) -> Result:
        raise NotImplementedError

    def shots(self, result: Result, lang: str) -> list[Shot]:
        """One try by hand, tap by tap."""
        raise NotImplementedError

    def mistake(self, answer: str, results: Sequence[Result]) -> str:
        """Empty for a good guess."""
        raise NotImplementedError

    def found(self, results: Sequence[Result], lang: str) -> Facts:
        """More facts, from the tries so far."""
        raise NotImplementedError

    def chart(self, results: Sequence[Result], guess: str, over: bool, lang: str) -> Chart:
        raise NotImplementedError


def share_in(guess: str) -> float | None:
    return int(guess[:-1]) / 100 if guess in OUT_OF_100 else None


def misjudged(guess: str, chance: float, **usual: float) -> str:
    """The `usual` mistake that leads nearest to this guess. A whole option away is too far to tell.

    >>> [misjudged(guess, 1 / 6, half=0.5) for guess in ("20%", "50%", "60%", "0%")]
    ['', 'half', 'high', 'low']
    """
    share = share_in(guess) or 0
    off = {name: round(abs(share - there), 3) for name, there in usual.items()}
    if round(abs(share - chance), 3) <= CLOSE:
        return ""
    nearest = min(off, key=off.__getitem__, default="")
    return nearest if off.get(nearest, 1) < CLOSE else "high" if share > chance else "low"


def counted(hits: int, tries: int) -> Facts:
    return {"hits": hits, "tries": tries, "frequency": round(100 * hits / (tries or 1))}


def listed(things: Iterable[object], lang: str) -> str:
    """
    >>> listed([3, 4, 6], "da"), listed([3], "da")
    ('3, 4 og 6', '3')
    """
    *first, last = map(str, things)
    return words.say("chance.and", lang, first=", ".join(first), last=last) if first else last


def picked(options: Iterable[object]) -> Answer:
    return frozenset(map(str, options))
