from itertools import pairwise

from fangtyven.course.lesson10 import hideouts, neighbours
from fangtyven.course.lesson10._search import STREETS, chase, distances
from fangtyven.tutor import Changed, Function, Mistake, Problem, Run, table, walk


def judge(run: Run) -> Problem | str | None:
    (start, goal), route = run.given.values(), run.value
    if isinstance(route, str):
        return "wrong_value"
    if route[0] == goal != start:
        return "route_backwards"
    if (route[0], route[-1]) != (start, goal):
        return Problem("end_missing", start=start, goal=goal)
    for here, there in pairwise(route):
        if there not in neighbours[here]:
            return Problem("jump", here=here, there=there)
    fewest = distances(start)[goal]
    return Problem("detour", steps=len(route) - 1, fewest=fewest) if len(route) - 1 > fewest else None


def solution(start, goal):
    steps = distances(goal)
    here = start
    way = [start]
    while here != goal:
        for there in neighbours[here]:
            if steps[there] < steps[here]:
                best = there
        here = best
        way.append(here)
    return way


def another_way(start, goal):
    queue, seen = [[start]], {start}
    while True:
        way = queue.pop(0)
        if way[-1] == goal:
            return way
        queue += [way + [there] for there in neighbours[way[-1]] if there not in seen]  # noqa: RUF005
        seen.update(neighbours[way[-1]])


def jump(start, goal):
    found = list(distances(start))
    return found[: found.index(goal) + 1]


exercise = Function(
    number=6,
    difficulty=3,
    function="route",
    tools={"distances": distances, "neighbours": neighbours},
    cases=table("start, goal", [("d4", "j2"), ("d4", "f5"), ("b7", "b7")]),
    random_case=lambda dice: {"start": dice.choice(STREETS), "goal": dice.choice(hideouts)},
    judge=judge,
    picture=lambda run: walk(chase(run.given["start"]), "thief1", run.value),
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("route_backwards", Changed("return way", "return way[::-1]", of=another_way)),
        Mistake("end_missing", Changed("return way", "return way[1:]", of=another_way)),
        Mistake("jump", jump),
        Mistake("detour", Changed("queue.pop(0)", "queue.pop()", of=another_way)),
    ],
)
