"""Finding exercises: those of the course, and a teacher's own in the work folder."""

import difflib
import re
import traceback
import unicodedata
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from fangtyven.storage import inventions
from fangtyven.storage.files import read_text, saved_folder
from fangtyven.text.words import catalog, language, say
from fangtyven.tutor.exercise import Exercise, ExerciseError, Phrase, in_language
from fangtyven.tutor.missions.mission import Mission
from fangtyven.tutor.sources import SOURCE

COURSE = Path(__file__).parent.with_name("course")
MISSIONS = COURSE / "missions"
OWN = "my-exercises"
MAX_BYTES = 200_000
HINTS = 3


def name_of(typed: str) -> str:
    """One spelling, since macOS stores the å of a file's name as two signs."""
    return unicodedata.normalize("NFC", typed).strip().lower()


@cache
def course_files() -> dict[str, Path]:
    return {file.stem: file for file in sorted(COURSE.glob("*/[!_.]*.py"))}


def own_files() -> dict[str, Path]:
    """Files in `my-exercises`, in the work folder or beside the notebook."""
    folders = saved_folder().parent / OWN, Path.cwd() / OWN
    files = [file for folder in folders for file in sorted(folder.glob("[!_.]*.py"))]
    return {name_of(file.stem): file for file in files}


def load(name: str) -> Exercise:
    """The exercise with this name. Raises `ExerciseError`, with the nearest name."""
    name = name_of(str(name))
    if not name:
        raise ExerciseError("tutor.no_name")
    if file := course_files().get(name):
        return from_course(file)
    if file := own_files().get(name):
        return from_file(file)
    for near in difflib.get_close_matches(name, [*course_files(), *own_files()], 1):
        raise ExerciseError("tutor.unknown_near", name=name, near=near)
    raise ExerciseError("tutor.unknown", name=name, folder=OWN)


def course() -> list[Exercise]:
    """The exercises of the lessons, in order."""
    exercises = (from_course(file) for file in course_files().values() if file.parent != MISSIONS)
    return sorted(exercises, key=lambda exercise: (exercise.lesson, exercise.number))


def missions() -> list[Mission]:
    found = (from_course(file) for file in course_files().values() if file.parent == MISSIONS)
    return sorted((each for each in found if isinstance(each, Mission)), key=lambda each: each.number)


def own() -> list[Exercise]:
    """The teacher's own exercises. A broken one is left out; it explains itself when it is run."""
    exercises = []
    for name in own_files().keys() - course_files().keys():
        with suppress(ExerciseError):
            exercises.append(load(name))
    return sorted(exercises, key=lambda exercise: (exercise.number, exercise.name))


def heading_of(name: str, lang: str) -> str:
    """What to call an exercise that a stored file names. It runs no file outside the course."""
    if name in inventions.ANSWERS:
        return say(inventions.ANSWERS[name], lang)
    file = course_files().get(name)
    return from_course(file).heading(lang) if file else name


def mistake_name(exercise: str, kind: str, lang: str | None = None) -> str:
    """What to call a kind of mistake from a hand-in file. It runs no file outside the course."""
    lang = language(lang)
    if kind in catalog("mistake_name"):
        return say(f"mistake_name.{kind}", lang)
    if file := course_files().get(exercise):
        for mistake in from_course(file).mistakes:
            if mistake.kind == kind and mistake.message:
                message = " ".join(in_language(mistake.message, lang).split())
                return re.sub(r"\{\w+\}", "…", message).replace("`", "")
    return kind.replace("_", " ")


@cache
def from_course(file: Path) -> Exercise:
    """Its lesson is its folder, and its words are in text/<language>/course/."""
    name, folder = file.stem, file.parent.name
    exercise = exercise_in(vars(import_module(f"fangtyven.{COURSE.name}.{folder}.{name}")), file)
    exercise.lesson = 0 if file.parent == MISSIONS else int(folder.removeprefix("lesson"))
    exercise.title = Phrase(f"_titles.{name}")  # together, so that listing the course reads one file
    exercise.task, exercise.praise = Phrase(f"{name}.task"), Phrase(f"{name}.praise")
    exercise.explanation = Phrase(f"{name}.explanation")
    exercise.hints = [Phrase(f"{name}.hints.{n}") for n in range(HINTS)]
    exercise.mistakes = [
        each._replace(message=Phrase(f"{name}.mistakes.{each.kind}")) if each.message == "" else each
        for each in exercise.mistakes
    ]
    return exercise


def from_file(file: Path) -> Exercise:
    """Read anew each time, so that a teacher sees an edit at once."""
    text = read_text(file, MAX_BYTES, ExerciseError)
    names = {"__name__": file.stem, "__file__": str(file), SOURCE: text}
    try:
        exec(compile(text, str(file), "exec"), names)
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__)[1:2]]
        line = error.lineno if isinstance(error, SyntaxError) else lines[0] if lines else 1
        cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise ExerciseError("tutor.broken_file", file=file.name, line=line, cause=cause) from error
    exercise = exercise_in(names, file)
    for field in "title", "task", "hints":
        if getattr(exercise, field) is getattr(Exercise, field):
            raise ExerciseError("tutor.no_field", file=file.name, field=field)
    return exercise


def exercise_in(names: dict[str, Any], file: Path) -> Exercise:
    exercise = names.get("exercise")
    if not isinstance(exercise, Exercise):
        raise ExerciseError("tutor.no_exercise", file=file.name)
    exercise.name = name_of(file.stem)
    return exercise
