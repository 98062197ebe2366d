import math
from itertools import count

from fangtyven.scenes.jailbreak import chance
from fangtyven.tutor import Changed, Function, Mistake
from fangtyven.tutor.known import matching


def solution(goal):
    tries = 1
    while 1 - (5 / 6) ** tries < goal:
        tries = tries + 1
    return tries


exercise = Function(
    number=6,
    difficulty=3,
    function="tries_needed",
    cases=[{"goal": goal} for goal in (0.5, 0.9, 0.1, 0.3, 0.66, 0.67, 0.99, 0.999999)],
    expected=lambda goal: next(tries for tries in count(1) if chance(tries) >= goal),
    solution=solution,
    other_solutions=[lambda goal: math.ceil(math.log(1 - goal, 5 / 6))],
    mistakes=[
        Mistake(
            "turned_round",
            Changed("tries < goal", "tries > goal"),
            when=lambda run: (
                run.value == 1 and matching(r"while (1 *-.*>=? *goal|goal *<=? *1 *-)")(run)
            ),
        ),
        Mistake("chances_added", Changed("1 - (5 / 6) ** tries", "tries / 6")),
        Mistake(
            "one_short",
            Changed("(5 / 6) ** tries", "(5 / 6) ** (tries + 1)"),
            when=lambda run: run.value == run.expected - 1,
        ),
    ],
)
