"""The words of a mission's code. Those of every language work everywhere."""

import re
from collections.abc import Mapping
from functools import cache

from fangtyven.text import words

WAYS = {"right": (1, 0), "left": (-1, 0), "up": (0, 1), "down": (0, -1)}
ORDERS = (*WAYS, "ride", "buy", "roll")
QUESTIONS = ("free", "home", "in_jail")
COMMANDS = (*ORDERS, *QUESTIONS)
ARGUMENTS = {**dict.fromkeys(WAYS, "2"), "ride": '"e3"', "buy": '"boat"', "free": '"right"'}


def translated(code: str, lang: str) -> str:
    """
    >>> translated('right(2); buy("boat")  # {right}', "da")
    'højre(2); køb("båd")  # {right}'
    """
    own = words.catalog("typed/missions", lang)
    return re.sub(r"(?<![\w{])\w+", lambda word: str(own.get(word[0], word[0])), code)


def english(word: str) -> str:
    return words.typed("missions").get(word, word)


@cache
def spellings(*names: str) -> Mapping[str, str]:
    """Each way to write these names, and the name that it stands for."""
    return {translated(name, lang): name for name in names for lang in words.LANGUAGES}


def example(command: str, lang: str) -> str:
    """
    >>> example("left", "da"), example("home", "en")
    ('venstre(2)', 'home()')
    """
    return translated(f"{command}({ARGUMENTS.get(command, '')})", lang)
