"""A crash, explained from what was there: the piece of the line that failed, and its values."""

import ast
import builtins
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from types import ModuleType, TracebackType
from typing import Any

from fangtyven.guard import FILE, crashes
from fangtyven.model.errors import UserError
from fangtyven.text.words import say
from fangtyven.tutor.exercise import Problem
from fangtyven.tutor.syntax import bound_names, nodes_in
from fangtyven.tutor.values import shown, sort_of

IMPORTS = {
    "random": "import random",
    "math": "import math",
    "statistics": "import statistics",
    "ft": "import fangtyven as ft",
    "deque": "from collections import deque",
    "Counter": "from collections import Counter",
    **{name: f"from random import {name}" for name in ("randint", "choice")},
    **{name: f"from math import {name}" for name in ("ceil", "floor", "sqrt")},
}
CAUSES = ("name_hides", "set_outside", "item_as_index", "list_plus")  # the other kinds are symptoms
UNKNOWN = object()  # a value that cannot be seen without running code
LONGEST = 60  # characters of a piece of code or a value, in a sentence


def steps_of(error: BaseException) -> Iterator[TracebackType]:
    step = error.__traceback__
    while step:
        yield step
        step = step.tb_next


def explain(error: BaseException, source: str, tools: Collection[str], lang: str) -> Problem:
    """An answer's crash. The `source` is the code that the guard ran."""
    own = [step for step in steps_of(error) if step.tb_frame.f_code.co_filename == FILE]
    return Scene(error, own[-1] if own else None, source, tools, lang).problem()


