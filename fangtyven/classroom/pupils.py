"""From files to pupils. Two files become one row only when they are shown to be one pupil's."""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import datetime
from pathlib import PurePosixPath
from typing import NamedTuple

from fangtyven.classroom import ClassroomError
from fangtyven.classroom.collecting import Found, Pile, Skipped
from fangtyven.storage.answers import FAILED, Answer
from fangtyven.storage.handin import HandIn, tidy_name
from fangtyven.storage.identity import continues, joined
from fangtyven.text.words import alphabetical

STUCK_AFTER = 3  # attempts at an exercise that is still not passed


class Pupil(NamedTuple):
    name: str  # unique in the class
    file: str
    work: HandIn
    has_namesake: bool

    def with_only(self, names: set[str]) -> "Pupil":
        answers = {name: answer for name, answer in self.work.answers.items() if name in names}
        scenes = {name: outcome for name, outcome in self.work.scenes.items() if name in names}
        return self._replace(work=replace(self.work, answers=answers, scenes=scenes))

    @property
    def solved(self) -> int:
        return sum(answer.solved for answer in self.work.answers.values())

    @property
    def has_succeeded(self) -> bool:
        """In an exercise or, for a pupil who has tried none, in a rule scene or a step on chance."""
        if self.work.answers:
            return bool(self.solved)
        return any(outcome.right for outcome in self.work.scenes.values())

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
    """What the grid shows. A pass is "helped" by the worked solution, or by its "shuffled" lines."""
    if answer and answer.solved:
        return "helped" if answer.solution_seen else "shuffled" if answer.shuffled_seen else "passed"
    return "failed" if answer and answer.status == FAILED else "not_started"


def name_of(found: Found) -> str:
    return found.work.name or tidy_name(PurePosixPath(found.file).stem) or "?"


def sorted_out(pile: Pile, lang: str | None = None) -> tuple[list[Pupil], list[Skipped]]:
    """The pupils by name, and the earlier or equal files that went into another's row."""

    def newness(found: Found) -> tuple[int, int, int, int, str, int]:
        work = found.work
        runs = sum(answer.attempts + len(answer.moved) for answer in work.answers.values())
        runs += sum(1 + outcome.right for outcome in work.scenes.values())
        runs += 2 * len(work.moved_scenes)
        shortest = -len(found.file)  # "anna.json" before "anna (1).json"
        return len(work.ids), len(work.former_names), runs, len(work.answers), work.time, shortest

    rows: list[Found] = []
    by_name: dict[str, list[int]] = defaultdict(list)  # the rows that have had each name
    repeats = []
    for found in sorted(pile.found, key=newness, reverse=True):
        namesakes = by_name[name_of(found).casefold()]
        row = next((row for row in namesakes if continues(rows[row].work, found.work)), None)
        if row is None:
            for name in {name.casefold() for name in (name_of(found), *found.work.former_names)}:
                by_name[name].append(len(rows))
            rows.append(found)
        else:
            newer = rows[row]
            key = "overview.copy" if newer.work == found.work else "overview.older"
            repeats.append(Skipped(found.file, ClassroomError(key, other=newer.file)))
            if newer.work != found.work:
                rows[row] = newer._replace(work=joined(newer.work, found.work))
    kept = defaultdict(list)
    for found in rows:
        kept[name_of(found).casefold()].append(found)
    return named(dict(kept), lang), sorted(repeats, key=lambda skipped: skipped.file)


def named(kept: dict[str, list[Found]], lang: str | None) -> list[Pupil]:
    """In alphabetical order, with a number for each of those who share a name."""
    pupils = []
    numbers: Counter[str] = Counter()
    for key in sorted(kept, key=lambda name: alphabetical(name, lang)):
        for found in sorted(kept[key], key=lambda found: found.file):
            name = name_of(found)
            while len(kept[key]) > 1 and name.casefold() in kept:
                numbers[key] += 1
                name = f"{name_of(found)} ({numbers[key]})"
            pupils.append(Pupil(name, found.file, found.work, len(kept[key]) > 1))
    return pupils
