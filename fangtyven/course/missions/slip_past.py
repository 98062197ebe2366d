import ast

from fangtyven.course.missions._towns import ended, has, refused, says, town
from fangtyven.tutor import Changed, Mistake, table
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

MAP = """
    #########
    #.......#
    Bt#####H#
    #.......#
    ####P####
"""


def start(patrol, column):
    officer = {"officer1": f"{column}{patrol}"}
    return town(MAP, pieces=officer, money={"thief1": 5000}, wanted="thief1")


def starter(patrol, up, down):
    if patrol == 2:
        up(1)
    else:
        down(1)


def solution(patrol, right, up, down):
    if patrol == 2:
        up(1)
        right(6)
        down(1)
    else:
        down(1)
        right(6)
        up(1)


exercise = Mission(
    number=5,
    after=4,
    difficulty=2,
    start=start,
    cases=table("patrol, column", [(2, "f"), (4, "g"), (4, "d"), (2, "c")]),
    given=("patrol",),
    patrol="officer1",
    most_moves=4,
    goals=[goals.home],
    starter=starter,
    solution=solution,
    other_solutions=[Changed("patrol == 2", "patrol != 4")],
    mistakes=[
        Mistake("same_street", Changed("== 2", "== 4"), when=refused("wanted", "taken")),
        Mistake(
            "no_else",
            "if patrol == 2:\n    up(1)\n    right(6)\n    down(1)",
            when=lambda run: (
                ended(run, "not_reached") and has(run, ast.If) and not says(run, r"\bel(se|if)\b")
            ),
        ),
        Mistake("arrested", "if patrol == 2:\n    down(1)\n    right(2)"),
    ],
)