class Scene:
    """The last `step` that was in the pupil's own code."""

    def __init__(
        self,
        error: BaseException,
        step: TracebackType | None,
        source: str,
        tools: Collection[str],
        lang: str,
    ) -> None:
        self.error, self.step, self.source, self.tools, self.lang = error, step, source, tools, lang
        self.nodes = nodes_in(source)
        self.node = self.failing_node(step) if step else None

    def failing_node(self, step: TracebackType) -> ast.AST | None:
        places = step.tb_frame.f_code.co_positions()
        place = next(islice(places, step.tb_lasti // 2, None), None)
        parts = "lineno", "end_lineno", "col_offset", "end_col_offset"
        fitting = (n for n in self.nodes[::-1] if tuple(getattr(n, p, 0) for p in parts) == place)
        return next(fitting, None)

    def value(self, node: ast.expr) -> Any:
        from pure_eval import Evaluator

        with suppress(Exception):
            return Evaluator.from_frame(self.step.tb_frame)[node] if self.step else UNKNOWN
        return UNKNOWN

    def problem(self) -> Problem:
        problem = self.cause()
        problem.facts.setdefault("line", self.step.tb_lineno if self.step else 0)
        return problem

    def cause(self) -> Problem:
        match self.error:
            case Problem():
                return self.error
            case UserError():
                return Problem("refused", cause=self.error.text(self.lang))
            case NameError() if name := re.search(r"'(.+?)'", str(self.error)):
                return (
                    self.no_value(name[1], self.step)
                    if self.step
                    else Problem("not_made", typed=name[1])
                )
        if found := self.hidden_function() or self.item_as_index():
            return found
        problem = self.symptom()
        if problem.kind != "blank":
            problem.facts["seen"] = " ".join(islice(self.seen(), 2))
        return problem

    def symptom(self) -> Problem:
        is_own = self.step is None or self.step.tb_next is None  # and not deep inside a tool
        match self.error, self.node:
            case AttributeError(obj=owner), ast.Attribute(value, name) if (
                owner is not None and owner is not ...
            ):
                return Problem(
                    "attribute", typed=name, owner=ast.unparse(value)[:LONGEST], has=dir(owner)
                )
            case TypeError(), ast.BinOp(left, ast.Add(), right) | ast.AugAssign(left, ast.Add(), right):
                if isinstance(self.value(left), list) and self.value(right) is not None:
                    return Problem("list_plus", typed=ast.unparse(left)[:LONGEST])
            case _, ast.Call(callee) if not is_own and not isinstance(self.error, RecursionError):
                return Problem("wrong_argument", typed=ast.unparse(callee)[:LONGEST])
        crash = crashes.explain(self.error)
        area, kind = crash.key.split(".")
        if area == "mistake" and kind != "crash":
            return Problem(kind, **crash.facts)
        if isinstance(self.error, TypeError):
            match self.node:
                case ast.BinOp() | ast.AugAssign() | ast.Compare() | ast.Subscript():
                    return Problem("wrong_sorts")
                case ast.Call(callee):
                    return Problem("wrong_argument", typed=ast.unparse(callee)[:LONGEST])
        if crash.key == "guard.empty":
            return Problem("empty")
        return Problem("crash", cause=crash.facts.get("cause", type(self.error).__name__))

    def no_value(self, name: str, step: TracebackType) -> Problem:
        is_called = re.search(rf"\b{re.escape(name)} *\(", self.source)
        if isinstance(self.error, UnboundLocalError):
            outside = {**vars(builtins), **step.tb_frame.f_globals}
            is_given = name in self.tools or isinstance(outside.get(name), ModuleType)
            if is_given or (is_called and callable(outside.get(name))):
                return self.hides(name)
            if name in step.tb_frame.f_globals:
                return Problem("set_outside", typed=name)
        functions = {node.name: node for node in self.nodes if isinstance(node, ast.FunctionDef)}
        if name in functions and not functions[name].col_offset:
            return Problem("called_too_soon", typed=name)
        if name in bound_names(self.source):
            kind = "no_value_yet" if self.is_in_reach(name, step.tb_lineno) else "set_inside"
            return Problem(kind, typed=name)
        if name in IMPORTS:
            return Problem("not_imported", typed=name, right=IMPORTS[name])
        return Problem("not_in_cell" if is_called else "unknown_name", typed=name)

    def is_in_reach(self, name: str, line: int) -> bool:
        """Not if the name gets its value in a function that this line is outside of."""
        first = bound_names(self.source)[name]
        for node in self.nodes:
            if isinstance(node, ast.FunctionDef) and node.name != name:
                lines = range(node.lineno, (node.end_lineno or 0) + 1)
                if first in lines and line not in lines:
                    return isinstance(self.error, UnboundLocalError)
        return True

    def hidden_function(self) -> Problem | None:
        match self.error, self.node:
            case TypeError(), ast.Call(ast.Name(name) as used) if not callable(self.value(used)):
                was_there = name in vars(builtins) or name in self.tools
            case AttributeError(), ast.Attribute(ast.Name(name) as used):
                was_there = name in IMPORTS and sort_of(self.value(used)) != "other"
            case _:
                return None
        made = (node for node in self.nodes if isinstance(node, ast.FunctionDef | ast.alias))
        was_there |= isinstance(self.error, TypeError) and any(node.name == name for node in made)
        return self.hides(name) if was_there and self.value(used) is not UNKNOWN else None

    def hides(self, name: str) -> Problem:
        line = variable_line(self.source, name)
        return (
            Problem("name_hides", typed=name, line=line) if line else Problem("name_taken", typed=name)
        )

    def item_as_index(self) -> Problem | None:
        """`for i in route`, and then `route[i]`."""
        if not isinstance(self.error, TypeError | IndexError):
            return None
        loops = [node for node in self.nodes if isinstance(node, ast.For | ast.comprehension)]
        for lookup in (node for node in self.nodes if isinstance(node, ast.Subscript)):
            if self.node in list(ast.walk(lookup)) and sort_of(self.value(lookup.value)) in (
                "list",
                "text",
            ):
                whole, index = ast.unparse(lookup.value), ast.unparse(lookup.slice)
                for loop in (loop for loop in loops if ast.unparse(loop.iter).split("[")[0] == whole):
                    if (name := ast.unparse(loop.target)) in re.findall(r"\w+", index):
                        value = shown(self.value(ast.Name(name, ast.Load())))[:LONGEST]
                        return Problem("item_as_index", typed=name, whole=whole, value=value)
        return None

    def seen(self) -> Iterator[str]:
        """A sentence for each value that the failing piece worked with."""
        for operand in self.operands():
            code, value = ast.unparse(operand), self.value(operand)
            is_written_out = not any(isinstance(part, ast.Name) for part in ast.walk(operand))
            if len(code) > LONGEST or is_written_out or sort_of(value) == "other":
                continue
            sort = say(f"tutor.sort_{sort_of(value)}", self.lang)
            if sort_of(value) == "truth":
                sort = f"`{value}`"
            if sort_of(value) in ("function", "nothing", "truth") or len(shown(value)) > LONGEST:
                yield say("tutor.was_sort", self.lang, code=code, sort=sort)
            else:
                yield say("tutor.was", self.lang, code=code, sort=sort, value=shown(value))

    def operands(self) -> list[ast.expr]:
        match self.node:
            case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right) | ast.Subscript(left, right):
                return [left, right]
            case ast.Compare(left, _, others):
                return [left, *others]
            case ast.Call(callee, given):
                return given if callable(value := self.value(callee)) or value is UNKNOWN else [callee]
            case ast.Attribute(one) | ast.UnaryOp(_, one) | ast.For(_, one):
                return [one]
            case ast.Name():  # what a loop goes through, in later Pythons
                return [self.node]
        return []


def variable_line(source: str, name: str) -> int:
    """The first line that makes a variable of this name."""
    lines = []
    for node in nodes_in(source):
        match node:
            case ast.Name(found, ast.Store()) | ast.arg(found) if found == name:
                lines.append(node.lineno)
    return min(lines, default=0)
