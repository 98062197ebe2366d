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
    return advice(wrong_sign(problem, step, source) or misspelt(problem, step) or problem, source, lang)


def wrong_sign(problem: Problem, step: TracebackType | None, source: str) -> Problem | None:
    """A comma for a dot, or a dot for brackets, if the value in front has what is asked for."""
    name, line = problem.facts.get("typed", ""), problem.facts["line"]
    if not (step and line and problem.kind in ("attribute", "unknown_name", "not_in_cell")):
        return None
    values = {**step.tb_frame.f_globals, **step.tb_frame.f_locals}
    text = "".join(syntax.masked(source).split("\n")[line - 1 : line])
    for owner, sign in re.findall(rf"(?<![\w.])(\w+)([.,]){re.escape(name)}\b", text):
        value = values.get(owner)
        if sign == "," and owner in values and name in dir(value):
            return Problem("comma_for_dot", line=line)
        if sign == "." and isinstance(value, dict):
            if name in value:
                return Problem("dot_for_brackets", line=line, typed=f".{name}", right=f'["{name}"]')
            if isinstance(key := values.get(name), str | int) and key in value:
                return Problem("dot_for_brackets", line=line, typed=f".{name}", right=f"[{name}]")
    return None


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
