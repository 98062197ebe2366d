from fangtyven.course.lesson10 import neighbours
from fangtyven.course.lesson10._search import distances, wave
from fangtyven.tutor import Function, Mistake, Text

SEARCH = """
    def distances(start, police):
        steps = {start: 0}
        queue = [start]
        while len(queue) > 0:
            here = queue.pop(0)
            for there in neighbours[here]:
                if there not in steps%s:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps
"""

exercise = Function(
    lesson=10,
    number=3,
    difficulty=2,
    title=Text(en="Road block", da="Vejspærring"),
    task=Text(
        en="""
        A wanted thief cannot pass the police (rule 4.2). `police` is a list of the squares where they
        stand.

        Change the search, so that it never steps onto those squares.
        A square that the thief cannot reach must not be in the dictionary.
        """,
        da="""
        En eftersøgt tyv kan ikke gå forbi politiet (regel 4.2).
        `police` er en liste med de felter, hvor politiet står.

        Ret søgningen, så den aldrig træder ind på de felter.
        Et felt, som tyven ikke kan nå, må ikke stå i ordbogen.
        """,
    ),
    starter=SEARCH % "",
    function="distances",
    tools={"neighbours": neighbours},
    cases=[
        {"start": start, "police": police}
        for start, police in [
            ("d4", ["f5", "h4"]),
            ("d4", ["f4"]),
            ("f6", []),
            ("b2", ["b5", "f3", "h1"]),
            ("j4", ["j5", "i4"]),
        ]
    ],
    expected=distances,
    picture=wave,
    hints=[
        Text(
            en="Which line decides whether the search steps onto a square?",
            da="Hvilken linje bestemmer, om søgningen træder ind på et felt?",
        ),
        Text(
            en="The square must be new, and it must be free of police.",
            da="Feltet skal være nyt, og der må ikke stå politi på det.",
        ),
        Text(
            en="Add a second `not in` to the `if` line, with `and` between them.",
            da="Sæt et `not in` mere på `if`-linjen, med `and` imellem.",
        ),
    ],
    solution=SEARCH % " and there not in police",
    explanation=Text(
        en="A square that never joins the queue is like a wall. "
        "The search finds the way round by itself.",
        da="Et felt, der aldrig kommer i køen, er som en mur. Søgningen finder selv vejen udenom.",
    ),
    other_solutions=[SEARCH % ".keys() | set(police)"],
    mistakes=[
        Mistake(
            "here_for_there",
            SEARCH % " and here not in police",
            Text(
                en="The search stops at the police, but their own squares get a number. "
                "Check `there` before you step onto it.",
                da="Søgningen stopper ved politiet, men deres egne felter får et tal. "
                "Tjek `there`, før du træder ind på det.",
            ),
        ),
        Mistake(
            "list_compared",
            SEARCH % " and there != police",
            Text(
                en="The thief still walks through. `police` is a list, so ask with `not in`.",
                da="Tyven går stadig igennem. `police` er en liste, så spørg med `not in`.",
            ),
        ),
        Mistake(
            "removed_afterwards",
            (SEARCH % "").replace(
                "return steps", "return {s: n for s, n in steps.items() if s not in police}"
            ),
            Text(
                en="The police's squares are gone, but the search went through them first. "
                "Keep them out of the queue.",
                da="Politiets felter er væk, men søgningen gik igennem dem først. "
                "Hold dem ude af køen.",
            ),
        ),
        Mistake("endless_loop", SEARCH % " or there not in police"),
    ],
)
