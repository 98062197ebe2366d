"""Possible repairs of what has run together, because a space, a line break or a bracket was lost."""

import re
from collections.abc import Collection, Iterator

from fangtyven.tutor.repairs.drafts import GUESS, LIKELY, Draft, Repair
from fangtyven.tutor.syntax import PARTNERS, error_in

LEADS = "if|elif|for|while|def|return|import"
GLUED = rf"\b({LEADS}|in|and|or|not)(\w+)"
IS_WHOLE = r"=|\) *$|^ *(?:return|break|continue|pass|import|from)\b"
STATEMENT = (
    rf"(?:{LEADS}|else|break|continue|print)\b|[\w.]+\.\w+\("
    r"|[^\W\d][\w.]*(?:\[.*\]|(?:, *\w+)*) *[-+*/]?=(?!=)"
)


def keywords(draft: Draft, line: int, known: Collection[str]) -> Iterator[Repair]:
    """One of Python's words with no space after it: `ifdie`."""
    for start, end in draft.places(r"\w+", line):
        word = draft.source[start:end]
        if (glued := re.match(GLUED, word)) and word not in draft.lexicon.usual:
            first, rest = glued.groups()
            leads = re.fullmatch(LEADS, first) and start == draft.starts[line - 1] + draft.depth(line)
            doubt = LIKELY - 0.2 if leads or rest in known or rest.isdigit() else GUESS
            yield draft.put("missing_space", doubt, (start, end, f"{first} {rest}"), word=first)


def lines(draft: Draft, line: int) -> Iterator[Repair]:
    """Two lines in one. The second may belong further out than the first."""
    depths = {draft.depth(each) for each in range(1, line + 1)}
    for start, end in draft.places(r'[\w")\]}]( +)(?=[^\W\d])', line):
        if not re.search(IS_WHOLE, draft.bare[draft.starts[line - 1] : start]):
            continue
        rest = draft.bare[end:].partition("\n")[0]
        doubt, word = LIKELY if re.match(STATEMENT, rest) else GUESS + 0.1, re.split(r"\W", rest)[0]
        for depth in sorted((each for each in depths if each <= draft.depth(line)), reverse=True):
            edit = start, end, "\n" + " " * depth
            repair = draft.put("lines_joined", doubt, edit, typed=word, n=depth)
            # An error that is only pushed down a line would look like progress.
            if not (error := error_in(repair.tried)) or (error.lineno or 0) > line + 1:
                yield repair


def openers(draft: Draft, line: int, known: Collection[str]) -> Iterator[Repair]:
    """An opening bracket for a closing one that has none, also within a word: `lenroute)`."""
    for opener, closer in PARTNERS.items():
        closers = draft.places(re.escape(closer), line)
        if not closers or draft.bare.count(closer) <= draft.bare.count(opener):
            continue
        doubts = {}
        for start, end in draft.places(r'"_*"|\w+|\S', line):
            doubts[start] = LIKELY + 0.5
            for at in range(start + 1, end):
                name, rest = draft.bare[start:at], draft.bare[at:end]
                halves = (name in known) + (rest in known or rest.isdigit())
                if halves and name + rest not in draft.lexicon.usual:
                    doubts[at] = LIKELY + 0.1 - 0.15 * halves
        for at, _ in draft.places(r"(?:=|\breturn) *()$"):  # a list that goes over several lines
            doubts[at] = LIKELY
        for at, doubt in doubts.items():
            if at <= closers[-1][0]:
                yield draft.put("missing_sign", doubt, (at, at, opener), shown=True)
