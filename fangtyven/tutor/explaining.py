"""An error in an ordinary cell, in the tutor's words. The cell's code is never run again."""

from traceback import walk_tb

from fangtyven.storage.files import plain_lines
from fangtyven.text.words import catalog
from fangtyven.tutor import crashes, syntax
from fangtyven.tutor.checking import line_quoted
from fangtyven.tutor.exercise import in_language


def explain(source: str, error: BaseException, lang: str) -> str:
    """The line, if one is to blame, and what to do about it. Code stands between backticks.

    >>> print(explain("if 2 > 1\\n    print(2)", SyntaxError(), "en"))
    Line 1: `if 2 > 1`
    This line must end with a colon. Put `:` at the end.
    """
    source = plain_lines(source)
    if unreadable := syntax.error_in(source):
        source = source if isinstance(error, SyntaxError) else ""  # a cell with a magic in it
    if unreadable and source:
        problem = syntax.explain(source, unreadable)
    else:
        steps = walk_tb(error.__traceback__)
        own = [step for step in steps if step[0].f_globals.get("__name__") == "__main__"]
        known = list(own[0][0].f_globals) if own else []
        problem = crashes.explain(error, own[0][1] if own and source else 0, source, known, lang)
    message = in_language(catalog("mistake", lang)[problem.kind], lang, **problem.facts)
    line = problem.facts.get("line")
    return f"{line_quoted(source, line, lang)}\n{message}" if line else message
