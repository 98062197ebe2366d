from fangtyven.course.missions._towns import says, town
from fangtyven.tutor import Mistake, table
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

MAP = """
    #########
    #.......#
    #.#.#.#.#
    #.......#
    #.#.#.#.#
    Pc......H
    #########
"""


def start(across, upward):
    thief = {"thief1": f"{'bcdefgh'[across]}{2 + upward}"}
    return town(MAP, "car", pieces=thief, money={"thief1": 6000}, wanted="thief1")


def starter(right, up):
    right(2)
    up(1)


def solution(across, upward, right, up):
    right(across // 2)
    up(upward // 2)


exercise = Mission(
    number=4,
    after=3,
    difficulty=2,
    start=start,
    cases=table("across, upward", [(4, 2), (2, 4), (6, 4), (6, 2)]),
    given=("across", "upward"),
    piece="car",
    most_moves=2,
    goals=[goals.catch],
    ringed=(),
    starter=starter,
    solution=solution,
    other_solutions=["up(upward / 2)\nright(across / 2)"],
    mistakes=[
        Mistake(
            "not_halved",
            "right(across)\nup(upward)",
            when=lambda run: says(run, r"\b(right|up)\((across|upward)\)"),
        ),
        Mistake(
            "swapped",
            "right(upward // 2)\nup(across // 2)",
            when=lambda run: says(run, r"right\(upward|up\(across"),
        ),
        Mistake("typed_out", "right(3)\nup(2)"),
        Mistake("not_caught", "right(across // 2)"),
        Mistake("out_of_moves", "right(1)\nright(across // 2 - 1)\nup(upward // 2)"),
    ],
)
