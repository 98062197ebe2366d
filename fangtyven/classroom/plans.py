"""Lesson plans and the routes through them. docs/plans.md describes the files."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from fangtyven.words import LANGUAGES

FOLDER = Path(__file__).with_name("lessons")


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


def in_one_language(value: Any, lang: str) -> Any:
    """
    >>> in_one_language({"say": [{"en": "Hi", "da": "Hej"}], "minutes": 5}, "da")
    {'say': ('Hej',), 'minutes': 5}
    """
    if isinstance(value, list):
        return tuple(in_one_language(each, lang) for each in value)
    if not isinstance(value, dict):
        return value
    if value.keys() & set(LANGUAGES):
        return value[lang].strip()
    return {key: in_one_language(each, lang) for key, each in value.items()}


def read(file: Path, lang: str) -> dict[str, Any]:
    return dict(in_one_language(tomllib.loads(file.read_text(encoding="utf-8")), lang))


def names() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("[0-9]*.toml"))


def load(name: str, lang: str) -> Plan:
    record = read(FOLDER / f"{name}.toml", lang)
    return Plan(name, **{**record, "step": [Step(**step) for step in record["step"]]})
