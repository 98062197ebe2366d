"""Explaining an error that the pupil's code raised while it ran."""

import ast
import difflib
import re
from collections.abc import Iterable

from fangtyven.model.errors import UserError
from fangtyven.tutor.exercise import Problem
from fangtyven.tutor.syntax import TIMES, TRANSLATED, masked
from fangtyven.tutor.values import shown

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
BY_MESSAGE = [  # Python has one TypeError for many mistakes, and only its words tell them apart
    ("blank", r"ellipsis"),
    ("none_used", r"NoneType"),
    ("not_called", r"(?:'|not )(?:function|method|builtin_function_or_method)\b"),
    ("not_callable", r"not callable"),
    ("decimal_used", r"'float' object cannot be interpreted|slices, not float|integers, not 'float'"),
    ("text_and_number", r"concatenate str|'str' and '(?:int|float)'|'(?:int|float)' and 'str'"),
    ("text_and_number", r"non-int of type 'str'|'str' object cannot be interpreted|string formatting"),
    ("not_a_list", r"'(?:int|float|bool)'.* (?:iterable|subscriptable|has no len)"),
    ("arguments", r"positional argument|takes (?:exactly|no|at)|expected (?:at )?\w* ?\d+ argument"),
]
BY_TYPE = {
    RecursionError: "endless_recursion",
    ZeroDivisionError: "zero_division",
    IndexError: "index",
    MemoryError: "too_big",
    OverflowError: "too_big",
}


def nearest(name: str, known: Iterable[str]) -> str | None:
    """
    >>> nearest("Loot", ["loot", "lot"]), nearest("dusor", ["dusør"]), nearest("x", ["y"])
    ('loot', 'dusør', None)
    """
    by_lower = {each.lower(): each for each in known if each != name and not each.startswith("_")}
    near = difflib.get_close_matches(name.lower(), by_lower, 1, cutoff=0.7)
    return by_lower[near[0]] if near else None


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
        case SystemExit():
            return Problem("exit")
        case UserError():
            return Problem("refused", cause=error.text(lang))
        case NameError() if found := re.search(r"'(.+?)'", str(error)):
            return unknown_name(found[1], source, given)
        case AttributeError(name=str(name), obj=owner) if owner is not None and owner is not ...:
            if near := nearest(name, dir(owner)):
                return Problem("misspelt", typed=name, right=near)
            return Problem("attribute", typed=name, owner=shown(owner))
        case KeyError(args=[key]):
            return Problem("key", typed=shown(key))
        case ImportError(name=str(name)):
            return Problem("no_module", typed=name)
    for error_type, kind in BY_TYPE.items():
        if isinstance(error, error_type):
            return Problem(kind)
    words = shown(error.args[0]).strip("\"'") if error.args else ""
    if isinstance(error, TypeError | AttributeError):
        for kind, pattern in BY_MESSAGE:
            if re.search(pattern, str(error)):
                return Problem(kind)
        words = str(error)[:200]
    if isinstance(error, ValueError) and re.search("invalid literal|convert string", words):
        return Problem("not_a_number", typed=str(error).partition(": ")[2][:60])
    return Problem("crash", cause=f"{type(error).__name__}: {words}".rstrip(": "))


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
    if near := nearest(name, [*functions, *KNOWN, *sorted(bound), *given]):
        return Problem("misspelt", typed=name, right=near)
    return Problem("not_in_cell" if called else "unknown_name", typed=name)
