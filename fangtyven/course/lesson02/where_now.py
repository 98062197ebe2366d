from fangtyven.course._stage import standing
from fangtyven.tutor import Mistake, Prediction


def code():
    x = 2
    y = 5
    x = x + 8
    y = y - 1
    x = x + 1
    print(x)
    print(y)


def another_way():
    guess_y = 5 - 1
    guess_x = 2 + 8 + 1
    return guess_x, guess_y


exercise = Prediction(
    number=1,
    result=("guess_x", "guess_y"),
    picture=lambda run: standing("thief1", run.value[0], run.value[1]),
    code=code,
    solution=lambda: (11, 4),
    other_solutions=[another_way],
    mistakes=[
        Mistake("swapped", lambda: (4, 11)),
        Mistake("old_x", lambda: (3, 4)),
        Mistake("stops_early", lambda: (10, 4)),
        Mistake("goes_up", lambda: (11, 6)),
        Mistake("letter", lambda: ("k", 4)),
    ],
)
