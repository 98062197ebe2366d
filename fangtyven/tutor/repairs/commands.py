"""Possible repairs of a mission's commands, and the other repairs that make no sense there."""

import re
from collections.abc import Iterator

from fangtyven.tutor.repairs.drafts import SURE, Draft, Repair
from fangtyven.tutor.syntax import masked

BETWEEN, AFTER = r'(?: *[\[{:=.] *| +|(?=[\d"]))', r"[\]}]?(?: [^\W\d]+)?"
VALUE = r'(?P<value>\d+|"_*"|[^\W\d]\w*)'


def any_command(draft: Draft) -> str:
    return rf"(?:{'|'.join(draft.lexicon.commands)})"


def repairs(draft: Draft) -> Iterator[Repair]:
    """`right 3`, `right3`, `3 right`, `go right(3)` and `right(3) up(2)`."""
    command = any_command(draft)
    shapes = (
        rf"(?m)^ *(?P<all>(?P<command>{command}){BETWEEN}{VALUE}{AFTER}) *$",
        rf"(?m)^ *(?P<all>\(?(?P<value>\d)\)? *(?P<command>{command})) *$",
    )
    for shape in shapes:
        found = []
        for fit in re.finditer(shape, draft.bare):
            right = f"{fit['command']}({draft.source[slice(*fit.span('value'))]})"
            edit = *fit.span("all"), right
            found.append(draft.put("command_brackets", SURE - 0.5, edit, typed=fit["command"]))
        yield from draft.each(found)
    words = draft.places(rf"^ *((?:(?!if |while |not |def |return )[^\W\d]+ )+)(?={command}\()")
    yield from draft.each([draft.put("words_in_front", SURE - 0.4, (*span, "")) for span in words])
    joined = []
    for start, end in draft.places(rf"\)( *)(?={command}\()"):
        indent = " " * draft.depth(draft.line_at(start))
        joined.append(draft.put("two_commands", SURE - 0.5, (start, end, f"\n{indent}")))
    yield from draft.each(joined)


def makes_sense(draft: Draft, repair: Repair) -> bool:
    """Code can be made to run by turning a command into a variable, a text or a sum."""
    if repair.kind in ("missing_times", "word_for_sign"):
        return False
    if repair.kind == "square_brackets":
        return repair.facts["typed"] in draft.lexicon.inputs
    if repair.kind == "missing_equals" and re.search(
        rf"\b{any_command(draft)}\b", draft.lines[repair.line - 1]
    ):
        return False

    def spoilt(bare: str) -> int:
        """Commands that are not called, and texts that are."""
        return len(re.findall(rf'\b{any_command(draft)}(?![\w(])|"\(', bare))

    lost = repair.kind == "unit" and draft.source[slice(*repair.edits[0][:2])].strip()
    return spoilt(masked(repair.tried)) <= spoilt(draft.bare) and lost not in draft.lexicon.commands
