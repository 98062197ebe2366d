"""The engine's own code for a rule, found by the numbers that begin its docstrings."""

import ast
import inspect
import pkgutil
import re
import textwrap
from collections import defaultdict
from functools import cache
from importlib import import_module
from typing import NamedTuple

from fangtyven import rules

CITATION = re.compile(r"Rules? ((\d+\.\d+(, | and )?)+)")


class Excerpt(NamedTuple):
    file: str
    code: str


def modules() -> list[str]:
    chapters = [f"{rules.__name__}.{found.name}" for found in pkgutil.iter_modules(rules.__path__)]
    return [*chapters, "fangtyven.engine.paths", "fangtyven.model.board"]


@cache
def index() -> dict[str, list[Excerpt]]:
    found = defaultdict(list)
    for module in modules():
        lines = inspect.getsource(import_module(module)).splitlines()
        tree = ast.parse("\n".join(lines))
        for function in ast.walk(tree):
            if not isinstance(function, ast.FunctionDef):
                continue
            if cited := CITATION.match(ast.get_docstring(function) or ""):
                nodes = [*constants_in(function, tree), function]
                texts = ["\n".join(lines[node.lineno - 1 : node.end_lineno]) for node in nodes]
                code = "\n\n".join(map(textwrap.dedent, texts))
                for number in re.findall(r"\d+\.\d+", cited[1]):
                    found[number].append(Excerpt(f"{module.replace('.', '/')}.py", code))
    return dict(found)


def constants_in(function: ast.FunctionDef, module: ast.Module) -> list[ast.Assign]:
    """The constants that the function uses, since the number in a rule is often one of them."""
    used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    assignments = [node for node in module.body if isinstance(node, ast.Assign)]
    return [node for node in assignments if ast.unparse(node.targets[0]) in used]


def excerpts(number: str) -> list[Excerpt]:
    """
    >>> print(excerpts("3.2")[0].code.splitlines()[0])
    def car_steps(die: int) -> int:
    """
    return index().get(number, [])
