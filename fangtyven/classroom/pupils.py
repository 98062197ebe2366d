"""From files to pupils. Two files become one row only when they are shown to be one pupil's."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from pathlib import PurePosixPath
from typing import NamedTuple

from fangtyven.classroom.collecting import Found, Pile, Skipped
from fangtyven.classroom.pages import ClassroomError
from fangtyven.tutor.handin import FAILED, Answer, HandIn, tidy_name

STUCK_AFTER = 3  # attempts at an exercise that is still not passed
DANISH_ORDER = str.maketrans("æäøöåéèüá", "{{||}eeya")


class Pupil(NamedTuple):
    name: str  # unique in the class
    file: str
    work: HandIn
    has_namesake: bool

    def with_only(self, exercises: set[str]) -> "Pupil":
        answers = {name: answer for name, answer in self.work.answers.items() if name in exercises}
        return self._replace(work=replace(self.work, answers=answers))

    @property
    def solved(self) -> int:
        return sum(answer.solved for answer in self.work.answers.values())

    @property
    def stuck_on(self) -> list[str]:
        return [
            exercise
            for exercise, answer in self.work.answers.items()
            if mark(answer) == "failed" and answer.attempts >= STUCK_AFTER
        ]

    @property
    def handed_in(self) -> str:
        """In this computer's time zone; empty if the file does not say."""
        try:
            return f"{datetime.fromisoformat(self.work.time).astimezone():%Y-%m-%d %H:%M}"
        except (ValueError, OverflowError, OSError):
            return ""


def mark(answer: Answer | None) -> str:
    """What the grid shows. "helped" is a pass that came after the worked solution was opened."""
    if answer and answer.solved:
        return "helped" if answer.solution_seen else "passed"
    return "failed" if answer and answer.status == FAILED else "not_started"


def continues(later: HandIn, earlier: HandIn) -> bool:
    """Whether `later` holds all that `earlier` does, and one answer made in the very same second.

    A name proves nothing, since a class may have two Annas.
    """
    if later == earlier:
        return True
    if not earlier.answers.keys() <= later.answers.keys():
        return False
    pairs = [(later.answers[name], old) for name, old in earlier.answers.items()]
    return all(new.attempts >= old.attempts and new.solved >= old.solved for new, old in pairs) and any(
        old.time and (new.time, new.source) == (old.time, old.source) for new, old in pairs
    )


def name_of(found: Found) -> str:
    return found.work.name or tidy_name(PurePosixPath(found.file).stem) or "?"


def sorted_out(pile: Pile) -> tuple[list[Pupil], list[Skipped]]:
    """The pupils by name, and the files that a newer or equal one stands in for."""

    def newness(found: Found) -> tuple[int, str, int]:
        attempts = sum(answer.attempts for answer in found.work.answers.values())
        return attempts, found.work.time, -len(found.file)  # "anna.json" before "anna (1).json"

    kept: dict[str, list[Found]] = {}
    repeats = []
    for found in sorted(pile.found, key=newness, reverse=True):
        namesakes = kept.setdefault(name_of(found).casefold(), [])
        if newer := next((other for other in namesakes if continues(other.work, found.work)), None):
            key = "overview.copy" if newer.work == found.work else "overview.older"
            repeats.append(Skipped(found.file, ClassroomError(key, other=newer.file)))
        else:
            namesakes.append(found)
    pupils = []
    numbers: Counter[str] = Counter()
    for key in sorted(kept, key=lambda name: name.translate(DANISH_ORDER)):
        for found in sorted(kept[key], key=lambda found: found.file):
            name = name_of(found)
            while len(kept[key]) > 1 and name.casefold() in kept:
                numbers[key] += 1
                name = f"{name_of(found)} ({numbers[key]})"
            pupils.append(Pupil(name, found.file, found.work, len(kept[key]) > 1))
    return pupils, sorted(repeats, key=lambda skipped: skipped.file)
