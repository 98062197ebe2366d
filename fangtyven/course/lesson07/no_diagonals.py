from itertools import pairwise

from fangtyven.course._stage import TOWN, xy
from fangtyven.course.lesson07._route import answered, cases
from fangtyven.tutor import Changed, Function, Mistake


def first_jump(route: list[str]) -> str:
    return next((there for here, there in pairwise(route) if there not in TOWN.beside(here)), "")


def solution(route, *, x_of, y_of):
    for i in range(len(route) - 1):
        across = x_of(route[i + 1]) - x_of(route[i])
        up = y_of(route[i + 1]) - y_of(route[i])
        if abs(across) + abs(up) != 1:
            return False
    return True


def starter(route):
    # {comment}
    ...


def another_way(route, *, x_of, y_of):
    steps = zip(route, route[1:])  # noqa: B905, RUF007
    return all((x_of(a) - x_of(b)) ** 2 + (y_of(a) - y_of(b)) ** 2 == 1 for a, b in steps)


def early_return(route, *, x_of, y_of):
    for i in range(len(route) - 1):
        across = x_of(route[i + 1]) - x_of(route[i])
        up = y_of(route[i + 1]) - y_of(route[i])
        if abs(across) + abs(up) != 1:  # noqa: SIM103
            return False
        return True


exercise = Function(
    number=5,
    difficulty=3,
    function="legal",
    tools={"x_of": lambda square: xy(square)[0], "y_of": lambda square: xy(square)[1]},
    cases=cases(
        "b6 b5 c5 d5 d6",
        "d5 e5 f6 f7",
        "j5 i5 h5",
        "b6 c5 d5",
        "f2 g2 h2 i2 j3",
        "b5 c5 e5 f5",
        "f8 f7 f6 f5 e5",
        "b5 b5",
        "j8 j7 j5",
        "f3 f4 f5 g5",
        "b6 d5",
        "f7 f6 e5",
        "l2",
    ),
    expected=lambda route: not first_jump(route),
    picture=lambda run: answered(run, first_jump(run.given["route"])),
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("no_abs", Changed("abs(across) + abs(up)", "across + up")),
        Mistake("one_abs", Changed("abs(across) + abs(up)", "abs(across + up)")),
        Mistake("like_a_king", Changed("abs(across) + abs(up) != 1", "abs(across) > 1 or abs(up) > 1")),
        Mistake("allows_jumps", Changed("abs(across) + abs(up) != 1", "across != 0 and up != 0")),
        Mistake("stands_still", Changed("abs(across) + abs(up) != 1", "abs(across) + abs(up) > 1")),
        Mistake(
            "past_the_end",
            Changed("len(route) - 1", "len(route)"),
            when=lambda run: run.problem and run.problem.kind == "index",
        ),
        Mistake("early_return", early_return),
    ],
)
