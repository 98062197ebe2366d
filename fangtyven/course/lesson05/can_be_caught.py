from fangtyven.course.lesson05._ruling import STREET, arrest_or_not
from fangtyven.model.state import State
from fangtyven.rules import arrest
from fangtyven.scenes import position
from fangtyven.tutor import Mistake, Script, table

THIEVES = [
    (False, False, 3000),
    (True, False, 0),
    (False, True, 0),
    (False, False, 0),
    (True, False, 6000),
    (False, False, 1000),
    (True, True, 8000),
    (False, True, 2000),
]


def meeting(wanted: bool, fugitive: bool, money: int) -> State:
    state = position(STREET, {"officer1": "f2", "thief1": "g2"}, {"thief1": money})
    return state.with_thief(state.thief("thief1")._replace(wanted=wanted, fugitive=fugitive))


def another_way(wanted, fugitive, money):
    catchable = True
    if money == 0 and not wanted and not fugitive:
        catchable = False
    return catchable


exercise = Script(
    number=2,
    result="catchable",
    cases=table("wanted, fugitive, money", THIEVES),
    expected=lambda **thief: arrest.catchable(meeting(**thief).thief("thief1")),
    picture=lambda run: arrest_or_not(run, meeting(**run.given)),
    starter=lambda wanted: wanted,
    solution=lambda wanted, fugitive, money: wanted or fugitive or money > 0,
    other_solutions=[another_way],
    mistakes=[
        Mistake("needs_all", lambda wanted, fugitive, money: wanted and fugitive and money > 0),
        Mistake(
            "bare_money",
            lambda wanted, fugitive, money: wanted or fugitive or money,
            when=lambda run: type(run.value) is int and run.value == run.given["money"],
        ),
        Mistake("empty_pockets", lambda wanted, fugitive, money: wanted or fugitive or money >= 0),
        Mistake("no_money", lambda wanted, fugitive: wanted or fugitive),
        Mistake("no_fugitive", lambda wanted, money: wanted or money > 0),
    ],
)
