"""Put a call to the guard wherever code can repeat itself. Line numbers stay as they were."""

import __future__

import ast
import copy
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType

STEP, WEIGH, OWN = "__step__", "__weigh__", "__own__"  # the guard's hooks, which it gives as built-ins
GROWING = (ast.Add, ast.Mult, ast.Pow, ast.LShift)


def hook(name: str, at: ast.stmt | ast.expr | ast.ExceptHandler, *arguments: ast.expr) -> ast.Call:
    call = ast.Call(ast.Name(name, ast.Load()), list(arguments), [])
    call.lineno = call.end_lineno = at.lineno
    call.col_offset = call.end_col_offset = 0
    return call


def statement(call: ast.Call) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


def grown_name(node: ast.AST) -> str | None:
    """The variable in `text += text` or `n = n * n`. Forty such steps can fill the memory."""
    match node:
        case ast.AugAssign(target=ast.Name(id=name), op=op) if isinstance(op, GROWING):
            return name
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.BinOp(op=op)) if isinstance(op, GROWING):
            return name
    return None


class Rewriter(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        match node:
            case ast.While() | ast.For() | ast.AsyncFor() | ast.ExceptHandler():
                node.body.insert(0, statement(hook(STEP, node)))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                after_docstring = ast.get_docstring(node) is not None
                node.body.insert(after_docstring, statement(hook(STEP, node)))
            case ast.Lambda():
                node.body = ast.BoolOp(ast.And(), [hook(STEP, node), node.body])
            case ast.comprehension():
                node.ifs.insert(0, hook(STEP, node.target))
            case ast.Attribute(ctx=ast.Store() | ast.Del()):
                node.value = hook(OWN, node, node.value)
            case ast.stmt() if name := grown_name(node):
                return [node, statement(hook(WEIGH, node, ast.Name(name, ast.Load())))]
        return node


def quietly_compiled(tree: ast.Module, file: str, flags: int = 0) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        code: CodeType = compile(tree, file, "exec", flags, dont_inherit=True)
    return code


def guarded(tree: ast.Module, file: str, flags: int = 0) -> CodeType:
    return rewritten(copy.deepcopy(tree), file, flags)


def rewritten(tree: ast.Module, file: str, flags: int = 0) -> CodeType:
    Rewriter().visit(tree)
    return quietly_compiled(ast.fix_missing_locations(tree), file, flags)


def tree_of(source: str, file: str = "<unknown>") -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source, file)


parsed = lru_cache(maxsize=128)(tree_of)  # shared, so never changed


@lru_cache(maxsize=128)
def guarded_source(source: str, file: str) -> CodeType:
    return rewritten(tree_of(source, file), file)  # parsing anew is quicker than a copy


def nested(code: CodeType) -> Iterator[CodeType]:
    """This code, and that of every function and comprehension in it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def guarded_twin(code: CodeType, source: str) -> CodeType | None:
    """A function's code with the guard in it, or None if it does not come from this source.

    The source must compile to the very same code, so a file edited since is never run by mistake.
    """
    file, flags = code.co_filename, code.co_flags & __future__.annotations.compiler_flag

    def namesakes(module: CodeType) -> list[CodeType]:
        mark = code.co_qualname, code.co_firstlineno
        return [found for found in nested(module) if (found.co_qualname, found.co_firstlineno) == mark]

    try:
        whole = parsed(source, file)
        # Python compiles a file as a whole, and a notebook compiles one statement at a time.
        around = [part for part in whole.body if (part.end_lineno or 0) >= code.co_firstlineno]
        for tree in *(ast.Module([part], []) for part in around[:2]), whole:
            if code in (plain := namesakes(quietly_compiled(tree, file, flags))):
                return namesakes(guarded(tree, file, flags))[plain.index(code)]
    except (SyntaxError, ValueError, RecursionError):
        pass
    return None
