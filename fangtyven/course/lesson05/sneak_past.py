from fangtyven.course._stage import allowed, moved
from fangtyven.course.lesson05._ruling import BOTH, STREET, ruling
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.tutor import Mistake, Phrase, Picture, Run, Script


def blocked(police_ahead: bool, catchable: bool) -> State:
    pieces = {"thief1": "d2", "officer1" if police_ahead else "thief2": "f2"}
    return position(STREET, pieces, wanted="thief1" if catchable else None)


def sneaking(run: Run) -> list[Picture]:
    before = blocked(**run.given)
    after = moved(before, "thief1", "h2") if run.value else before
    return ruling(run, before, after, Phrase("sneak_past.yes"), Phrase("sneak_past.no"))


exercise = Script(
    number=3,
    difficulty=2,
    result="may_pass",
    cases=[
        {"police_ahead": ahead, "catchable": catchable} for ahead in BOTH for catchable in (False, True)
    ],
    expected=lambda **case: allowed(blocked(**case), 4, "walk thief1 h2"),
    picture=sneaking,
    starter=lambda police_ahead: not police_ahead,
    solution=lambda police_ahead, catchable: not (police_ahead and catchable),
    other_solutions=[lambda police_ahead, catchable: not police_ahead or not catchable],
    mistakes=[
        Mistake("no_brackets", lambda police_ahead, catchable: not police_ahead and catchable),
        Mistake("two_bans", lambda police_ahead, catchable: not police_ahead and not catchable),
        Mistake("the_ban", lambda police_ahead, catchable: police_ahead and catchable),
        Mistake("stopped_by_thieves", lambda catchable: not catchable),
    ],
)
