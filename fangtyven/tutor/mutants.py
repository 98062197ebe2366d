"""Wrong answers made from a right one, each by one small change."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from fangtyven.tutor import syntax
from fangtyven.tutor.repairs.drafts import Draft, Lexicon

OTHER_SIGNS: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.FloorDiv],
    ast.Div: [ast.FloorDiv, ast.Mult],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "abs": "", "ceil": "floor"}
# A set has another order each time that Python starts, and the same item must be skipped each time.
IN_ORDER = "(lambda all: sorted(all, key=str) if isinstance(all, set | frozenset) else [*all])"
GOES_THROUGH = ("min", "max", "sum", "any", "all", "set", "sorted")


class Mutant(NamedTuple):
    source: str
    old: str  # the first line of what was changed
    new: str


def mutants_of(source: str) -> list[Mutant]:
    draft, found = Draft(source, Lexicon()), {}
    in_texts = {
        part
        for node in syntax.nodes_in(source)
        if isinstance(node, ast.JoinedStr)  # Python 3.11 does not say where their parts are
        for part in ast.walk(node)
    }
    for node in syntax.nodes_in(source):
        for piece, text in changes(node) if node not in in_texts else ():
            start, end = draft.span(piece)
            text = f"({text})" if isinstance(piece, ast.BinOp | ast.BoolOp | ast.Compare) else text
            code = IN_ORDER + text.removeprefix("list") if text.endswith(("[1:]", "[:-1]")) else text
            if not syntax.error_in(changed := source[:start] + code + source[end:]):
                found[changed] = Mutant(changed, source[start:end].split("\n")[0], text)
    return list(found.values())


def changes(node: ast.AST) -> Iterator[tuple[ast.expr | ast.stmt, str]]:
    """Each piece of this node that can be got wrong, and how."""

    def but(**parts: object) -> str:
        return ast.unparse(type(node)(**dict(ast.iter_fields(node)) | parts))

    match node:
        case ast.Constant(bool(truth)):
            yield node, str(not truth)
        case ast.Constant(int(number)):  # a bound, or a die with five or seven sides
            yield from ((node, f"{number + step}") for step in (1, -1))
        case ast.Compare(ops=signs):
            for at, sign in enumerate(signs):
                for other in OTHER_SIGNS.get(type(sign), ()):
                    yield node, but(ops=[*signs[:at], other(), *signs[at + 1 :]])
        case ast.BinOp(op=operator) | ast.AugAssign(op=operator) | ast.BoolOp(op=operator):
            yield from ((node, but(op=other())) for other in OTHER_SIGNS.get(type(operator), ()))
        case ast.UnaryOp(_, operand):
            yield node, f"({ast.unparse(operand)})"
        case ast.If(test) | ast.IfExp(test):  # a branch dropped
            yield from ((test, always) for always in ("True", "False"))
        case ast.Call(ast.Name(name) as function) if name in OPPOSITES:
            yield function, OPPOSITES[name]
    match node:
        case ast.BoolOp(values=parts):
            yield from ((node, but(values=parts[:at] + parts[at + 1 :])) for at in range(len(parts)))
        case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.Break() | ast.Continue():
            yield node, "pass"
        case ast.For(iter=items) | ast.comprehension(iter=items):
            yield from skipping(items)
        case ast.Call(ast.Name(name), [items]) if name in GOES_THROUGH:
            yield from () if isinstance(items, ast.GeneratorExp) else skipping(items)


def skipping(items: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    for part in "1:", ":-1":
        yield items, f"list({ast.unparse(items)})[{part}]"
