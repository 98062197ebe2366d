"""Slips that Python accepts without a word, such as 5.000 for five thousand.

Only an answer that fails is searched for them, so a right answer is never held to a style.
"""

import ast
import re
from collections.abc import Callable, Collection, Iterator

from fangtyven.tutor.exercise import Problem
from fangtyven.tutor.syntax import masked

Cure = Callable[[str], bool]  # whether this code would do better than the pupil's
MOST_TRIES = 12
NEIGHBOURS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


def found_in(source: str, pattern: str) -> Iterator[tuple[re.Match[str], int]]:
    """The first few matches outside texts and comments, each with its line."""
    for found in list(re.finditer(pattern, masked(source)))[:MOST_TRIES]:
        yield found, source.count("\n", 0, found.start()) + 1


def replaced(source: str, found: re.Match[str], text: str) -> str:
    return source[: found.start()] + text + source[found.end() :]


def notation(source: str, cures: Cure, wants_a_pair: bool) -> Problem | None:
    """Numbers and signs written as in the maths book."""
    for found, line in found_in(source, r"(?<![\w.])[1-9]\d{0,2}\.\d{3}\b"):
        right = found[0].replace(".", "")
        if found[0].endswith("00") or cures(replaced(source, found, right)):
            read = f"{float(found[0])}"
            return Problem("thousands_dot", line=line, typed=found[0], read=read, right=right)
    for found, line in found_in(source, r"(?<![\w.])(\d+),(\d+)\b"):
        thousands = len(found[2]) == 3 and found[1] != "0"
        right = found[0].replace(",", "" if thousands else ".")
        lone = is_lone_comma(source, line) and not wants_a_pair
        if lone or found[2] == "000" or cures(replaced(source, found, right)):
            facts = {"typed": found[0], "first": found[1], "second": int(found[2]), "right": right}
            return Problem("comma_in_number", line=line, **facts)
    for found, line in found_in(source, r"(?<![\w.])\.(?=[1-9]\d*\b)"):  # the last of a gap's dots
        if cures(replaced(source, found, "")):
            return Problem("dots_left", line=line)
    for found, line in found_in(source, r"\^"):
        if re.match(r" *\d", source[found.end() :]) or cures(replaced(source, found, "**")):
            return Problem("power", line=line)
    return None


def is_lone_comma(source: str, line: int) -> bool:
    """Whether the line's only comma stands outside all brackets, as in `half = 2,5`."""
    bare = masked(source).split("\n")[line - 1]
    before = masked(source).split("\n")[: line - 1]
    inside = "".join([*before, bare.partition(",")[0]])
    depth = len(re.findall(r"[(\[{]", inside)) - len(re.findall(r"[)\]}]", inside))
    return bare.count(",") == 1 and depth == 0


def statements(source: str, inputs: Collection[str], function: str, cures: Cure) -> Problem | None:
    """Lines that throw an input away, or that look like an assignment and are none."""
    tree = ast.parse(source)
    node: ast.AST
    for node in (definition(tree, function) or tree).body:
        match node:
            case ast.Assign([ast.Name(name)], value) if name in inputs and is_literal(value):
                return Problem("sets_input", line=node.lineno, typed=name)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Compare(ast.Name(name), [ast.Eq()])):
                lines = source.split("\n")
                lines[node.lineno - 1] = lines[node.lineno - 1].replace("==", "=", 1)
                if node.col_offset or cures("\n".join(lines)):
                    return Problem("double_equals", line=node.lineno, typed=name)
            case ast.AnnAssign(value=None):
                return Problem("lone_colon", line=node.lineno)
    return None


def definition(tree: ast.Module, function: str) -> ast.FunctionDef | None:
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    return functions.get(function)


def is_literal(node: ast.expr) -> bool:
    return not any(isinstance(part, ast.Name) for part in ast.walk(node))


def early_return(source: str) -> Problem | None:
    """A loop that returns in its first round, whatever happens."""
    for loop in ast.walk(ast.parse(source)):
        if isinstance(loop, ast.For | ast.While) and (line := always_returns(loop.body)):
            return Problem("early_return", line=line)
    return None


def always_returns(body: list[ast.stmt]) -> int | None:
    for node in body:
        if any(isinstance(part, ast.Continue) for part in ast.walk(node)):
            return None
        if isinstance(node, ast.Return):
            return node.lineno
        if isinstance(node, ast.If) and always_returns(node.body) and node.orelse:
            return always_returns(node.orelse)
    return None


def boundary(source: str, solves: Cure) -> Problem | None:
    """One comparison, or one `range`, that is off by one and is all that is wrong."""
    for found, line in found_in(source, r"(?<![<>-])[<>]=?(?![<>])"):
        if solves(replaced(source, found, NEIGHBOURS[found[0]])):
            return Problem("boundary", line=line, typed=found[0])
    for found, line in found_in(source, r"\brange\((?:[^()\n]|\([^()\n]*\))+(?=\))"):
        typed = source[found.start() : found.end()]
        if any(solves(replaced(source, found, typed + nudge)) for nudge in (" + 1", " - 1")):
            return Problem("range_end", line=line)
    return None
