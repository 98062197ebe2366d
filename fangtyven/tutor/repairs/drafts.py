"""A pupil's code as something to edit, and one possible repair of it."""

import ast
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from fangtyven.text.words import FALLBACK
from fangtyven.tutor.exercise import Exercise, Problem, code_in
from fangtyven.tutor.missions.mission import Mission
from fangtyven.tutor.syntax import masked

# How much doubt there is about a repair. The more, the more it must achieve: see `search.convincing`.
# Decimals only set the order within a level.
SURE = 1  # what was typed can hardly mean anything else
LIKELY = 2  # one of a few readings
GUESS = 3  # any small change of the typing
NUDGE = 5  # a small change of the logic
MOST_PLACES = 30


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def edited(source: str, edits: Iterable[Edit]) -> str:
    for start, end, text in sorted(edits, reverse=True):
        source = source[:start] + text + source[end:]
    return source


class Repair(NamedTuple):
    kind: str
    doubt: float
    source: str
    line: int
    edits: Sequence[Edit]
    facts: dict[str, Any]
    habit: Sequence[Edit] = ()  # the same slip in other places: mended in the trial, but not named

    @property
    def tried(self) -> str:
        return edited(self.source, [*self.edits, *self.habit])

    def problem(self) -> Problem:
        start, end, text = self.edits[0]
        facts = {"typed": self.source[start:end].strip().replace("`", "\xb4"), "right": text.strip()}
        repaired = edited(self.source, self.edits)
        return Problem(self.kind, **facts | {"line": self.line, "repaired": repaired} | self.facts)


class Rule(NamedTuple):
    """Where the pattern, or its one group, fits the masked code, try this in its place."""

    kind: str
    doubt: float
    pattern: str
    right: str | Callable[[str], str]
    shown: bool = False  # whether it takes the whole repaired line to say where


class Lexicon(NamedTuple):
    """The words that an exercise gives a meaning."""

    inputs: Sequence[str] = ()
    tools: Sequence[str] = ()
    wanted: Sequence[str] = ()  # the answer's variables, or its function
    usual: Sequence[str] = ()  # the names in its starter and its solution
    texts: Sequence[str] = ()
    commands: Sequence[str] = ()  # of a mission


@lru_cache(maxsize=100)
def lexicon_of(exercise: Exercise) -> Lexicon:
    code = "\n".join(code_in(each, FALLBACK) for each in (exercise.starter, exercise.solution))
    results = [exercise.result] if isinstance(exercise.result, str) else exercise.result
    wanted = [name for name in (getattr(exercise, "function", ""), *results) if name.isidentifier()]
    texts = re.findall(r"""["']([\w ]+)["']""", code + repr(exercise.all_cases[:20]))
    usual = sorted(set(re.findall(r"\b[^\W\d_]\w*", masked(code))))
    commands = list(exercise.tools) if isinstance(exercise, Mission) else []
    return Lexicon(exercise.inputs, list(exercise.tools), wanted, usual, sorted(set(texts)), commands)


class Draft:
    def __init__(self, source: str, lexicon: Lexicon) -> None:
        self.source, self.lexicon, self.bare = source, lexicon, masked(source)
        self.lines = self.bare.split("\n")
        self.starts = [0, *(found.end() for found in re.finditer("\n", source))]

    def line_at(self, place: int) -> int:
        return bisect_right(self.starts, place)

    def depth(self, line: int) -> int:
        return len(self.lines[line - 1]) - len(self.lines[line - 1].lstrip(" \t"))

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        def place(line: int, column: int) -> int:  # the tree counts columns in bytes
            start = self.starts[line - 1]
            return start + len(self.source[start : start + column].encode()[:column].decode())

        end = place(node.end_lineno or 0, node.end_col_offset or 0)
        return place(node.lineno, node.col_offset), end

    def text(self, node: ast.expr | ast.stmt) -> str:
        return self.source[slice(*self.span(node))]

    def places(self, pattern: str, line: int = 0, raw: bool = False) -> list[tuple[int, int]]:
        """Where the pattern fits, in this line or in any. Only `raw` looks into texts."""
        start = self.starts[line - 1] if line else 0
        end = start + len(self.lines[line - 1]) if line else len(self.source)
        fits = re.compile(pattern, re.MULTILINE).finditer(self.source if raw else self.bare, start, end)
        return [found.span(found.lastindex or 0) for found in fits][:MOST_PLACES]

    def put(self, kind: str, doubt: float, *edits: tuple[int, int, str], **facts: Any) -> Repair:
        made = [Edit(*edit) for edit in edits]
        return Repair(kind, doubt, self.source, self.line_at(made[0].start), made, facts)

    def each(self, repairs: Sequence[Repair]) -> Iterator[Repair]:
        """Each alone, and then all at once, since a habit shows more than once."""
        yield from repairs
        if rest := [edit for repair in repairs[1:] for edit in repair.edits]:
            yield repairs[0]._replace(doubt=repairs[0].doubt + 0.05, habit=rest)

    def by_rules(self, rules: Iterable[Rule], line: int = 0) -> Iterator[Repair]:
        for kind, doubt, pattern, right, shown in rules:
            repairs = []
            for start, end in self.places(pattern, line):
                text = right if isinstance(right, str) else right(self.source[start:end])
                repairs.append(self.put(kind, doubt, (start, end, text), shown=shown))
            yield from self.each(repairs)

    def moved(self, kind: str, doubt: float, first: int, last: int, depth: int) -> Repair:
        """These lines, indented so that the first has this depth."""
        has = self.depth(first)
        edits = [
            (start, start + self.depth(line), " " * max(0, self.depth(line) + depth - has))
            for line, start in enumerate(self.starts[first - 1 : last], first)
            if self.lines[line - 1].strip()
        ]
        kind = kind if first == last else "indent_block"
        return self.put(kind, doubt, *edits, n=depth, has=has, last=last)
