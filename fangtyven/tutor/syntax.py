"""Reading a pupil's code without running it, and what can be said when no repair makes it readable."""

import ast
import re
import warnings
from functools import lru_cache

from fangtyven.guard import FILE
from fangtyven.guard.rewriting import parsed
from fangtyven.tutor.exercise import Problem

TEXT_OR_COMMENT = re.compile(
    r'''(?s)""".*?"""|\'\'\'.*?\'\'\'|(["'])(?:\\.|(?!\1)[^\\\n])*\1|#[^\n]*'''
)
WORD = r"(?<![\w.])[^\W\d]\w*"
PARTNERS = {"(": ")", "[": "]", "{": "}"}


def masked(source: str) -> str:
    """The code with its texts and comments blanked out, and everything still in its place.

    >>> masked('x = "5.000"  # 2,5')
    'x = "_____"       '
    """

    def blank(found: re.Match[str]) -> str:
        if found[0].startswith("#"):
            return " " * len(found[0])
        return '"' + re.sub(r"[^\n]", "_", found[0][1:-1]) + '"'

    return TEXT_OR_COMMENT.sub(blank, source)


def uncommented(source: str) -> str:
    return TEXT_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else found[0], source)


def error_in(source: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<exercise>", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:  # a null byte, or absurd nesting
        return SyntaxError(str(error))
    return None


@lru_cache(maxsize=64)
def nodes_in(source: str) -> list[ast.AST]:
    """The tree of readable code, outermost first. It is shared, so leave it as it is."""
    return list(ast.walk(parsed(source, FILE)))


def bound_names(source: str) -> dict[str, int]:
    """Every name that the code gives a value, wherever it does so, with the first such line."""
    found = []
    for node in nodes_in(source):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                found.append((node.lineno, name))
            case ast.alias(name, other):
                found.append((node.lineno, other or name))
    return {name: line for line, name in sorted(found, reverse=True)}


def used_names(source: str) -> set[str]:
    names = (node for node in nodes_in(source) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


def unpaired(bare: str) -> int | None:
    """The place of a bracket that has no partner, in masked code."""
    opened: list[int] = []
    for found in re.finditer(r"[][(){}]", bare):
        if found[0] in PARTNERS:
            opened.append(found.start())
        elif not opened:
            return found.start()
        elif PARTNERS[bare[opened[-1]]] == found[0]:
            opened.pop()
        else:
            break
    return opened[-1] if opened else None


def described(source: str, error: SyntaxError) -> Problem:
    """What is plainly so about the line, with no guess at what was meant."""
    bare = masked(source)
    lines = bare.split("\n")
    number = min(error.lineno or 1, len(lines))
    line = lines[number - 1].rstrip()
    if re.search("[\"']", re.sub(r'"_*"', "", line)):
        return Problem("open_quote", line=number)
    if (at := unpaired(bare)) is not None and bare.count("\n", 0, at) < number:
        kind = "open_bracket" if bare[at] in PARTNERS else "extra_bracket"
        return Problem(
            kind, line=bare.count("\n", 0, at) + 1, typed=bare[at], right=PARTNERS.get(bare[at])
        )
    if word := re.match(r"'(return|break|continue)' (outside|not properly)", error.msg):
        kind = "return_outside" if word[1] == "return" else "outside_loop"
        return Problem(kind, line=number, word=word[1])
    if head := re.match(r"expected an indented block.* line (\d+)", error.msg):
        return Problem("indent_empty", line=int(head[1]))
    if word := re.match(r"\s*(else|elif)\b", line):
        alone = source.split("\n")[number - 1].strip()
        if not error_in(f"if x: pass\n{alone}\n pass"):
            return Problem("lonely_else", line=number, word=word[1])
    if re.search(r"(?:[-+*/%=<>]|\b(?:and|or|not|in|if|while)) *:?$", line):
        return Problem("unfinished", line=number)
    for gap in list(re.finditer(r'(?<=[\w")\]]) +(?=[\w"])', line))[:10]:
        at = sum(len(each) + 1 for each in lines[: number - 1]) + gap.start()
        if not error_in(f"{source[:at]} +{source[at:]}"):
            return Problem("side_by_side", line=number)
    return Problem("syntax", line=number)
