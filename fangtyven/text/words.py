"""Every sentence a user sees comes from here. A language is a folder beside this file.

The key "board.ragged" is `ragged` in that folder's board.toml. What it lacks is said in English.
"""

import os
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from fangtyven.model.errors import SettingError, UserError

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(file.parent.name for file in FOLDER.glob("*/language.toml")))
DEFAULT, FALLBACK = "da", "en"


def language(lang: str | None = None) -> str:
    """The language asked for; else that of the notebook's folder; else the command's; else Danish."""
    if lang is None:
        hints = (Path.cwd().name, os.environ.get("FANGTYVEN_LANG"))
        return next((hint for hint in hints if hint in LANGUAGES), DEFAULT)
    if (code := str(lang).strip().lower()) not in LANGUAGES:
        raise SettingError("setting.language", value=lang, known=", ".join(LANGUAGES))
    return code


@cache
def catalog(area: str, lang: str = FALLBACK) -> dict[str, Any]:
    """The texts of one file, such as "board" or "course/reward"."""
    file = FOLDER / lang / f"{area}.toml"
    if lang == FALLBACK:
        return tomllib.loads(file.read_text(encoding="utf-8"))
    own = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.exists() else {}
    return dict(over(catalog(area), own))


def over(under: Any, texts: Any) -> Any:
    """A table that is half translated keeps its other half."""
    if isinstance(under, dict) and isinstance(texts, dict):
        return under | {key: over(under.get(key), text) for key, text in texts.items()}
    return texts


@cache
def typed(kind: str) -> dict[str, str]:
    """What a user's word means in English, whichever language it is from.

    >>> typed("pieces")["politibil"]
    'car'
    """
    entries = (entry for lang in LANGUAGES for entry in catalog(f"typed/{kind}", lang).items())
    pairs = ((word.strip().lower(), key) for key, text in entries for word in text.split(","))
    return {word: key for word, key in pairs if word != key.lower()}


def say(key: str, lang: str | None = None, /, **facts: object) -> str:
    """The text for `key`, with the facts filled in. A pair of texts is one and many, chosen by `n`."""
    area, _, name = key.partition(".")
    text = catalog(area, language(lang))[name]
    if isinstance(text, list):
        text = text[facts["n"] != 1]
    return str(text.format(**facts))


def number(value: float, lang: str | None = None, decimals: int = 0) -> str:
    """
    >>> number(12000.5, "da", 1), number(12000.5, "en", 1)
    ('12.000,5', '12,000.5')
    """
    text = f"{value:,.{decimals}f}"
    signs = catalog("language", language(lang))
    return text.translate({ord(","): signs["thousands"], ord("."): signs["decimal"]})


def kroner(amount: int, lang: str | None = None) -> str:
    return f"{number(amount, lang)}\N{NO-BREAK SPACE}kr"


def name_of(who: str, lang: str | None = None, names: Mapping[str, str] | None = None) -> str:
    """What to call a player or a piece: the name given at the table, or else "thief 2"."""
    if names and names.get(who):
        return names[who]
    role = who.rstrip("0123456789")
    return say(f"game.{role}", lang, number=who.removeprefix(role))


def notebook(name: str, lang: str) -> str:
    """Where a notebook lies in the work folder.

    >>> notebook("exercises/06-reward", "da")
    'exercises/da/06-dusoeren.ipynb'
    """
    part, _, stem = name.partition("/")
    return f"{part}/{lang}/{catalog('notebook', lang).get(stem, stem)}.ipynb"


def alphabetical(text: str, lang: str | None = None) -> str:
    """A key to sort by.

    >>> sorted(["Åse", "Øjvind", "Émil", "Frida"], key=alphabetical)
    ['Émil', 'Frida', 'Øjvind', 'Åse']
    """
    groups = enumerate(say("language.alphabet", lang).split(), ord("a"))
    return text.casefold().translate({ord(letter): at for at, group in groups for letter in group})


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def explain(error: UserError, lang: str | None) -> str:
    """An error's sentence. A fact that has a sentence of its own, such as a cause, is said too."""
    facts = {
        name: own(lang) if callable(own := getattr(fact, "text", None)) else fact
        for name, fact in error.facts.items()
    }
    return say(error.key, lang, **facts)
