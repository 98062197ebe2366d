import ast

from fangtyven.course.missions._towns import ended, has, says, town
from fangtyven.tutor import Changed, Mistake
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

MAPS = [
    """
    ####.##..H
    ####.##.##
    ##.#....1.
    ##.#.#####
    Bt...#####
    #P########
    """,
    """
    ##.###H###
    ##.....1..
    ##.#######
    #..2.#####
    Bt########
    #P########
    """,
    """
    #######.##
    #.#.##...H
    #.#.##.###
    #.#.##.###
    Bt.....1..
    #P########
    """,
    """
    #####....H
    ####..####
    #.#..1..##
    #.#.######
    Bt..######
    #P########
    """,
]


def start(fog):
    return town(MAPS[fog], money={"thief1": 5000}, wanted="thief1")


def starter(free, right):
    if free("right"):
        right(1)


def solution(home, free, right, up):
    while not home():
        if free("right"):
            right(1)
        else:
            up(1)


exercise = Mission(
    number=11,
    after=8,
    difficulty=3,
    start=start,
    cases=[{"fog": number} for number in range(len(MAPS))],
    goals=[goals.home],
    card=("free", "home"),
    starter=starter,
    solution=solution,
    other_solutions=[
        'while not home():\n    while free("right"):\n        right()\n    if not home():\n        up()'
    ],
    mistakes=[
        Mistake(
            "one_step_only",
            Changed("right(1)", "right(1)\nelse:\n    up(1)", of=starter),
            when=lambda run: (
                ended(run, "not_home") and has(run, ast.If) and not has(run, ast.While, ast.For)
            ),
        ),
        Mistake(
            "stands_still",
            Changed("\n    else:\n        up(1)", ""),
            when=lambda run: (
                ended(run, "endless_loop") and not says(run, r"\bup\(") and has(run, ast.If)
            ),
        ),
        Mistake("endless_trip", "while not home():\n    right(1)\n    left(1)"),
        Mistake("not_reached", Changed("not ", "")),
        Mistake("bare_command", Changed("home()", "home")),
    ],
)
