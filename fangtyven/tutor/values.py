"""Comparing, copying and showing the values that pupils' code works with."""

import math
from collections import deque
from collections.abc import Iterator, Mapping, Set, ValuesView
from itertools import islice
from numbers import Number
from typing import Any

from fangtyven.guard.showing import shown as shown
from fangtyven.tutor.exercise import Problem


def fresh(value: Any) -> Any:
    """A copy that the pupil's code may change. Boards and positions cannot change, and are shared."""
    if type(value) is dict:
        return {key: fresh(each) for key, each in value.items()}
    if type(value) in (list, tuple, set, deque):
        return type(value)(map(fresh, value))
    return value


def plain(value: Any, most: int) -> Any:
    """A copy of an answer in the types of the lessons, whatever it was worked out with.

    >>> from fractions import Fraction
    >>> plain({"a": (Fraction(1, 2), Fraction(6, 2)), "b": range(2)}, most=100)
    {'a': (0.5, 3), 'b': [0, 1]}
    """
    if isinstance(value, int | str | type) or type(value) is float:
        return value
    if hasattr(value, "tolist"):  # numpy's numbers and arrays
        return value.tolist()
    if isinstance(value, Number) and not isinstance(value, complex):
        number = float(value)  # type: ignore[arg-type]
        return int(number) if number.is_integer() else number
    if isinstance(value, dict):
        return {plain(key, most): plain(each, most) for key, each in value.items()}
    if isinstance(value, Iterator | range | ValuesView):
        value = list(islice(value, most))
        if len(value) == most:
            raise Problem("endless_loop")
    if type(value) in (list, tuple, set, deque):
        return type(value)(plain(each, most) for each in value)
    return value


def sort_of(value: object) -> str:
    """What a pupil would call this type. Tuples count as lists, and 3.0 as 3."""
    sorts: dict[str, Any] = {
        "nothing": type(None),
        "truth": bool,
        "number": int | float,
        "text": str,
        "list": list | tuple | deque,
        "set": Set,
        "dictionary": Mapping,
    }
    found = (sort for sort, types in sorts.items() if isinstance(value, types))
    return next(found, "function" if callable(value) else "other")


def same(got: Any, wanted: Any, tolerance: float = 1e-9) -> bool:
    """
    >>> same([3000.0, "a1"], (3000, "a1")), same(1, True), same(0.52, 0.5, tolerance=0.03)
    (True, False, True)
    """
    sort = sort_of(wanted)
    if sort_of(got) != sort:
        return False
    if sort == "number":
        try:
            return math.isclose(got, wanted, rel_tol=1e-12, abs_tol=tolerance)
        except OverflowError:
            return bool(got == wanted)
    if sort == "list":
        return len(got) == len(wanted) and all(
            same(one, other, tolerance) for one, other in zip(got, wanted, strict=True)
        )
    if sort == "dictionary":
        return set(got) == set(wanted) and all(same(got[key], wanted[key], tolerance) for key in wanted)
    return (got == wanted) is True


def lines_of(printed: str) -> list[str]:
    """Printed text as lines. Blank lines and the amount of space make no difference."""
    return [" ".join(line.split()) for line in printed.splitlines() if line.strip()]
