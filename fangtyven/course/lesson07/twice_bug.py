from fangtyven.course._stage import TOWN
from fangtyven.course.lesson07._route import answered, cases
from fangtyven.engine import paths
from fangtyven.tutor import Function, Mistake, Picture, Run, Text
from fangtyven.tutor.slips import early_return

BEGINNING = "def twice(route):\n    seen = []\n    for square in route:\n"
REMEMBER = "        seen.append(square)\n"
ASK = "        if square in seen:\n            return True\n"


def refused(route: list[str]) -> bool:
    """Every route here goes one step at a time, so a repeat is all that the engine can refuse."""
    return tuple(route) not in paths.routes(TOWN, route[0], len(route) - 1)


def walked(run: Run) -> list[Picture]:
    route = run.given["route"]
    return answered(run, next((square for square in route if route.count(square) > 1), ""))


exercise = Function(
    lesson=7,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: no square twice", da="Find fejlene: samme felt to gange"),
    task=Text(
        en="""
        `twice(route)` should return `True` if a square is in the route more than once.
        Otherwise, it should return `False`. The list `seen` remembers the squares so far.

        All the right lines are there. But **two** of them are in the wrong place.
        """,
        da="""
        `twice(route)` skal returnere `True`, hvis et felt er med i ruten mere end én gang.
        Ellers skal den returnere `False`. Listen `seen` husker de felter, tyven har været på.

        Alle de rigtige linjer er der. Men **to** af dem står det forkerte sted.
        """,
    ),
    starter=BEGINNING + REMEMBER + ASK + "        return False",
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
    hints=[
        Text(
            en="Follow the very first square through the loop. What is in `seen` when the `if` asks?",
            da="Følg det allerførste felt gennem løkken. Hvad er der i `seen`, når `if` spørger?",
        ),
        Text(
            en="Ask first, and remember afterwards. "
            "Move `append` down below the `if` and its `return`.",
            da="Spørg først, og husk bagefter. Flyt `append` ned under `if` og dets `return`.",
        ),
        Text(
            en="You know that the answer is `False` only when the loop is done. "
            "Line that `return` up with `for`.",
            da="Du ved først, at svaret er `False`, når løkken er færdig. "
            "Sæt det `return` lige under `for`.",
        ),
    ],
    solution=BEGINNING + ASK + REMEMBER + "    return False",
    explanation=Text(
        en="One repeat is enough for `True`. For `False`, every square must be checked.",
        da="Én gentagelse er nok til `True`. Til `False` skal alle felter være tjekket.",
    ),
    praise=Text(
        en="That is rule 2.3. It stops a thief from stepping back and forth to hit a bank.",
        da="Det er regel 2.3. Uden den kunne en tyv trippe frem og tilbage for at ramme en bank.",
    ),
    other_solutions=["def twice(route):\n    return len(set(route)) < len(route)"],
    mistakes=[
        Mistake(
            "remembers_first",
            BEGINNING + REMEMBER + ASK + "    return False",
            Text(
                en="Each square is put in `seen` just before the question, so it is always there. "
                "Ask first.",
                da="Hvert felt kommer i `seen` lige før spørgsmålet, så det er der altid. Spørg først.",
            ),
        ),
        Mistake(
            "never_remembers",
            BEGINNING + ASK + "    " + REMEMBER + "    return False",
            Text(
                en="`seen` stays empty. `append` must run for every square, so line it up with `if`.",
                da="`seen` bliver ved med at være tom. "
                "`append` skal køres for hvert felt, så sæt det lige under `if`.",
            ),
            when=lambda run: run.value is False and not early_return(run.source),
        ),
        Mistake("early_return", BEGINNING + ASK + REMEMBER + "        return False"),
    ],
)
