from statistics import mean

from fangtyven.rules.walking import PIPS
from fangtyven.text.words import number
from fangtyven.tutor import Function, Mistake, Problem, Run, Text

WOBBLE = 0.5  # five standard errors of the mean of 3000 waits


def judge(run: Run) -> Problem | str | None:
    if not run.rolled:
        return "no_die"
    if min(run.value) < 1:
        return "first_not_counted"
    average = mean(run.value)
    if abs(average - len(PIPS)) < WOBBLE:
        return None
    kind = "loaded_die" if average > len(PIPS) else "out_too_soon"
    return Problem(kind, average=number(average, run.lang, 1))


WAIT = """
    import random
    def wait_for_six():
        tries = %d
        while random.randint(%d, 6) != 6:
            tries = tries + 1
        return tries
"""

exercise = Function(
    lesson=8,
    number=3,
    difficulty=2,
    title=Text(en="Bug hunt: in jail for ever", da="Find fejlene: i fængsel for evigt"),
    task=Text(
        en="""
        This function should roll a die until it shows 6, and return the number of tries.
        It has **two** bugs. Run it first: a loop that never ends is stopped for you.
        """,
        da="""
        Funktionen skal slå med en terning, til den viser 6, og returnere antallet af forsøg.
        Den har **to** fejl. Kør den bare først. En uendelig løkke bliver stoppet for dig.
        """,
    ),
    starter="""
        import random

        def wait_for_six():
            die = random.randint(1, 6)
            tries = 0
            while die != 6:
                tries = tries + 1
            return tries
    """,
    function="wait_for_six",
    repeat=3000,
    steps=5000,
    judge=judge,
    hints=[
        Text(
            en="Say that the first roll is 3. What could ever make `die != 6` false?",
            da="Forestil dig, at første slag er 3. Bliver `die != 6` så nogensinde falsk?",
        ),
        Text(en="The thief must roll again inside the loop.", da="Tyven skal slå igen inde i løkken."),
        Text(
            en="Put a new `die = ...` in the loop. Then say that the very first roll is a 6. "
            "What is returned?",
            da="Sæt et nyt `die = ...` ind i løkken. Og hvis allerførste slag er en sekser? "
            "Hvad bliver returneret?",
        ),
    ],
    solution="""
        import random

        def wait_for_six():
            die = random.randint(1, 6)
            tries = 1
            while die != 6:
                die = random.randint(1, 6)
                tries = tries + 1
            return tries
    """,
    explanation=Text(
        en="Something in a `while` loop must change what the condition looks at. "
        "And the roll before the loop is a try too.",
        da="Noget i en `while`-løkke skal ændre det, betingelsen ser på. "
        "Og slaget før løkken er også et forsøg.",
    ),
    praise=Text(
        en="On average a 6 takes six tries. But some thieves wait more than 30!",
        da="I gennemsnit tager en sekser seks forsøg. Men nogle tyve venter mere end 30!",
    ),
    other_solutions=[WAIT % (1, 1)],
    mistakes=[
        Mistake(
            "first_not_counted",
            WAIT % (0, 1),
            Text(
                en="The loop ends now. But some thieves get out with 0 tries. "
                "The first roll counts too.",
                da="Nu stopper løkken. Men nogle tyve kommer ud med 0 forsøg. "
                "Det første slag tæller også.",
            ),
        ),
        Mistake(
            "loaded_die",
            WAIT % (1, 0),
            Text(
                en="A 6 takes {average} tries on average, and should take 6. "
                "Check which numbers `randint` can give.",
                da="En sekser tager {average} forsøg i gennemsnit og burde tage 6. "
                "Tjek, hvilke tal `randint` kan give.",
            ),
        ),
        Mistake(
            "out_too_soon",
            (WAIT % (1, 1)).replace("while", "if"),
            Text(
                en="A 6 takes {average} tries on average, and should take 6. "
                "Keep rolling a real die, with `while`, until it shows 6.",
                da="En sekser tager {average} forsøg i gennemsnit og burde tage 6. "
                "Bliv ved med at slå med `while`, til terningen viser 6.",
            ),
        ),
        Mistake(
            "no_die",
            "def wait_for_six():\n    return 6",
            Text(
                en="The function never rolls. Use `random.randint`.",
                da="Funktionen slår aldrig med terningen. Brug `random.randint`.",
            ),
        ),
    ],
)
