"""Reading a scene's arguments as a teacher types them."""

import difflib
import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from fangtyven.model.board import WITH_LOOT, Board
from fangtyven.model.errors import UserError, whole_number
from fangtyven.rules.walking import PIPS
from fangtyven.storage import boardfile
from fangtyven.text import words

USUAL_LOOT = 5000
MOST_MONEY = 1_000_000
LONGEST_LIST = 200

Text = str | Mapping[str, str]  # one text, or one for each language


class SceneError(UserError, ValueError):
    """A scene that cannot be: the message names the argument or the rule that it breaks."""


def one_of(name: str, value: object, known: Collection[str]) -> str:
    """
    >>> one_of("pieces", "Tyv 1", ["thief1", "car"])
    'thief1'
    """
    word = "".join(str(value).lower().split())
    role = word.rstrip("0123456789")
    word = words.typed("pieces").get(role, role) + word.removeprefix(role)
    if word not in known:
        raise SceneError("setting.choice", name=name, value=value, known=", ".join(known))
    return word


def only(arguments: Mapping[str, object], known: Collection[str]) -> None:
    for name in arguments:
        if name not in known:
            nearest = difflib.get_close_matches(str(name), known, n=1, cutoff=0)[0]
            raise SceneError("position.argument", name=name, nearest=nearest)


def table(name: str, value: object, example: str) -> Mapping[Any, Any]:
    if value is not None and not isinstance(value, Mapping):
        raise SceneError("position.table", name=name, example=example)
    return value or {}


def listed(name: str, value: object) -> list[Any]:
    """A list, also from one value alone or from a text with commas.

    >>> listed("moves", "roll 3, pass"), listed("dice", 4), listed("dice", None)
    (['roll 3', 'pass'], [4], [])
    """
    if isinstance(value, str):
        value = [part.strip() for part in re.split(r"[,;\n]", value) if part.strip()]
    elif not isinstance(value, list | tuple | range):
        value = [] if value is None else sorted(value, key=str) if isinstance(value, set) else [value]
    if len(value) > LONGEST_LIST:
        raise SceneError("position.too_many", name=name, most=LONGEST_LIST)
    return list(value)


def read_dice(dice: object) -> tuple[int, ...]:
    typed = listed("dice", ",".join(dice.split()) if isinstance(dice, str) else dice)
    pips = [int(die) if str(die) in map(str, PIPS) else die for die in typed]
    return tuple(whole_number("dice", die, PIPS[0], PIPS[-1]) for die in pips)


def kroner(name: str, amount: object) -> int:
    # 5.000, typed the Danish way, arrives here as 5.0.
    if type(amount) is not int or amount % 1000 or not 0 <= amount <= MOST_MONEY:
        raise SceneError("position.money", name=name, value=amount, most=MOST_MONEY)
    return amount


def in_language(text: Text | None, lang: str) -> str:
    if isinstance(text, Mapping):
        text = text.get(lang) or text.get(words.FALLBACK) or next(iter(text.values()), "")
    return str(text or "")


def read_town(town: object, loot: object = None, trams: object = None) -> Board:
    """A board, a town's name, a board file, the text of one, or just a map."""
    if isinstance(town, list | tuple):
        town = "\n".join(map(str, town))
    if isinstance(town, str) and "=" not in town and re.search(r"\n|^[#.PHBOAGTSF]+$", town):
        return from_map(town, loot, trams)
    if loot or trams:
        raise SceneError("position.not_a_map")
    if isinstance(town, str) and "\n" in town:
        return Board.parse(town)
    if isinstance(town, str | Path):
        return Board.load(town)
    if not isinstance(town, Board):
        raise SceneError("position.town")
    return town


def from_map(text: str, loot: object, trams: object) -> Board:
    def toml(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, default=str)

    sketch = Board("", boardfile.read_map(text), {}, (), "")
    sums = dict.fromkeys(sketch.squares(*WITH_LOOT), USUAL_LOOT)
    for square, amount in table("loot", loot, '{"e2": 8000}').items():
        sums[boardfile.read_square(sketch, square)] = kroner("loot", amount)
    lines = ['name = "Scene"', 'map = """', *sketch.rows, '"""', "[loot]"]
    lines += [f"{square} = {amount}" for square, amount in sums.items()]
    example = '{"red": {"route": ["b2", "f2"], "stops": ["b2"]}}'
    for name, line in table("trams", trams, example).items():
        lines += ["[[tram]]", f"name = {toml(str(name))}"]
        for key, squares in table("trams", line, example).items():
            lines.append(f"{toml(str(key))} = {toml(list(map(str, listed('trams', squares))))}")
    return Board.parse("\n".join(lines))
