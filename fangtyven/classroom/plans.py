"""Lesson plans and the routes through them. docs/plans.md describes the files."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from fangtyven.classroom.activities import activities
from fangtyven.scenes import reading
from fangtyven.text import pages, words
from fangtyven.tutor import library
from fangtyven.tutor.exercise import Exercise, code_in, in_language

FOLDER = Path(__file__).with_name("lessons")
ROUTES = "routes"  # the name of the sheet with the routes, and of its file


class Step(NamedTuple):
    minutes: int
    do: str
    say: str = ""


@dataclass(frozen=True)
class Plan:
    name: str  # of its file: "06", or "08-dice" for another version of lesson 8
    title: str
    aim: str
    notebook: str
    step: list[Step]
    extra: str
    prepare: str = ""
    answer: tuple[str, ...] = ()
    mistake: tuple[str, ...] = ()

    @property
    def lesson(self) -> int:
        return int(self.name[:2])

    @property
    def exercises(self) -> list[Exercise]:
        if not self.name.isdigit():
            return []
        return [exercise for exercise in library.course() if exercise.lesson == self.lesson]


class Answer(NamedTuple):
    heading: str
    stars: int
    solution: str
    mistake: str


def in_one_language(value: Any, lang: str) -> Any:
    """A teacher's own file may hold its words itself, in one language or several.

    >>> in_one_language({"say": [{"en": "Hi", "da": "Hej"}], "minutes": 5}, "da")
    {'say': ('Hej',), 'minutes': 5}
    """
    if isinstance(value, list):
        return tuple(in_one_language(each, lang) for each in value)
    if not isinstance(value, dict):
        return value
    if value.keys() & set(words.LANGUAGES):
        return reading.in_language(value, lang).strip()
    return {key: in_one_language(each, lang) for key, each in value.items()}


def read(file: Path, lang: str) -> dict[str, Any]:
    return dict(in_one_language(tomllib.loads(file.read_text(encoding="utf-8")), lang))


def names() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("[0-9]*.toml"))


def load(name: str, lang: str) -> Plan:
    record = read(FOLDER / f"{name}.toml", lang)
    if "title" not in record:
        record = with_words(name, lang, **record)
    return Plan(name, **{**record, "step": [Step(**step) for step in record["step"]]})


def with_words(name: str, lang: str, notebook: str, minutes: Sequence[int]) -> dict[str, Any]:
    """A plan whose words are in the language's folder."""
    texts = in_one_language(words.catalog(f"lessons/{name}", lang), lang)
    steps = [{"minutes": time, **texts["step"][str(n)]} for n, time in enumerate(minutes, 1)]
    return {**texts, "notebook": words.notebook(notebook, lang), "step": steps}


def number(name: str, lang: str) -> str:
    """
    >>> number("06", "en"), number("08-dice", "en")
    ('6', '8 (no code)')
    """
    lesson = int(name[:2])
    return str(lesson) if name.isdigit() else words.say("plan.no_code", lang, lesson=lesson)


def routes(lang: str) -> dict[str, Any]:
    own = read(FOLDER.with_name(f"{ROUTES}.toml"), lang)
    texts = words.catalog(f"lessons/{ROUTES}", lang)
    return {
        "route": [texts["route"].get(route.get("key"), {}) | route for route in own["route"]],
        "topics": texts["topics"] | own.get("topics", {}),
    }


def answer(exercise: Exercise, lang: str) -> Answer:
    """The solution with no comments or empty lines, and the tutor's words on the likeliest mistake."""
    lines = code_in(exercise.solution, lang).split("\n")
    solution = "\n".join(line for line in lines if line.strip() and not line.lstrip().startswith("# "))
    messages = (in_language(each.message, lang) for each in exercise.mistakes if each.message)
    # A message with a gap needs a pupil's run to fill it, so one without is preferred.
    mistake = min(messages, key=lambda message: bool(re.search(r"\{\w+\}", message)), default="")
    return Answer(
        exercise.heading(lang), exercise.difficulty, solution, re.sub(r"\{\w+\}", "…", mistake)
    )


def page(
    lang: str | None = None, chosen: Sequence[str] | None = None, with_answers: bool = True
) -> str:
    """A sheet for each of the chosen plans. With no choice: the routes, and then every plan."""
    lang = words.language(lang)
    return pages.page(
        "classroom/plans",
        lang,
        chosen=[ROUTES, *names()] if chosen is None else chosen,
        plans={name: load(name, lang) for name in names()},
        routes=routes(lang),
        with_answers=with_answers,
        titles={words.notebook(page, lang): title for page, title in activities(lang).items() if page},
        number=lambda name: number(name, lang),
        answer=lambda exercise: answer(exercise, lang),
    )
