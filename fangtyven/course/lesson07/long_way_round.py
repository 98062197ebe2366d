from itertools import pairwise

from fangtyven.art import marks
from fangtyven.course._stage import TOWN
from fangtyven.course.lesson07._route import film
from fangtyven.engine import movement, paths
from fangtyven.tutor import Mistake, Phrase, Picture, Problem, Run, Script

START, GOAL, DIE = "h5", "k4", 6
CLOSED = movement.ground_for(TOWN, "thief").no_passing


def judge(run: Run) -> Problem | None:
    """The engine decides. The rest finds the words for a route that it refuses."""
    route = run.value
    if not isinstance(route, list | tuple):
        return Problem("wrong_value")
    if tuple(route) in paths.routes(TOWN, START, DIE, CLOSED) and route[-1] == GOAL:
        return None
    for square in route:
        if square not in TOWN.places:
            return Problem("no_square", typed=str(square)[:30])
    if not route or route[0] != START:
        return Problem("no_start")
    for steps, (here, there) in enumerate(pairwise(route), 1):
        if there in route[:steps]:
            return Problem("twice", there=there)
        if there not in TOWN.beside(here):
            return Problem("jump", here=here, there=there)
        if there in CLOSED or not TOWN.has_way(here, there):
            return Problem("no_way", there=there)
    return Problem("wrong_length", steps=len(route) - 1) if route[-1] == GOAL else Problem("wrong_end")


def walked(run: Run) -> list[Picture]:
    there = run.problem and run.problem.facts.get("there")
    steps = len(run.value) - 1
    caption = Phrase("long_way_round.caption", steps=steps, die=DIE)
    return film(run.value, caption, [marks.lit(GOAL), marks.cross(there) if there else []])


def another_way():
    route = ["h5", "i5", "j5", "k5", "l5"]
    route.append("l4")
    route.append("k4")
    return route


exercise = Script(
    number=2,
    result="route",
    judge=judge,
    picture=walked,
    starter=lambda: ["h5", "i5", "j5", "j4", "k4"],
    solution=lambda: ["h5", "i5", "j5", "k5", "l5", "l4", "k4"],
    other_solutions=[another_way],
    mistakes=[
        Mistake("twice", lambda: ["h5", "i5", "j5", "j4", "j3", "j4", "k4"]),
        Mistake("jump", lambda: ["h5", "i5", "j5", "k5", "l4", "k4"]),
        Mistake("no_way", lambda: ["h5", "i5", "j5", "j4", "j3", "k3", "k4"]),
        Mistake("no_start", lambda: ["i5", "j5", "k5", "l5", "l4", "k4"]),
        Mistake("wrong_length", lambda: ["h5", "i5", "j5", "k5", "k4"]),
        Mistake("wrong_end", lambda: ["h5", "i5", "j5", "k5", "l5", "l4"]),
        Mistake("no_square", lambda: ["h5", "i5", "j5", "k5", "15", "14", "k4"]),
    ],
)
