"""A pupil's variables at one moment, kept so that what the code does next cannot change them."""

import sys
from collections import deque
from collections.abc import Container
from contextlib import suppress
from copy import copy
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from fangtyven.guard.showing import shown

BRACKETS: dict[type, str] = {list: "[]", deque: "[]", set: "{}", dict: "{}"}
FIRST, LAST, LONGEST = 4, 8, 70  # items shown of a long list, and characters of each
MOST_ITEMS, MOST_BYTES, MOST_VARIABLES = 1000, 50_000, 24


class Variable(NamedTuple):
    text: str
    value: Any  # None if it is too large to keep for every step

    @staticmethod
    def of(value: Any) -> "Variable":
        return Variable(written(value), copied(value))

    def differs_from(self, other: "Variable | None") -> bool:
        if other is None or other.text != self.text:
            return True
        with suppress(Exception):  # not every value can be compared
            return type(self.value) in BRACKETS and bool(self.value != other.value)
        return False


def variables_in(frame: FrameType, hidden: Container[str]) -> dict[str, Variable]:
    """Those that the frame can see, but no functions or modules, and none of the cell's `hidden`."""
    names = {name: value for name, value in frame.f_globals.items() if name not in hidden}
    if frame.f_locals is not frame.f_globals:
        names |= dict(frame.f_locals)
    kept = [
        (name, value)
        for name, value in names.items()
        if name.isidentifier() and not name.startswith("__")
        if not callable(value) and not isinstance(value, ModuleType)
    ]
    return {name: Variable.of(value) for name, value in kept[-MOST_VARIABLES:]}


def copied(value: Any) -> Any:
    if sys.getsizeof(value, 0) > MOST_BYTES:
        return None
    if type(value) not in BRACKETS:
        return value
    items = value.values() if type(value) is dict else value
    return copy(value) if sum(sys.getsizeof(item, 0) for item in items) <= MOST_BYTES else None


def written(value: Any) -> str:
    """A list or a dictionary grows at its end, so that is always shown.

    >>> written(list(range(100))), written({"b": 1, "a": {2}})
    ('[0, 1, 2, 3, ..., 92, 93, 94, 95, 96, 97, 98, 99]', '{"b": 1, "a": {2}}')
    """
    if type(value) not in BRACKETS or not value:
        return shown(value)

    def item(key: Any) -> str:
        text = f"{shown(key)}: {shown(value[key])}" if type(value) is dict else shown(key)
        return text if len(text) <= LONGEST else f"{text[:LONGEST]}..."

    keys = sorted(value, key=shown) if type(value) is set and len(value) <= MOST_ITEMS else list(value)
    if len(keys) > FIRST + LAST:
        items = [*map(item, keys[:FIRST]), "...", *map(item, keys[-LAST:])]
    else:
        items = [*map(item, keys)]
    return ", ".join(items).join(BRACKETS[type(value)])
