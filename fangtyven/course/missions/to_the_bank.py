from functools import partial

from fangtyven.course.missions._towns import ended, town
from fangtyven.tutor import Changed, Mistake
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

MAP = """
    #P#######
    #.#.....B
    #.#.##.##
    H...##..#
    #########
"""


def starter(right):
    right(3)


def solution(right, up):
    right(3)
    up(2)
    right(5)


exercise = Mission(
    number=1,
    after=1,
    start=partial(town, MAP),
    goals=[goals.rob],
    ringed=("bank",),
    starter=starter,
    solution=solution,
    other_solutions=[Changed("up(2)", "up()\nup()")],
    mistakes=[
        Mistake(
            "at_the_door",
            Changed("(5)", "(4)"),
            when=lambda run: ended(run, "not_robbed") and run.trip.square == "h4",
        ),
        Mistake(
            "one_more_line",
            Changed("\nright(5)", ""),
            when=lambda run: ended(run, "not_robbed") and run.trip.square == "d4",
        ),
        Mistake("too_far", Changed("(3)", "(4)")),
        Mistake("no_street", Changed("(3)", "(2)")),
        Mistake("off_the_map", Changed("(5)", "(6)")),
        Mistake("bare_command", Changed("up(2)", "up")),
        Mistake("command_brackets", Changed("up(2)", "up 2")),
        Mistake("words_in_front", Changed("up(2)", "go up(2)")),
        Mistake("two_commands", Changed("\nup(2)", " up(2)")),
        Mistake("not_steps", Changed("(2)", "(two)")),
        Mistake("after_the_end", Changed("(5)", "(5)\nup(1)")),
        Mistake("no_command", "jump(3)"),
        Mistake("no_moves", "print(3)"),
    ],
)
