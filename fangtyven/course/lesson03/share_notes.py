from fangtyven.art import marks
from fangtyven.course._stage import at, long_street, stage
from fangtyven.rules import setting_up
from fangtyven.tutor import Mistake, Phrase, Picture, Run, Script, table

STREET = long_street(13)


def officers(thieves: int) -> list[str]:
    return [piece.name for piece in setting_up.new_police(STREET, thieves) if piece.name != "car"]


def lined_up(run: Run) -> Picture:
    """Each officer, with their share below them."""
    notes, each = run.given["notes"], round(run.value, 1)
    places = {name: 2 * number for number, name in enumerate(officers(run.given["thieves"]), 1)}
    shares = [marks.label(at(x, 1, STREET), f"{each:g}") for x in places.values()]
    caption = Phrase("share_notes.caption", officers=len(places), each=f"{each:g}", notes=notes)
    return stage(STREET, {name: at(x, 2, STREET) for name, x in places.items()}, shares, caption)


def another_way(notes, thieves):
    officers = thieves + 1
    each = notes // officers
    return each


exercise = Script(
    number=4,
    difficulty=2,
    result="each",
    cases=table("notes, thieves", [(14, 2), (12, 3), (9, 1), (20, 5), (4, 4), (18, 2)]),
    expected=lambda notes, thieves: notes // len(officers(thieves)),
    picture=lined_up,
    starter=lambda notes, thieves: notes / thieves + 1,
    solution=lambda notes, thieves: notes // (thieves + 1),
    other_solutions=[another_way],
    mistakes=[
        Mistake("no_brackets", lambda notes, thieves: notes // thieves + 1),
        Mistake("torn_notes", lambda notes, thieves: notes / (thieves + 1)),
        Mistake("one_too_few", lambda notes, thieves: notes // thieves),
        Mistake("the_rest", lambda notes, thieves: notes % (thieves + 1)),
    ],
)
