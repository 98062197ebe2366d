from functools import partial

from fangtyven.course.missions._towns import refused, town
from fangtyven.tutor import Changed, Mistake, Run
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

MAP = """
    ########H#
    ########.#
    #....1...#
    #.##.###.#
    #B##P###.#
"""
TRAMS = {"red": {"route": ["d3", "i3"], "stops": ["d3", "i3"]}}


def has_ridden(run: Run) -> bool:
    return any(move.startswith("ride") for move in run.trip.moves)


def starter(up):
    up(2)


def solution(right, up, ride):
    up(2)
    right(2)
    ride("i3")
    up(2)


exercise = Mission(
    number=3,
    after=2,
    start=partial(
        town, MAP, pieces={"thief1": "b1"}, money={"thief1": 5000}, wanted="thief1", trams=TRAMS
    ),
    goals=[goals.home],
    card=("ride",),
    starter=starter,
    solution=solution,
    other_solutions=[Changed('ride("i3")', 'ride("H3")\nright()')],
    mistakes=[
        Mistake("not_at_the_stop", Changed("right(2)", "right(1)"), when=refused("no_ride")),
        Mistake(
            "on_foot",
            "up(2)\nright(6)",
            when=lambda run: refused("wanted")(run) and not has_ridden(run),
        ),
        Mistake(
            "off_too_soon",
            Changed('ride("i3")', 'ride("e3")\nright(4)'),
            when=lambda run: refused("wanted")(run) and has_ridden(run) and run.trip.square < "f",
        ),
        Mistake("second_ride", Changed('ride("i3")', 'ride("e3")\nride("i3")')),
        Mistake("no_quotes", Changed('"i3"', "i3")),
        Mistake("command_needs", Changed('"i3"', "5")),
    ],
)
