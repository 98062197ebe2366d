from fangtyven.course.missions._towns import built, ended, says, town
from fangtyven.tutor import Changed, Mistake
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission


def start(stairs):
    signs, x = {(0, 1): "B", (1, 0): "P"}, 1
    for y, steps in enumerate(stairs, 1):
        signs |= {(x + step, y): "." for step in range(steps + 1)}
        x += steps
    signs |= {(1, 1): "t", (x, len(stairs) + 1): "H"}
    return town(built(12, 7, signs), pieces={"officer1": "b1"}, money={"thief1": 5000}, wanted="thief1")


def starter(stairs, right, up):
    right(stairs[0])
    up(1)


def solution(stairs, right, up):
    for steps in stairs:
        right(steps)
        up(1)


exercise = Mission(
    number=9,
    after=7,
    difficulty=2,
    start=start,
    cases=[{"stairs": each} for each in ([3, 1, 2, 3], [2, 5], [1, 2, 1, 3, 2], [4, 2, 3])],
    given=("stairs",),
    patrol="officer1",
    goals=[goals.home],
    starter=starter,
    solution=solution,
    other_solutions=["for n in range(len(stairs)):\n    right(stairs[n])\n    up()"],
    mistakes=[
        Mistake(
            "whole_list",
            Changed("right(steps)", "right(stairs)"),
            when=lambda run: ended(run, "command_needs") and says(run, r"right\(stairs\)"),
        ),
        Mistake(
            "always_the_first",
            Changed("right(steps)", "right(stairs[0])"),
            when=lambda run: says(run, r"\bfor\b.*right\(stairs\[\d\]\)"),
        ),
        Mistake("indent_more", Changed("    up(1)", "up(1)")),
    ],
)
