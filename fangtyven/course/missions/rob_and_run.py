from functools import partial

from fangtyven.course.missions._towns import ended, refused, town
from fangtyven.tutor import Changed, Mistake
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

MAP = """
    #########
    #.......#
    #.###.#.#
    H..1.B..#
    #######P#
"""


def starter(right):
    right(2)


def solution(right, left, up, down):
    right(5)
    up(2)
    left(4)
    down(2)
    left(1)


exercise = Mission(
    number=2,
    after=1,
    start=partial(town, MAP, loot={"f2": 8000}),
    goals=[goals.rob, goals.home],
    ringed=("bank", "hideout"),
    starter=starter,
    solution=solution,
    other_solutions=[
        Changed("up(2)\nleft(4)", "right(2)\nup(2)\nleft(6)"),
        Changed("left(1)", "left(3)"),
    ],
    mistakes=[
        Mistake("same_way_back", "right(5)\nleft(5)", when=refused("wanted")),
        Mistake(
            "still_in_the_bank",
            "right(5)",
            when=lambda run: ended(run, "not_home") and run.trip.square == "f2",
        ),
        Mistake("through_the_bank", "right(6)"),
        Mistake("not_robbed", "right(4)"),
        Mistake("not_home", Changed("\nleft(1)", "")),
        Mistake("left_home", Changed("left(1)", "left(1)\nright(1)")),
        Mistake("not_on_the_die", "right(7)"),
    ],
)
