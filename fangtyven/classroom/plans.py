"""Lesson plans and the routes through them. docs/plans.md describes the files."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from fangtyven.chance.lessons import filled
from fangtyven.scenes import reading
from fangtyven.text import pages, register, words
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
    name: str  # of its file: "06" for a Python lesson, or any other, such as "chance-bank"
    title: str
    aim: str
    notebook: str
    step: list[Step]
    extra: str
    prepare: str = ""
    answer: tuple[str, ...] = ()
    mistake: tuple[str, ...] = ()

    @property
    def exercises(self) -> list[Exercise]:
        if not self.name.isdigit():
            return [each for each in library.missions() if each.page.endswith(f"/{self.name}")]
        return [exercise for exercise in library.course() if exercise.lesson == int(self.name)]

    def label(self, lang: str) -> str:
        """
        >>> load("00", "en").label("en"), load("08-dice", "en").label("en")
        ('Lesson 0', 'Chance 2')
        """
        if self.name.isdigit():
            return words.say("link.nth_python", lang, n=int(self.name))
        own = (page for page in register.PAGES if words.notebook(page.name, lang) == self.notebook)
        return next((page.label(lang) for page in own), "")

    def heading(self, lang: str) -> str:
        return ": ".join(filter(None, (self.label(lang), self.title)))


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
    """The Python lessons by number, and then the others in the order of their pages."""
    order = {page.name: at for at, page in enumerate(register.PAGES)}

    def place(file: Path) -> tuple[int, str]:
        notebook = read(file, words.FALLBACK)["notebook"]
        return -1 if file.stem.isdigit() else order.get(notebook, len(order)), file.stem

    return [file.stem for file in sorted(FOLDER.glob("[!.]*.toml"), key=place)]


def load(name: str, lang: str) -> Plan:
    record = read(FOLDER / f"{name}.toml", lang)
    if "title" not in record:
        record = with_words(name, lang, **record)
    return Plan(name, **{**record, "step": [Step(**step) for step in record["step"]]})


def with_words(name: str, lang: str, notebook: str, minutes: Sequence[int]) -> dict[str, Any]:
    """A plan whose words are in the language's folder."""
    texts = in_one_language(words.catalog(f"lessons/{name}", lang), lang)
    steps = [{"minutes": time, **texts["step"][str(n)]} for n, time in enumerate(minutes, 1)]
    texts["answer"] = tuple(filled(text, lang) for text in texts.get("answer", ()))
    return {**texts, "notebook": words.notebook(notebook, lang), "step": steps}


def whole(route: dict[str, Any]) -> dict[str, Any]:
    """A teacher's own route may be just a list of `lessons`."""
    return route | {
        "lessons": route.get("lessons") or (route["first"], *route["unit"], route["project"])
    }


def routes(lang: str) -> dict[str, Any]:
    own = read(FOLDER.with_name(f"{ROUTES}.toml"), lang)
    texts = words.catalog(f"lessons/{ROUTES}", lang)
    return {
        "route": [texts["route"].get(route.get("key"), {}) | whole(route) for route in own["route"]],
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
        titles={
            words.notebook(page, lang): title for page, title in register.headings(lang).items() if page
        },
        answer=lambda exercise: answer(exercise, lang),
    )
