"""An exercise's answers are real functions. This turns one into the cell that a pupil would write."""

import ast
import re
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from textwrap import dedent
from types import CodeType, ModuleType
from typing import Any

SOURCE = "__source__"  # among the names of a teacher's file, which may be edited, and in any encoding
FOR_THE_LINTER = re.compile(r"^ *# fmt: o(n|ff)\n|  # (noqa|fmt|type):.*")
Definition = ast.FunctionDef | ast.Lambda


def cell_of(answer: Callable[..., Any], function: str, results: Sequence[str]) -> str:
    """The cell that defines `function`; or, with no such name, the one that sets the `results`."""
    file = answer.__globals__
    text = file.get(SOURCE) or Path(file["__file__"]).read_text(encoding="utf-8")
    node = next(node for node in definitions(text) if is_source_of(node, answer.__code__))
    names = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}
    modules = sorted(name for name in names if isinstance(file.get(name), ModuleType))
    imports = "".join(f"import {name}\n\n" for name in modules if name in sys.stdlib_module_names)
    return imports + code_of(node, text, function, results)


def code_of(node: Definition, text: str, function: str, results: Sequence[str]) -> str:
    """Parameters after `*` are the exercise's tools, which a pupil has without asking."""
    heading = f"def {function}({', '.join(each.arg for each in node.args.args)}):"

    def written(value: ast.expr) -> str:
        code = ast.get_source_segment(text, value)
        return f"{code}" if value.lineno == value.end_lineno else f"({code})"

    if isinstance(node, ast.Lambda):
        if function:
            return f"{heading}\n    return {written(node.body)}"
        values = node.body.elts if isinstance(node.body, ast.Tuple) and results[1:] else [node.body]
        return "\n".join(f"{name} = {written(v)}" for name, v in zip(results, values, strict=True))

    lines = [FOR_THE_LINTER.sub("", f"{line}\n") for line in text.split("\n")]
    start = next(n for n in range(node.lineno, len(lines)) if lines[n - 1].endswith(":\n"))
    if function and function not in (getattr(line, "name", "") for line in node.body):
        return "".join([f"{heading}\n", *lines[start : node.end_lineno]])
    last = node.body[-1]  # a `return` there only tells the linter that the results are used
    end = last.lineno - 1 if isinstance(last, ast.Return) else node.end_lineno
    return dedent("".join(lines[start:end]))


@lru_cache(maxsize=100)
def definitions(text: str) -> list[Definition]:
    return [node for node in ast.walk(ast.parse(text)) if isinstance(node, Definition)]


def is_source_of(node: Definition, code: CodeType) -> bool:
    if node.lineno != code.co_firstlineno or getattr(node, "name", "<lambda>") != code.co_name:
        return False
    if isinstance(node, ast.FunctionDef):
        return True
    body = node.body  # a line may have several lambdas
    first, last = (body.lineno, body.col_offset), (body.end_lineno or 0, body.end_col_offset or 0)
    return any(first <= (line or 0, column or 0) < last for line, _, column, _ in code.co_positions())
