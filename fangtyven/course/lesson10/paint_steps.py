from fangtyven.course.lesson10 import neighbours
from fangtyven.course.lesson10._search import distances, wave
from fangtyven.tutor import Function, Mistake, Text

SEARCH = """
    def distances(start):
        steps = {start: 0}
        queue = [start]
        while len(queue) > 0:
            here = queue.pop(0)
            for there in neighbours[here]:
                if there not in steps:
                    steps[there] = %s
                    queue.append(there)
        return steps
"""

exercise = Function(
    lesson=10,
    number=2,
    difficulty=1,
    title=Text(en="Paint the distances", da="Mal afstandene"),
    task=Text(
        en="""
        Now the search keeps a dictionary, `steps`, in place of the list `found`.
        It finds every square, but says that all of them are 1 step away. Run it and see.

        Change one line, so that each square gets its true distance from `start`.
        `neighbours` is ready in all of today's exercises.
        """,
        da="""
        Nu bruger søgningen en ordbog, `steps`, i stedet for listen `found`.
        Den finder alle felter, men påstår, at de alle er 1 skridt væk. Kør den, og se selv.

        Ret én linje, så hvert felt får sin rigtige afstand fra `start`.
        `neighbours` er klar i alle dagens opgaver.
        """,
    ),
    starter=SEARCH % "1",
    function="distances",
    tools={"neighbours": neighbours},
    cases=[{"start": start} for start in ("d4", "b7", "f4", "j2", "h2")],
    expected=distances,
    picture=wave,
    hints=[
        Text(
            en="If `here` is 4 steps from the start, how far is a new neighbour?",
            da="Hvis `here` er 4 skridt fra start, hvor langt væk er en ny nabo så?",
        ),
        Text(
            en="`there` is one step further away than `here`.",
            da="`there` er ét skridt længere væk end `here`.",
        ),
        Text(
            en="The distance to `here` is already in the dictionary: `steps[here]`.",
            da="Afstanden til `here` står allerede i ordbogen: `steps[here]`.",
        ),
    ],
    solution=SEARCH % "steps[here] + 1",
    explanation=Text(
        en="The queue takes near squares first. "
        "So the first time that we reach a square, we came the shortest way.",
        da="Køen tager de nære felter først. "
        "Så første gang vi når et felt, er vi kommet ad den korteste vej.",
    ),
    other_solutions=[SEARCH % "1 + min(steps[n] for n in neighbours[there] if n in steps)"],
    mistakes=[
        Mistake(
            "squares_counted",
            SEARCH % "len(steps)",
            Text(
                en="That counts the squares found so far. Two squares can be equally far away. "
                "Build on the distance to `here`.",
                da="Det tæller de felter, der er fundet indtil nu. "
                "To felter kan være lige langt væk. Byg videre på afstanden til `here`.",
            ),
            when=lambda run: max(run.value.values()) > max(run.expected.values()),
        ),
        Mistake(
            "step_not_added",
            SEARCH % "steps[here]",
            Text(
                en="Every square gets 0. The step from `here` to `there` must be added.",
                da="Alle felter får 0. Skridtet fra `here` til `there` skal lægges til.",
            ),
        ),
        Mistake(
            "from_the_start",
            SEARCH % "steps[start] + 1",
            Text(
                en="Every square still gets 1. Count on from `here`, the square that you came from.",
                da="Alle felter får stadig 1. Tæl videre fra `here`, det felt du kom fra.",
            ),
        ),
        Mistake(
            "square_for_steps",
            SEARCH % "here + 1",
            Text(
                en='`here` is a square, such as "d4". Its distance is `steps[here]`.',
                da='`here` er et felt, fx "d4". Feltets afstand er `steps[here]`.',
            ),
            when=lambda run: run.problem and run.problem.kind == "text_and_number",
        ),
        Mistake(
            "no_steps_yet",
            SEARCH % "steps[there] + 1",
            Text(
                en="`there` is new, so it has no distance yet. Count on from `here`, which has one.",
                da="`there` er nyt, så det har ingen afstand endnu. Tæl videre fra `here`, som har en.",
            ),
            when=lambda run: run.problem and run.problem.kind == "key",
        ),
    ],
)
