import random
from typing import Any

from fangtyven.course.lesson10 import hideouts, neighbours
from fangtyven.course.lesson10._search import STREETS, chase, distances, shortest_route
from fangtyven.tutor import Changed, Function, Mistake, Phrase, Picture, Problem, Run, table, walk


def judge(run: Run) -> Problem | str | None:
    away = {square: steps for square, steps in distances(**run.given).items() if square in hideouts}
    if run.value not in ("", *hideouts):
        return "wrong_value"
    if not run.value:
        return Problem("way_is_open", square=min(away)) if away else None
    if run.value not in away:
        return Problem("cut_off", square=run.value)
    best = min(away, key=away.__getitem__)
    if away[best] < away[run.value]:
        return Problem("one_is_nearer", steps=away[run.value], best=best, fewest=away[best])
    return None


def run_for_it(run: Run) -> list[Picture]:
    start, police = run.given.values()
    route = shortest_route(start, run.value, police) if run.value else [start]
    caption = Phrase("best_hideout.caption")
    return walk(chase(start, police), "thief1", route, caption if run.value else "")


def random_case(dice: random.Random) -> dict[str, Any]:
    start, *police = dice.sample(STREETS, 4)
    return {"start": start, "police": police}


def solution(start, police):
    steps = distances(start, police)
    best = ""
    fewest = 999
    for square in hideouts:
        if square in steps and steps[square] < fewest:
            best = square
            fewest = steps[square]
    return best


def another_way(start, police):
    steps = distances(start, police)
    return min([square for square in hideouts if square in steps][::-1], key=steps.get, default="")


def one_is_nearer(start, police):
    steps = distances(start, police)
    return max([square for square in hideouts if square in steps], default="")


def not_in_steps(start, police):
    steps = distances(start, police)
    return min(hideouts, key=lambda square: steps[square])


def steps_for_square(start, police):
    steps = distances(start, police)
    return min(map(steps.get, [square for square in hideouts if square in steps]), default=0)


def way_is_open(start, police):
    steps = distances(start, police)
    found = [square for square in hideouts if square in steps]
    return min(found, key=steps.get) if len(found) == 3 else ""


exercise = Function(
    number=5,
    difficulty=2,
    function="best_hideout",
    tools={"distances": distances, "hideouts": hideouts, "neighbours": neighbours},
    cases=table(
        "start, police",
        [("d4", ["f5", "h4"]), ("f5", ["e6"]), ("h4", ["j6", "h1"]), ("d4", ["f4"]), ("c2", [])],
    ),
    random_case=random_case,
    judge=judge,
    picture=run_for_it,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("one_is_nearer", one_is_nearer),
        Mistake(
            "not_in_steps",
            not_in_steps,
            when=lambda run: (
                run.problem
                and run.problem.kind == "key"
                and any(square in str(run.problem.facts) for square in hideouts)
            ),
        ),
        Mistake("cut_off", Changed("steps[square]", "steps.get(square, 999)", of=not_in_steps)),
        Mistake("steps_for_square", steps_for_square, when=lambda run: type(run.value) is int),
        Mistake("way_is_open", way_is_open),
    ],
)
