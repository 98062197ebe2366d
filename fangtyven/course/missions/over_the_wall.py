from functools import partial

from fangtyven.course.missions._towns import refused, says, town
from fangtyven.tutor import Changed, Mistake
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

MAP = """
    ###B##H##
    ###.##.##
    ###.##.##
    P.......#
    #########
"""
DICE = [3, 1, 6], [6], [2, 5, 4, 1, 6], [1, 4, 3, 5, 2, 2], [4, 6]


def starter(roll):
    roll()


def solution(in_jail, roll, right, up):
    while in_jail():
        roll()
    right(6)
    up(3)


exercise = Mission(
    number=10,
    after=8,
    difficulty=2,
    # With no friend at large, the game would be over (10.1).
    start=partial(
        town, MAP, pieces={"officer1": "a2", "officer3": "out"}, thieves=2, jail={"thief1": 6}
    ),
    cases=[{"dice": dice} for dice in DICE],
    patrol="officer1",
    goals=[goals.home],
    card=("roll", "in_jail"),
    starter=starter,
    solution=solution,
    other_solutions=[Changed("in_jail():\n    roll()", "in_jail() and roll() != 6:\n    pass")],
    mistakes=[
        Mistake("still_in_jail", Changed("while", "if"), when=refused("first_jail")),
        Mistake(
            "six_at_once",
            Changed("right(6)", "right(3)\nright(3)"),
            when=lambda run: run.trip.state.die == 6 and refused("too_near", "no_turning_back")(run),
        ),
        Mistake(
            "no_six",
            Changed("in_jail():\n    roll()", "roll() != 6:\n    pass"),
            when=lambda run: (
                6 not in run.trip.dice
                and run.trip.rolls > len(run.trip.dice)
                and not says(run, r"\bin_jail\b")
            ),
        ),
        Mistake("endless_loop", Changed("roll()", "pass")),
    ],
)
