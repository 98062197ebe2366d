from fangtyven.art import shapes
from fangtyven.art.pieces import token
from fangtyven.course._stage import at, standing
from fangtyven.tutor import Mistake, Picture, Run, Script, table


def chase(run: Run) -> list[Picture]:
    x, y = run.given["x"], run.given["y"]
    thief = shapes.put(token("thief1"), shapes.centre(at(*run.expected)))
    return [standing("officer1", x, y, thief), standing("officer1", run.value[0], run.value[1], thief)]


def another_way(x, y, left, up):
    y = up + y
    x -= left
    return x, y


exercise = Script(
    number=4,
    difficulty=2,
    result=("x", "y"),
    cases=table(
        "x, y, left, up", [(9, 5, 3, 2), (10, 2, 4, 3), (6, 5, 4, 1), (8, 2, 2, 6), (12, 2, 0, 4)]
    ),
    picture=chase,
    starter=lambda x, left, up: (x + left, up),
    solution=lambda x, y, left, up: (x - left, y + up),
    other_solutions=[another_way],
    mistakes=[
        Mistake("forgets_y", lambda x, left, up: (x - left, up)),
        Mistake("goes_right", lambda x, y, left, up: (x + left, y + up)),
        Mistake("goes_down", lambda x, y, left, up: (x - left, y - up)),
        Mistake("forgets_x", lambda y, left, up: (left, y + up)),
        Mistake("one_message", lambda x, y: (x - 3, y + 2)),
    ],
)
