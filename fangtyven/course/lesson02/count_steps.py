from fangtyven.art import marks
from fangtyven.course._stage import TOWN, at, line, numbered, stage, stroll, xy
from fangtyven.engine import paths
from fangtyven.tutor import Changed, Mistake, Phrase, Picture, Run, Script

TRIPS = [("b5", "f7"), ("b5", "d7"), ("f8", "k9"), ("f2", "l7"), ("c2", "j4"), ("h5", "l5")]


def by_the_streets(x: int, y: int, goal_x: int, goal_y: int) -> tuple[int, int, int]:
    return goal_x - x, goal_y - y, paths.distances(TOWN, at(x, y))[at(goal_x, goal_y)]


def trip(run: Run) -> list[Picture]:
    x, y, goal_x, goal_y = run.given.values()
    right, up, steps = run.value
    signs = [numbered(), marks.lit(at(goal_x, goal_y))]
    if not (end := at(x + right, y + up)):
        return [stage(TOWN, {"thief1": at(x, y)}, signs, Phrase("count_steps.out_of_town"))]
    caption = Phrase("count_steps.caption", right=right, up=up, steps=steps)
    return stroll(stage(TOWN, {}, signs, caption), "thief1", [at(x, y), *line(at(x, y), end)])


def solution(x, y, goal_x, goal_y):
    right = goal_x - x
    up = goal_y - y
    steps = right + up
    return right, up, steps


def another_way(x, y, goal_x, goal_y):
    steps = goal_x + goal_y - x - y
    up = goal_y - y
    right = steps - up
    return right, up, steps


def wrong_order(x, y, goal_x, goal_y):
    right = x - goal_x
    up = y - goal_y
    steps = right + up
    return right, up, steps


def goal_as_steps(goal_x, goal_y):
    right = goal_x
    up = goal_y
    steps = right + up
    return right, up, steps


def adds(x, y, goal_x, goal_y):
    right = x + goal_x
    up = y + goal_y
    steps = right + up
    return right, up, steps


exercise = Script(
    number=5,
    difficulty=2,
    result=("right", "up", "steps"),
    cases=[
        dict(zip(("x", "y", "goal_x", "goal_y"), (*xy(start), *xy(goal)), strict=True))
        for start, goal in TRIPS
    ],
    expected=by_the_streets,
    picture=trip,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake(
            "wrong_order",
            wrong_order,
            when=lambda run: (
                run.value[0] == -run.expected[0] != 0 or run.value[1] == -run.expected[1] != 0
            ),
        ),
        Mistake("goal_as_steps", goal_as_steps),
        Mistake("adds", adds),
        Mistake("counts_start", Changed("right + up", "right + up + 1")),
        Mistake("hard_coded", lambda: (4, 2, 6)),
    ],
)
