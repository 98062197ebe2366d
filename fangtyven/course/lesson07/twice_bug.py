from fangtyven.course._stage import TOWN
from fangtyven.course.lesson07._route import answered, cases
from fangtyven.engine import paths
from fangtyven.tutor import Function, Mistake, Picture, Run
from fangtyven.tutor.known import matching


def refused(route: list[str]) -> bool:
    """Every route here goes one step at a time, so a repeat is all that the engine can refuse."""
    return tuple(route) not in paths.routes(TOWN, route[0], len(route) - 1)


def walked(run: Run) -> list[Picture]:
    route = run.given["route"]
    return answered(run, next((square for square in route if route.count(square) > 1), ""))


def solution(route):
    seen = []
    for square in route:
        if square in seen:
            return True
        seen.append(square)
    return False


def starter(route):
    seen = []
    for square in route:
        seen.append(square)
        if square in seen:  # noqa: SIM103
            return True
        return False


def remembers_first(route):
    seen = []
    for square in route:
        seen.append(square)
        if square in seen:
            return True
    return False


def never_remembers(route):
    seen = []
    for square in route:
        if square in seen:
            return True
            seen.append(square)
    return False


def early_return_answer(route):
    seen = []
    for square in route:
        if square in seen:
            return True
        seen.append(square)
        return False


exercise = Function(
    number=4,
    difficulty=2,
    function="twice",
    cases=cases(
        "f5 g5 h5 i5 h5",
        "b6 b5 c5 d5",
        "j5 j4 k4 k5 j5",
        "f2 f3",
        "b5 c5 b5 b4 b3",
        "f8 f7 f6 f5 e5 d5 d6",
        "i5 j5 k5 k4 j4 j5 j6",
        "l2 l3 l4",
    ),
    expected=refused,
    picture=walked,
    starter=starter,
    solution=solution,
    other_solutions=[lambda route: len(set(route)) < len(route)],
    mistakes=[
        Mistake(
            "remembers_first",
            remembers_first,
            when=matching(r"\n( +)(\w+)\.append\((\w+)\)\n\1if \3 in \2:"),
        ),
        Mistake("never_remembers", never_remembers, when=matching(r"\n( +)return True\n\1\w+\.append")),
        Mistake("early_return", early_return_answer),
    ],
)
