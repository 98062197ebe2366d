"""Pupils who share a computer share its notebooks. This puts the right pupil's answers in the cells."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from fangtyven.storage import progress
from fangtyven.storage.answers import Step
from fangtyven.storage.files import is_kit_folder
from fangtyven.storage.progress import Desk
from fangtyven.storage.pupils import Progress, everyone, nobody
from fangtyven.text.words import LANGUAGES
from fangtyven.tutor import library
from fangtyven.tutor.checking import MAX_SOURCE
from fangtyven.tutor.exercise import Exercise, ExerciseError
from fangtyven.tutor.magic import answer_in, names_in


def stamp(desk: Desk) -> str:
    """What a notebook keeps, to say whose answers it shows. It gives no name away."""
    return desk.sitting and f"{sign_of(desk.pupil)} {desk.sitting}"


def sign_of(pupil: Progress) -> str:
    return hashlib.sha256(pupil.folder.name.encode(errors="replace")).hexdigest()[:12]


def exercise_of(cell: str) -> Exercise | None:
    with suppress(ExerciseError):
        return library.load(names[0]) if len(names := names_in(cell)) == 1 else None
    return None


class Notebook:
    """`cells` has each code cell's text by its id. `stamp` is the one that it was last given."""

    def __init__(self, cells: Mapping[str, str], stamp: str) -> None:
        sign, _, self.sitting = stamp.partition(" ")
        self.owner = next((pupil for pupil in everyone() if sign_of(pupil) == sign), None)
        self.answers: dict[Exercise, dict[str, str]] = defaultdict(dict)  # a cell may be duplicated
        exercises: dict[str, Exercise] = {}
        for id, cell in cells.items():
            if (exercise := exercise_of(cell)) and len(cell) <= MAX_SOURCE:
                self.answers[exercises.setdefault(exercise.name, exercise)][id] = answer_in(cell)
        self.typed = {
            id for exercise, found in self.answers.items() for id in not_saved(exercise, found)
        }

    @property
    def is_shared(self) -> bool:
        """A filled-in notebook that somebody has sent is not."""
        return is_kit_folder(Path.cwd()) or bool(self.owner) or not self.typed

    def turn_to(self, pupil: Progress, lang: str) -> dict[str, str]:
        """The cells that must change. What the last pupil typed but did not run is saved first."""
        changes = {}
        for exercise, found in self.answers.items():
            if self.owner and self.owner != pupil:
                for id in [id for id in found if id in self.typed]:
                    step = progress.placed(Step(found[id]), exercise.name, self.sitting)
                    progress.add(self.owner, exercise.name, [step])
            else:
                found = {id: source for id, source in found.items() if id not in self.typed}
            steps = reversed(pupil.answer(exercise.name).steps)
            sources = list(dict.fromkeys(step.source for step in steps if step.source))[: len(found)]
            for id, source in found.items():
                if sources:
                    if source != (own := sources.pop()):
                        changes[id] = f"%%exercise {exercise.name}\n{own}"
                elif source not in starters(exercise):
                    changes[id] = exercise.cell(lang)
        return changes


def starters(exercise: Exercise) -> set[str]:
    return {"", *(answer_in(exercise.cell(lang)) for lang in LANGUAGES)}


def not_saved(exercise: Exercise, found: Mapping[str, str]) -> list[str]:
    """The cells whose text is nowhere else."""
    answers = (pupil.answer(exercise.name) for pupil in [nobody(), *everyone()])
    known = starters(exercise) | {step.source for answer in answers for step in answer.steps}
    return [id for id, source in found.items() if source not in known]
