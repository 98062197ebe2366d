"""How a class has fared in the lessons on chance: its first answers, and its misconceptions."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from fangtyven.classroom.pupils import Pupil
from fangtyven.classroom.rules import MOST_SHOWN
from fangtyven.storage import chances


class Thought(NamedTuple):
    step: str
    name: str
    pupils: list[str]
    answered: int


class Chances:
    """It has the lessons that somebody has begun, and the chosen `page`. `guesses` goes by name."""

    def __init__(self, pupils: Sequence[Pupil], lang: str, page: object = None) -> None:
        self.lang = lang
        self.guesses = {pupil.name: chances.guesses(pupil.work.scenes) for pupil in pupils}
        begun = {step for found in self.guesses.values() for step in found}
        self.lessons = {
            chances.heading(lesson, lang): chances.shown(lesson, begun)
            for lesson, own in chances.LESSONS.items()
            if own == page or begun.intersection(chances.steps_in(lesson))
        }
        self.steps = [step for steps in self.lessons.values() for step in steps]

    def thoughts(self) -> list[Thought]:
        """The misconceptions that most pupils had."""
        holders = defaultdict(list)
        for step in self.steps:
            for pupil, found in self.guesses.items():
                if step in found and found[step].mistake:
                    holders[step, found[step].mistake].append(pupil)
        thoughts = [
            Thought(step, chances.mistake_name(mistake, self.lang), pupils, self.answered(step))
            for (step, mistake), pupils in holders.items()
        ]
        return sorted(thoughts, key=lambda thought: -len(thought.pupils))[:MOST_SHOWN]

    def answered(self, step: str) -> int:
        return sum(step in found for found in self.guesses.values())

    def heading(self, step: str) -> str:
        lesson = list(chances.LESSONS).index(step.partition("-")[0]) + 1
        return f"{lesson}.{chances.place(step)} {chances.title(step, self.lang)}"

    def headings(self) -> list[str]:
        """Of the spreadsheet's columns."""
        return list(map(self.heading, self.steps))

    def cells(self, pupil: Pupil) -> list[str]:
        found = self.guesses[pupil.name]
        return [found[step].text(self.lang) if step in found else "" for step in self.steps]
