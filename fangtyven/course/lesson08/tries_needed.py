from itertools import count

from fangtyven.scenes.jailbreak import chance
from fangtyven.tutor import Function, Mistake, Text

SEARCH = """
    def tries_needed(goal):
        tries = 1
        while %s:
            tries = tries + 1
        return tries
"""

exercise = Function(
    lesson=8,
    number=6,
    difficulty=3,
    title=Text(en="Almost certain", da="Næsten sikker"),
    task=Text(
        en="""
        How many tries would a thief need to be 90% sure of a 6? Or 99.9% sure?

        Write `tries_needed(goal)`. It returns the fewest tries that give a chance of at least `goal`.
        `tries_needed(0.5)` is 4, since three tries give 42% and four give 52%.
        """,
        da="""
        Hvor mange forsøg skal en tyv have for at være 90 % sikker på en sekser? Eller 99,9 %?

        Skriv `tries_needed(goal)`. `goal` er målet. Returner det mindste antal forsøg,
        der giver en sandsynlighed på mindst `goal`.
        `tries_needed(0.5)` er 4, for tre forsøg giver 42 %, og fire giver 52 %.
        """,
    ),
    starter="def tries_needed(goal):\n    ...",
    function="tries_needed",
    cases=[{"goal": goal} for goal in (0.5, 0.9, 0.1, 0.3, 0.66, 0.67, 0.99, 0.999999)],
    expected=lambda goal: next(tries for tries in count(1) if chance(tries) >= goal),
    hints=[
        Text(
            en="Try 1, then 2, then 3, until the chance is large enough. Which kind of loop is that?",
            da="Prøv 1, så 2, så 3, indtil sandsynligheden er stor nok. Hvilken slags løkke er det?",
        ),
        Text(
            en="Use your formula from 8.5. Write it again here, since each exercise stands alone.",
            da="Brug din formel fra 8.5. Skriv den igen her, for hver opgave står alene.",
        ),
        Text(
            en="Begin with `tries = 1`. Add 1 `while` the chance is less than `goal`.",
            da="Start med `tries = 1`. Læg 1 til, så længe sandsynligheden er mindre end `goal`.",
        ),
    ],
    solution=SEARCH % "1 - (5 / 6) ** tries < goal",
    explanation=Text(
        en="We do not know the number of turns beforehand, so this is a job for `while`.",
        da="Vi kender ikke antallet af omgange på forhånd, så det er en opgave for `while`.",
    ),
    praise=Text(
        en="90% takes 13 tries. No number of tries gives 100%.",
        da="90 % kræver 13 forsøg. Intet antal forsøg giver 100 %.",
    ),
    other_solutions=[
        "import math\ndef tries_needed(goal):\n    return math.ceil(math.log(1 - goal, 5 / 6))"
    ],
    mistakes=[
        Mistake(
            "turned_round",
            SEARCH % "1 - (5 / 6) ** tries > goal",
            Text(
                en="The loop must go on while the chance is too small. Turn the comparison round.",
                da="Løkken skal fortsætte, så længe sandsynligheden er for lille. "
                "Vend sammenligningen om.",
            ),
            when=lambda run: run.value == 1 and "while" in run.source and ">" in run.source,
        ),
        Mistake(
            "chances_added",
            SEARCH % "tries / 6 < goal",
            Text(
                en="Chances cannot be added like that. Use the formula from 8.5.",
                da="Sandsynligheder kan ikke lægges sammen på den måde. Brug formlen fra 8.5.",
            ),
        ),
        Mistake(
            "one_short",
            SEARCH % "1 - (5 / 6) ** (tries + 1) < goal",
            Text(
                en="That is the last number that is too small. Return the first that is enough.",
                da="Det er det sidste antal, der er for lille. Returner det første, der er nok.",
            ),
            when=lambda run: run.value == run.expected - 1,
        ),
    ],
)
