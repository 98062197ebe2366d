"""The class's invented rules, for the overview. They are saved as answers, but are no exercises."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fangtyven.classroom.pupils import Pupil
from fangtyven.invent import findings
from fangtyven.storage import inventions
from fangtyven.storage.answers import Answer
from fangtyven.storage.inventions import ANSWERS, Invention
from fangtyven.text import words


class Project(NamedTuple):
    """One pupil's work on one of the two pages."""

    pupil: str
    name: str
    posters: list[Invention]  # the newest first
    summary: str


def without_inventions(pupil: Pupil) -> Pupil:
    answers = {name: answer for name, answer in pupil.work.answers.items() if name not in ANSWERS}
    return pupil._replace(work=replace(pupil.work, answers=answers))


class Posters:
    def __init__(self, pupils: Sequence[Pupil], lang: str) -> None:
        self.lang, self.parts = lang, findings.parts(lang)
        self.projects = [
            self.project(pupil.name, name, pupil.work.answers[name])
            for pupil in pupils
            for name in ANSWERS
            if name in pupil.work.answers and pupil.work.answers[name].steps
        ]
        self.pages = [name for name in ANSWERS if any(each.name == name for each in self.projects)]
        self.makers = {each.pupil for each in self.projects if each.posters}

    def project(self, pupil: str, name: str, answer: Answer) -> Project:
        held = [invention for _, invention in inventions.held_in(answer)[::-1]]
        if posters := [each for each in held if each.measured]:
            return Project(pupil, name, posters, self.parts.in_short(posters[0]).unescape())
        key = "invent.not_measured" if held else "invent.unreadable"
        return Project(pupil, name, [], words.say(key, self.lang))

    def headings(self) -> list[str]:
        return [words.say(ANSWERS[name], self.lang) for name in self.pages]

    def cells(self, pupil: Pupil) -> list[str]:
        found = {each.name: each.summary for each in self.projects if each.pupil == pupil.name}
        return [found.get(name, "") for name in self.pages]
