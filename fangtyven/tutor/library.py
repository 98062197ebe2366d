"""Finding exercises: those of the course, and a teacher's own in the work folder."""

import difflib
import traceback
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from fangtyven.files import read_text, saved_folder
from fangtyven.tutor.exercise import Exercise, ExerciseError

COURSE = Path(__file__).with_name("exercises")
OWN = "my-exercises"
MAX_BYTES = 200_000


def course_files() -> dict[str, Path]:
    return {file.stem: file for file in sorted(COURSE.glob("*/[!_.]*.py"))}


def own_files() -> dict[str, Path]:
    """Files in `my-exercises`, in the work folder or beside the notebook."""
    folders = saved_folder().parent / OWN, Path.cwd() / OWN
    files = [file for folder in folders for file in sorted(folder.glob("[!_.]*.py"))]
    return {file.stem.lower(): file for file in files}


def load(name: str) -> Exercise:
    """The exercise with this name. Raises `ExerciseError`, with the nearest name."""
    name = str(name).strip().lower()
    if file := course_files().get(name):
        return from_course(file)
    if file := own_files().get(name):
        return from_file(file)
    for near in difflib.get_close_matches(name, [*course_files(), *own_files()], 1):
        raise ExerciseError("tutor.unknown_near", name=name, near=near)
    raise ExerciseError("tutor.unknown", name=name, folder=OWN)


def course() -> list[Exercise]:
    """The exercises of the course, in order."""
    exercises = map(from_course, course_files().values())
    return sorted(exercises, key=lambda exercise: (exercise.lesson, exercise.number))


@cache
def from_course(file: Path) -> Exercise:
    module = import_module(f"{__package__}.{COURSE.name}.{file.parent.name}.{file.stem}")
    return exercise_in(vars(module), file)


def from_file(file: Path) -> Exercise:
    """Read anew each time, so that a teacher sees an edit at once."""
    names = {"__name__": file.stem, "__file__": str(file)}
    text = read_text(file, MAX_BYTES, ExerciseError)
    try:
        exec(compile(text, str(file), "exec"), names)
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__)[1:2]]
        line = error.lineno if isinstance(error, SyntaxError) else lines[0] if lines else 1
        cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise ExerciseError("tutor.broken_file", file=file.name, line=line, cause=cause) from error
    return exercise_in(names, file)


def exercise_in(names: dict[str, Any], file: Path) -> Exercise:
    exercise = names.get("exercise")
    if not isinstance(exercise, Exercise):
        raise ExerciseError("tutor.no_exercise", file=file.name)
    exercise.name = file.stem.lower()
    return exercise
