from fangtyven.art import marks
from fangtyven.course.lesson10 import neighbours
from fangtyven.course.lesson10._search import STREETS, chase, distances, shortest_route
from fangtyven.tutor import Function, Mistake, Picture, Run, Text


def picture(run: Run) -> Picture:
    start, goal = run.given.values()
    shapes = marks.trail(shortest_route(start, goal)) + marks.label(goal, run.value)
    caption = Text(
        en=f"Your function says {run.value} steps. The shortest way has {run.expected}.",
        da=f"Din funktion siger {run.value} skridt. Den korteste vej er på {run.expected}.",
    )
    return Picture(chase(start), shapes, caption)


SEARCH = """
    def how_far(start, goal):
        steps = {start: 0}
        queue = [start]
        while len(queue) > 0:
            here = queue.pop(%s)
            if here == goal:
                return steps[%s]
            for there in neighbours[here]:
                if there not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
"""
GIVES_UP = SEARCH.replace(
    "        for there", "        else:\n                return 0\n            for there"
)

exercise = Function(
    lesson=10,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: the long way round", da="Find fejlene: omvejen"),
    task=Text(
        en="""
        `how_far(start, goal)` should return the fewest steps to `goal`, and stop searching once it is
        there.

        It has **two** bugs. The first makes it give up at once. The second is sly: the answer is
        sometimes right.
        """,
        da="""
        `how_far(start, goal)` skal returnere det mindste antal skridt til målet `goal` og holde op
        med at søge, når den er der.

        Den har **to** fejl. Den første får den til at give op med det samme. Den anden er lumsk:
        Svaret er nogle gange rigtigt.
        """,
    ),
    starter=GIVES_UP % ("", "here"),
    function="how_far",
    tools={"neighbours": neighbours},
    cases=[
        {"start": start, "goal": goal} for start, goal in [("d4", "j2"), ("d4", "b7"), ("f4", "f4")]
    ],
    random_case=lambda dice: dict(zip(("start", "goal"), dice.sample(STREETS, 2), strict=True)),
    expected=lambda start, goal: distances(start)[goal],
    picture=picture,
    hints=[
        Text(
            en="The first square is seldom the goal. What does the code do then?",
            da="Det første felt er sjældent målet. Hvad gør koden så?",
        ),
        Text(
            en="Remove the `else` and its `return`. Then put `print(here)` in the loop. "
            "Do near squares come first?",
            da="Fjern `else` og dets `return`. Sæt så `print(here)` ind i løkken. "
            "Kommer de nære felter først?",
        ),
        Text(
            en="`pop()` with empty brackets takes from the back of the list.",
            da="`pop()` med tom parentes tager det bagerste i listen.",
        ),
    ],
    solution=SEARCH % ("0", "here"),
    explanation=Text(
        en="A square that is not the goal is no reason to stop. "
        "And `pop()` follows one street to its end first, so it reaches some squares the long "
        "way round.",
        da="Et felt, der ikke er målet, er ingen grund til at stoppe. "
        "Og `pop()` følger én gade helt til ende først, så den når nogle felter ad en omvej.",
    ),
    other_solutions=[
        """
        def how_far(start, goal):
            reached, steps = {start}, 0
            while goal not in reached:
                reached |= {there for here in reached for there in neighbours[here]}
                steps += 1
            return steps
        """
    ],
    mistakes=[
        Mistake(
            "from_the_back",
            SEARCH % ("", "here"),
            Text(
                en="The search gets there now, but by a detour. "
                "Which end of the queue does it take squares from?",
                da="Nu når søgningen frem, men ad en omvej. "
                "Hvilken ende af køen tager den felterne fra?",
            ),
        ),
        Mistake(
            "gives_up",
            GIVES_UP % ("0", "here"),
            Text(
                en="The search still ends at the first square that is not the goal. "
                "`return` stops the whole function.",
                da="Søgningen slutter stadig ved det første felt, der ikke er målet. "
                "`return` stopper hele funktionen.",
            ),
            when=lambda run: run.finished and run.value in (0, None) and "else" in run.source,
        ),
    ],
)
