from itertools import product

from fangtyven import engine
from fangtyven.course.lesson05._ruling import BOTH, STREET, arrest_or_not
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.tutor import Mistake, Script, table


def trap(catchable: bool, left: bool, right: bool, on_stop: bool) -> State:
    pieces = {"officer1": "f2" if left else "d2", "officer2": "h2" if right else "j2", "thief1": "g2"}
    tram = {"route": ["b2", "l2"], "stops": ["b2", "g2" if on_stop else "l2"]}
    return position(
        "\n".join(STREET.rows), pieces, trams={"red": tram}, wanted="thief1" if catchable else None
    )


def another_way(catchable, left, right, on_stop):
    if on_stop or not catchable:  # noqa: SIM108
        arrested = False
    else:
        arrested = left and right
    return arrested


def not_always_set(catchable, left, right, on_stop):
    if catchable and left and right and not on_stop:
        arrested = True
    return arrested


exercise = Script(
    number=5,
    difficulty=2,
    result="arrested",
    cases=table("catchable, left, right, on_stop", product(BOTH, BOTH, BOTH, (False, True))),
    expected=lambda **case: bool(engine.arrests(trap(**case), "officer1")),
    picture=lambda run: arrest_or_not(run, trap(**run.given)),
    solution=lambda catchable, left, right, on_stop: catchable and left and right and not on_stop,
    other_solutions=[another_way],
    mistakes=[
        Mistake("forgets_stop", lambda catchable, left, right: catchable and left and right),
        Mistake(
            "one_side",
            lambda catchable, left, right, on_stop: catchable and (left or right) and not on_stop,
            when=lambda run: run.value is True and run.given["left"] != run.given["right"],
        ),
        Mistake(
            "forgets_not",
            lambda catchable, left, right, on_stop: catchable and left and right and on_stop,
        ),
        Mistake("innocent", lambda left, right, on_stop: left and right and not on_stop),
        Mistake("not_always_set", not_always_set),
    ],
)
