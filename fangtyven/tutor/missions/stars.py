"""How long a program is, and the stars that this gives."""

import ast
import builtins
from collections.abc import Iterator

from fangtyven.storage.answers import MOST_STARS
from fangtyven.tutor import syntax
from fangtyven.tutor.missions import names

SLACK = 2  # lines too many that cost only one star
HIDES_CODE = {"exec", "eval", "compile"}


def length(source: str) -> int:
    """Its lines, if it were written with one order on each, and no comments.

    >>> length("up(1)  # out\\n\\nup(2)"), length("up(1); up(2)"), length("up(1), up(2)")
    (2, 2, 2)
    >>> length("if free('up'): up(1)\\nelse: down(1)")
    4
    """
    nodes = syntax.nodes_in(source)
    own = syntax.bound_names(source)
    no_orders = {*vars(builtins), *names.spellings(*names.QUESTIONS)} - {*own}

    def orders(node: ast.AST) -> int:
        is_order = isinstance(node, ast.Call) and ast.unparse(node.func) not in no_orders
        return is_order + sum(map(orders, expressions_in(node)))

    lines = sum(max(1, orders(node)) for node in nodes if isinstance(node, ast.stmt))
    folded = sum(isinstance(node, ast.comprehension | ast.Lambda | ast.IfExp) for node in nodes)
    return lines + folded + sum(map(has_else, nodes))


def expressions_in(node: ast.AST) -> Iterator[ast.AST]:
    return (part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.stmt))


def has_else(node: ast.AST) -> bool:
    match node:
        case ast.If(orelse=[ast.If() as following]) if following.col_offset == node.col_offset:
            return False  # an `elif`, which is counted as a statement
    return isinstance(node, ast.stmt) and bool(getattr(node, "orelse", None))


def stars(source: str, par: int) -> int:
    """For a program that does the job."""
    if HIDES_CODE & syntax.used_names(source):
        return 1
    return MOST_STARS - (length(source) > par) - (length(source) > par + SLACK)
