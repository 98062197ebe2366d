"""An answer's crash as a problem. The cell's source tells more about an unknown name."""

import ast
import re
from collections.abc import Iterable

from fangtyven.guard import crashes
from fangtyven.model.errors import UserError
from fangtyven.tutor.exercise import Problem
from fangtyven.tutor.syntax import TIMES, TRANSLATED, masked

TAUGHT = "print len range int str float round abs min max sum sorted list set dict"
KNOWN = ["True", "False", "None", "return", "break", "continue"]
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


def bound_names(tree: ast.AST) -> set[str]:
    """Every name that the code gives a value, wherever it does so."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                names.add(name)
            case ast.alias(name, other):
                names.add(other or name)
    return names


def explain(
    error: BaseException, line: int | None, source: str, given: Iterable[str], lang: str
) -> Problem:
    problem = problem_for(error, source, given, lang)
    problem.facts.setdefault("line", line)
    return problem


def problem_for(error: BaseException, source: str, given: Iterable[str], lang: str) -> Problem:
    match error:
        case Problem():
            return error
        case UserError():
            return Problem("refused", cause=error.text(lang))
        case NameError():
            found = re.search(r"'(.+?)'", str(error))
            return (
                unknown_name(found[1], source, given) if found else Problem("crash", cause="NameError")
            )
    crash = crashes.explain(error)
    area, kind = crash.key.split(".")
    return Problem(kind if area == "mistake" else "crash", **crash.facts)


def unknown_name(name: str, source: str, given: Iterable[str]) -> Problem:
    if dot := re.search(f"[{TIMES}]", name):  # Python takes a raised dot for part of a name
        return Problem("sign", typed=dot[0], right="*")
    bound = bound_names(ast.parse(source))
    if name in bound:
        return Problem("no_value_yet", typed=name)
    if name in IMPORTS:
        return Problem("not_imported", typed=name, right=IMPORTS[name])
    if len(name) > 2 and name.lower() in TRANSLATED:
        return Problem("keyword", typed=name, right=TRANSLATED[name.lower()])
    called = re.search(rf"\b{re.escape(name)} *[(\[]", masked(source))
    functions = TAUGHT.split() if called else []  # in `name = Lis`, nobody meant `list`
    if near := crashes.nearest(name, [*functions, *KNOWN, *sorted(bound), *given]):
        return Problem("misspelt", typed=name, right=near)
    return Problem("not_in_cell" if called else "unknown_name", typed=name)
