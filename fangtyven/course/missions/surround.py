from fangtyven.course.missions._towns import town
from fangtyven.tutor import Changed, Mistake, Problem, table
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

MAP = """
    #2..H..3#
    #t#####u#
    #.#####.#
    #...1...#
    ####P####
"""


def start(wanted, money):
    """Just one of the two can be caught."""
    hunted = ["thief1"] * wanted + ["thief2"] * (not wanted and not money)
    return town(MAP, "police", money={"thief1": money}, wanted=hunted)


def surround(trip):
    return Problem("landed_on") if trip.events("caught") else goals.catch(trip)


def is_by_the_innocent(run):
    innocent = "h" if run.given["wanted"] or run.given["money"] else "b"
    return run.trip.square.startswith(innocent)


def starter(left, up):
    left(3)
    up(1)


def solution(wanted, money, right, left, up):
    if wanted or money > 0:
        left(3)
    else:
        right(3)
    up(1)


exercise = Mission(
    number=7,
    after=5,
    difficulty=2,
    start=start,
    cases=table("wanted, money", [(True, 4000), (False, 0), (False, 1000), (True, 0)]),
    given=("wanted", "money"),
    piece="officer1",
    most_moves=2,
    goals=[surround],
    ringed=(),
    starter=starter,
    solution=solution,
    other_solutions=[
        "if not wanted and money == 0:\n    right(3)\n    up()\nelse:\n    left(3)\n    up()"
    ],
    mistakes=[
        Mistake("wrong_thief", Changed(" or ", " and "), when=is_by_the_innocent),
        Mistake("landed_on", Changed("up(1)", "up(2)")),
    ],
)
