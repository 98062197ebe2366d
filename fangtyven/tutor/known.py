"""An exercise's own known mistakes. One is named only if the pupil's code is seen to have it."""

import ast
import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from fangtyven.guard.rewriting import tree_of
from fangtyven.text.words import FALLBACK
from fangtyven.tutor import syntax
from fangtyven.tutor.exercise import (
    PRINTED,
    Exercise,
    Mistake,
    Prediction,
    Problem,
    Run,
    code_in,
    in_language,
)
from fangtyven.tutor.repairs.drafts import lexicon_of
from fangtyven.tutor.running import Program
from fangtyven.tutor.values import lines_of, same

BLAND: list[object] = [None, False, True, 0, 1, "", [], set(), {}]  # what all kinds of faults lead to


def known_mistake(exercise: Exercise, runs: list[Run], number: int, by_code: bool) -> Problem | None:
    """The mistake whose very code this is; or, if not `by_code`, that it has in other words."""
    run = runs[number]
    assert run.problem
    is_comparable = run.problem.kind == "wrong_value" and (by_code or is_telling(runs))
    for mistake in (each for each in exercise.mistakes if each.message):
        code = code_in(mistake.code, FALLBACK)
        if by_code:
            if shape(exercise, code) != shape(exercise, run.source):
                continue
            if run.problem.kind == mistake.kind:  # the judge has found it
                return run.problem
        elif not fits_message(exercise, mistake, run.source):
            continue
        if mistake.when:
            with suppress(Exception):  # `when` need not be ready for every kind of value
                if mistake.when(run):
                    return Problem(mistake.kind, **run.problem.facts)
        elif is_comparable and behaves_like(exercise, code, runs, number):
            return Problem(mistake.kind)
    return None


def matching(pattern: str) -> Callable[[Run], object]:
    """A `when` that looks for the mistake in the code itself, blank lines and comments aside."""
    return lambda run: re.search(
        pattern, re.sub(r" *\n(?: *\n)*", "\n", syntax.uncommented(run.source).replace("'", '"'))
    )


def is_telling(runs: list[Run]) -> bool:
    """Two programs that say `False` to everything need have nothing else in common."""
    is_bland = any(all(same(run.value, value) for run in runs) for value in BLAND)
    return not is_bland or not runs[0].given


def behaves_like(exercise: Exercise, code: str, runs: list[Run], first: int) -> bool:
    if syntax.error_in(code):
        return False
    twin = Program(exercise, code, FALLBACK)
    for number in first, *range(len(runs)):
        ours, theirs = runs[number], twin.run(runs[number].given, number)
        if ours.finished != theirs.finished or not same(ours.value, theirs.value, exercise.tolerance):
            return False
        if theirs.value is None and lines_of(ours.printed) != lines_of(theirs.printed):
            return False
    return True


def fits_message(exercise: Exercise, mistake: Mistake, source: str) -> bool:
    """What the message quotes from the mistake must be there, and what it asks for must not."""
    if isinstance(exercise, Prediction):  # its messages quote the task
        return True
    wrong, right = (spaced(code_in(code, FALLBACK)) for code in (mistake.code, exercise.solution))
    given = [*lexicon_of(exercise).inputs, *lexicon_of(exercise).wanted]
    for quoted in re.findall("`([^`]+)`", in_language(mistake.message, FALLBACK)):
        piece = spaced(quoted)
        if (
            quoted not in given
            and piece in wrong + right
            and (piece in wrong) != (piece in spaced(source))
        ):
            return False
    return True


def spaced(code: str) -> str:
    """Its words and signs. `a > b` is as good as `b < a`, so the two signs count as one.

    >>> spaced("x=y//'a'  # b")
    ' x = y // " a " '
    """
    tokens = re.findall(
        r"\w+|[<>=!]=|//|\*\*|\S", syntax.uncommented(code).replace("'", '"').replace(">", "<")
    )
    return f" {' '.join(tokens)} "


@lru_cache(maxsize=500)
def shape(exercise: Exercise, source: str) -> str:
    """The code, but for its spacing, its printing and the names that the pupil was free to choose."""
    if syntax.error_in(source):
        return source
    lexicon, tree = lexicon_of(exercise), tree_of(source)
    free = syntax.bound_names(source).keys() - {*lexicon.inputs, *lexicon.wanted}
    numbers: dict[str, str] = {}
    for node in ast.walk(tree):
        if exercise.result != PRINTED and isinstance(body := getattr(node, "body", None), list):
            body[:] = [line for line in body if not is_print(line)]
        if isinstance(node, ast.Name) and node.id in free:
            node.id = numbers.setdefault(node.id, str(len(numbers)))
    try:
        return ast.dump(tree)
    except RecursionError:
        return source


def is_print(line: ast.AST) -> bool:
    match line:
        case ast.Expr(ast.Call(ast.Name("print"))):
            return True
    return False
