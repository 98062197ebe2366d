from itertools import pairwise

from fangtyven.course.lesson10 import hideouts, neighbours
from fangtyven.course.lesson10._search import STREETS, chase, distances
from fangtyven.tutor import (
    Function,
    Mistake,
    Problem,
    Run,
    Text,
    walk,
)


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


SEARCH = """
    def route(start, goal):
        queue, seen = [[start]], {start}
        while True:
            way = queue.pop(%s)
            if way[-1] == goal:
                return %s
            queue += [way + [there] for there in neighbours[way[-1]] if there not in seen]
            seen.update(neighbours[way[-1]])
"""

exercise = Function(
    lesson=10,
    number=6,
    difficulty=3,
    title=Text(en="Show the way", da="Vis vej"),
    task=Text(
        en="""
        A distance is not yet a route. Write `route(start, goal)`, which returns a shortest way as a
        list of squares, with both ends. `route("d4", "f5")` is `["d4", "e4", "f4", "f5"]`.

        There are no police. `distances(start)` from 10.2 and `neighbours` are ready to use.
        """,
        da="""
        En afstand er ikke en rute. Skriv `route(start, goal)`, der returnerer en korteste vej som
        en liste af felter, med begge ender. `route("d4", "f5")` er `["d4", "e4", "f4", "f5"]`.

        Der er intet politi. `distances(start)` fra 10.2 og `neighbours` er klar til brug.
        """,
    ),
    starter="def route(start, goal):\n    ...",
    function="route",
    tools={"distances": distances, "neighbours": neighbours},
    cases=[
        {"start": start, "goal": goal} for start, goal in [("d4", "j2"), ("d4", "f5"), ("b7", "b7")]
    ],
    random_case=lambda dice: {"start": dice.choice(STREETS), "goal": dice.choice(hideouts)},
    judge=judge,
    picture=lambda run: walk(chase(run.given["start"]), "thief1", run.value),
    hints=[
        Text(
            en="Look at the picture from 10.2. "
            "From any square, how would you find your way back to the 0?",
            da="Se på billedet fra 10.2. Hvordan ville du finde tilbage til 0 fra et hvilket som "
            "helst felt?",
        ),
        Text(
            en="Measure from the goal: `steps = distances(goal)`. "
            "Then always go to a neighbour with a smaller number.",
            da="Mål fra målet: `steps = distances(goal)`. "
            "Gå så hele tiden til en nabo med et mindre tal.",
        ),
        Text(
            en="`while here != goal:` find a neighbour with `steps[there] < steps[here]`, move to "
            "it, and `append` it.",
            da="`while here != goal:` Find en nabo med `steps[there] < steps[here]`, flyt derhen, "
            "og brug `append`.",
        ),
    ],
    solution="""
        def route(start, goal):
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
    """,
    explanation=Text(
        en="The distances are like a hill with the goal at the bottom. "
        "Every step downhill is a step on a shortest way.",
        da="Afstandene er som en bakke med målet i bunden. "
        "Hvert skridt ned ad bakken er et skridt på en korteste vej.",
    ),
    other_solutions=[SEARCH % ("0", "way")],
    mistakes=[
        Mistake(
            "route_backwards",
            SEARCH % ("0", "way[::-1]"),
            Text(
                en="The route begins at the goal. Measure from `goal`, and walk from `start`.",
                da="Ruten begynder ved målet. Mål fra `goal`, og gå fra `start`.",
            ),
        ),
        Mistake(
            "end_missing",
            SEARCH % ("0", "way[1:]"),
            Text(
                en="The list must begin with {start} and end with {goal}.",
                da="Listen skal begynde med {start} og slutte med {goal}.",
            ),
        ),
        Mistake(
            "jump",
            "def route(start, goal):\n    found = list(distances(start))\n    return found[: "
            "found.index(goal) + 1]",
            Text(
                en="The thief jumps from {here} to {there}. "
                "Put only one neighbour in the list for each step.",
                da="Tyven hopper fra {here} til {there}. Sæt kun én nabo i listen for hvert skridt.",
            ),
        ),
        Mistake(
            "detour",
            SEARCH % ("", "way"),
            Text(
                en="The route has {steps} steps, but {fewest} are enough. "
                "Each step must come nearer to the goal.",
                da="Ruten har {steps} skridt, men {fewest} er nok. "
                "Hvert skridt skal komme nærmere målet.",
            ),
        ),
    ],
)
