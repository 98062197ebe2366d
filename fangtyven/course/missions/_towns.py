"""What the missions share: a map with its pieces on it, and ways to tell what went wrong."""

import ast
import re
from collections.abc import Callable, Iterable
from textwrap import dedent
from typing import Any

from fangtyven.model.board import square_at
from fangtyven.model.state import State
from fangtyven.scenes.positions import position
from fangtyven.tutor import Run, syntax
from fangtyven.tutor.missions import names

PIECES = {"t": "thief1", "u": "thief2", "1": "officer1", "2": "officer2", "3": "officer3", "c": "car"}


def town(drawing: str | Iterable[str], turn: str = "thief1", **facts: Any) -> State:
    """A sign from `PIECES` is a street with that piece on it.

    Unless `pieces` places them, the car is in the station, a thief at home, and an officer left out.

    >>> state = town("P.1.tH")
    >>> state.square_of("thief1"), state.square_of("officer1"), state.square_of("car")
    ('e1', 'c1', 'a1')
    """
    rows = dedent(drawing).split() if isinstance(drawing, str) else list(drawing)
    signs = {sign: square_at(x, y) for y, row in enumerate(rows[::-1]) for x, sign in enumerate(row)}
    pieces = {"car": signs["P"]} | {PIECES[sign]: signs[sign] for sign in PIECES if sign in signs}
    pieces = dict.fromkeys(("officer1", "officer2"), "out") | pieces
    streets = [re.sub(f"[{''.join(PIECES)}]", ".", row) for row in rows]
    return position(streets, pieces | facts.pop("pieces", {}), turn=turn, **facts)


def built(width: int, height: int, signs: dict[tuple[int, int], str]) -> list[str]:
    """A map that has houses wherever there is no sign.

    >>> built(3, 2, {(0, 0): "P", (1, 0): "."})
    ['###', 'P.#']
    """
    return ["".join(signs.get((x, y), "#") for x in range(width)) for y in reversed(range(height))]


def refused(*kinds: str) -> Callable[[Run], object]:
    return lambda run: run.trip.refusal and run.trip.refusal.kind in kinds


def ended(run: Run, *kinds: str) -> bool:
    return bool(run.problem and run.problem.kind in kinds)


def says(run: Run, pattern: str) -> bool:
    """Whether the pattern is in the code, in whichever language that is."""
    code = re.sub(r"\w+", lambda word: names.english(word[0]), syntax.masked(run.source))
    return bool(re.search(pattern, code, re.DOTALL))


def has(run: Run, *kinds: type[ast.AST]) -> bool:
    return any(isinstance(node, kinds) for node in syntax.nodes_in(run.source))
