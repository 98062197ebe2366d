"""An error in an ordinary cell, in the tutor's words. The cell's code is never run again."""

import linecache
import re
from types import TracebackType

from fangtyven.guard.crashes import nearest
from fangtyven.storage.files import plain_lines
from fangtyven.tutor import crashes, syntax
from fangtyven.tutor.checking import MAX_SOURCE, advice
from fangtyven.tutor.exercise import Problem
from fangtyven.tutor.repairs import search

MAGIC = re.compile(r"(?m)^( *)[%!][A-Za-z%].*")


def explain(source: str, error: BaseException, lang: str) -> str:
    """The line, if one is to blame, and what to do about it. Code stands between backticks.

    >>> print(explain("if 2 > 1\\n    print(2)", SyntaxError(), "en"))
    Line 1: `if 2 > 1`
    This line must end with a colon. Put `:` at the end.
    """
    source = MAGIC.sub(r"\1pass", plain_lines(source))
    if isinstance(error, SyntaxError) and (unreadable := syntax.error_in(source)):
        chain = search.for_cell(source) if len(source) <= MAX_SOURCE else None
        problem = chain.repairs[0].problem() if chain else syntax.described(source, unreadable)
        return advice(problem, source, lang)
    steps = crashes.steps_of(error)
    own = [step for step in steps if step.tb_frame.f_globals.get("__name__") == "__main__"]
    step = own[-1] if own else None
    if step and step.tb_frame.f_code.co_filename != own[0].tb_frame.f_code.co_filename:
        source = "".join(linecache.getlines(step.tb_frame.f_code.co_filename))  # an earlier cell
    if not source or syntax.error_in(source):
        source, step = "", None
    problem = crashes.Scene(error, step, source, (), lang).problem()
    return advice(misspelt(problem, step) or problem, source, lang)


def misspelt(problem: Problem, step: TracebackType | None) -> Problem | None:
    """A name that was there, and that is spelt nearly the same."""
    name, line = problem.facts.get("typed", ""), problem.facts["line"]
    if problem.kind == "attribute" and (right := nearest(name, problem.facts.get("has", ()))):
        return Problem("misspelt", line=line, typed=f".{name}", right=f".{right}")
    if step and problem.kind in ("unknown_name", "not_in_cell"):
        frame = step.tb_frame
        words = frame.f_builtins if problem.kind == "not_in_cell" else ("True", "False", "None")
        if right := nearest(name, [*frame.f_locals, *frame.f_globals, *words]):
            return Problem("misspelt", line=line, typed=name, right=right)
        return Problem("not_made", line=line, typed=name)
    return None
