"""The rules in words. The texts are in text/*/rule.toml.

Each part of a rule has a mark: P is published, R is our ruling, and H is a house rule.
"""

import re

from fangtyven.model.errors import SettingError
from fangtyven.text import words

MARKS = ("P", "R", "H")
NUMBERS = tuple(key for key in words.catalog("rule") if re.fullmatch(r"\d+\.\d+", key))
CHAPTERS = tuple(int(key) for key in words.catalog("rule") if key.isdigit())


def known(number: object) -> str:
    """A rule's number, however it was typed.

    >>> known(6.5), known(" 10,2 ")
    ('6.5', '10.2')
    """
    tidy = str(number).strip().replace(",", ".")
    if tidy not in NUMBERS:
        raise SettingError("rule.unknown", value=tidy[:40], first=NUMBERS[0], last=NUMBERS[-1])
    return tidy


def numbers_in(chapter: int) -> tuple[str, ...]:
    """
    >>> numbers_in(4)
    ('4.1', '4.2', '4.3')
    """
    return tuple(number for number in NUMBERS if number.startswith(f"{chapter}."))


def chapter_title(chapter: int | str, lang: str | None = None) -> str:
    return words.say(f"rule.{chapter}", lang)


def title(number: str, lang: str | None = None) -> str:
    """
    >>> title("6.5", "en")
    'The reward'
    """
    return words.say(f"rule.{known(number)}", lang)


def parts(number: str, lang: str | None = None) -> list[tuple[str, str]]:
    """The rule's text, as (mark, text) for each part."""
    keys = {mark: f"{known(number)} {mark}" for mark in MARKS}
    texts = words.catalog("rule")
    return [(mark, words.say(f"rule.{key}", lang)) for mark, key in keys.items() if key in texts]


def mark_label(mark: str, lang: str | None = None) -> str:
    """
    >>> mark_label("R", "en")
    'Our ruling'
    """
    return words.say(f"rule.mark {mark}", lang)


def mark_meaning(mark: str, lang: str | None = None) -> str:
    return words.say(f"rule.about {mark}", lang)
