"""Every sentence a user sees comes from here, in Danish or English.

The key "board.ragged" is the table [ragged] of locale/board.toml, with one entry a language.
"""

import os
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("da", "en")
LOCALE = Path(__file__).with_name("locale")


def language(lang: str | None = None) -> str:
    """The language asked for; else that of the notebook's folder; else the command's; else Danish."""
    if lang is None:
        hints = (Path.cwd().name, os.environ.get("FANGTYVEN_LANG"))
        return next((hint for hint in hints if hint in LANGUAGES), "da")
    if (code := str(lang).strip().lower()) not in LANGUAGES:
        raise SettingError("setting.language", value=lang)
    return code


@cache
def catalog(area: str) -> dict[str, Any]:
    return tomllib.loads((LOCALE / f"{area}.toml").read_text(encoding="utf-8"))


def say(key: str, lang: str | None = None, /, **facts: object) -> str:
    """The text for `key`, with the facts filled in. A pair of texts is one and many, chosen by `n`."""
    area, _, name = key.partition(".")
    text = catalog(area)[name][language(lang)]
    if isinstance(text, list):
        text = text[facts["n"] != 1]
    return str(text.format(**facts))


def number(value: float, lang: str | None = None, decimals: int = 0) -> str:
    """
    >>> number(12000.5, "da", 1), number(12000.5, "en", 1)
    ('12.000,5', '12,000.5')
    """
    text = f"{value:,.{decimals}f}"
    return text.translate(str.maketrans(",.", ".,")) if language(lang) == "da" else text


def kroner(amount: int, lang: str | None = None) -> str:
    return f"{number(amount, lang)}\N{NO-BREAK SPACE}kr"


def name_of(who: str, lang: str | None = None, names: Mapping[str, str] | None = None) -> str:
    """What to call a player or a piece: the name given at the table, or else "thief 2"."""
    if names and names.get(who):
        return names[who]
    role = who.rstrip("0123456789")
    return say(f"game.{role}", lang, number=who.removeprefix(role))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class UserError(Exception):
    """A mistake that the user can put right. A notebook shows its message, with no traceback."""

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts

    def text(self, lang: str | None = None) -> str:
        facts = {
            name: fact.text(lang) if isinstance(fact, UserError) else fact
            for name, fact in self.facts.items()
        }
        return say(self.key, lang, **facts)

    def __str__(self) -> str:
        return self.text()

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class SettingError(UserError, ValueError):
    """An argument that makes no sense, such as nine thieves."""


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """`value`, if it is a whole number in the range; else an error that names the argument."""
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise SettingError("setting.range", name=name, value=value, least=least, most=most)
    return value
