"""The chance lessons in a pupil's progress: each step's first answer, and whether it is done."""

import re
from collections.abc import Container
from typing import NamedTuple

from fangtyven.storage import outcomes
from fangtyven.storage.outcomes import Outcome, Outcomes
from fangtyven.text import register, words

LESSONS = dict(zip(("bank", "jail", "safe", "fair"), register.GROUPS["chance"], strict=True))
LONGEST_LABEL = 80


class Guess(NamedTuple):
    answer: str  # its options, with spaces between
    mistake: str  # an experiment's guess is judged only when it is finished
    finished: bool

    @property
    def right(self) -> bool:
        return self.finished and not self.mistake

    def text(self, lang: str) -> str:
        """
        >>> Guess("larger", "due", True).text("en")
        'Larger ("A six is due")'
        """
        remarks = [mistake_name(self.mistake, lang)] * bool(self.mistake)
        remarks += [words.say("chance.unfinished", lang)] * (not self.finished)
        return label(self.answer, lang) + (f" ({'; '.join(remarks)})" if remarks else "")


def first(step: str) -> str:
    """The name that a step's first answer is saved under. Its own name is for finishing it."""
    return outcomes.example(step, 1)


def steps_in(lesson: str) -> list[str]:
    tables = words.catalog(f"chance/{lesson}").items()
    return [f"{lesson}-{name}" for name, texts in tables if isinstance(texts, dict)]


def saved_by(page: object) -> set[str]:
    """The names that the steps on this page save under. Any other kind of page has none."""
    steps = [step for lesson, own in LESSONS.items() if own == page for step in steps_in(lesson)]
    return {*steps, *map(first, steps)}


def is_extra(step: str) -> bool:
    """An extra step has no words of its own but its title."""
    lesson, _, name = step.partition("-")
    return len(words.catalog(f"chance/{lesson}")[name]) == 1


def shown(lesson: str, begun: Container[str]) -> list[str]:
    return [step for step in steps_in(lesson) if step in begun or not is_extra(step)]


def guesses(saved: Outcomes) -> dict[str, Guess]:
    found = {}
    for step in (step for lesson in LESSONS for step in steps_in(lesson)):
        if step in saved or first(step) in saved:
            guess, end = saved.get(first(step), Outcome()), saved.get(step, Outcome())
            found[step] = Guess(guess.answer, guess.mistake or end.mistake, end.right)
    return found


def heading(lesson: str, lang: str) -> str:
    return register.entry(LESSONS[lesson]).heading(lang)


def place(step: str) -> int:
    return steps_in(step.partition("-")[0]).index(step) + 1


def title(step: str, lang: str) -> str:
    lesson, _, name = step.partition("-")
    known = lesson in LESSONS and step in steps_in(lesson)
    return str(words.catalog(f"chance/{lesson}", lang)[name]["title"]) if known else step


def label(answer: str, lang: str) -> str:
    """
    >>> [label(answer, "da") for answer in ("possible", "20%", "1/6", "3 5")]
    ['Muligt', '20 af 100', '1 af 6', '3, 5']
    """
    if share := re.fullmatch(r"(\d{1,3})(?:%|/(\d{1,3}))", answer):
        return words.say("chance.out_of", lang, n=share[1], of=share[2] or 100)
    text = words.catalog("chance", lang)["option"].get(answer) or ", ".join(answer.split())
    return str(text if len(text) <= LONGEST_LABEL else text[:LONGEST_LABEL] + "…")


def mistake_name(mistake: str, lang: str) -> str:
    return str(words.catalog("chance", lang)["mistake"].get(mistake, mistake[:LONGEST_LABEL]))
