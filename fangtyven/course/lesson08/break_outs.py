from fangtyven.course.lesson08._jail import TRIES, bars, crowd
from fangtyven.scenes.jailbreak import chance
from fangtyven.tutor import Function, Mistake, Picture, Problem, Run, Text

WOBBLE = 0.08  # five standard errors of a share of 1000


def judge(run: Run) -> Problem | str | None:
    if not run.rolled:
        return "not_measured"
    if abs(run.value - run.expected) <= WOBBLE:
        return None
    if run.value > 20:
        return "count_not_share"
    if run.value == 0 and "//" in run.source:
        return "whole_division"
    most = run.again(tries=6)
    if abs(most - chance(1)) < WOBBLE:
        return "one_roll_each"
    if most > 1 - 2 * WOBBLE:
        return "every_six"
    return Problem("far_from_chance", chance=round(run.expected, 2))


def picture(run: Run) -> Picture:
    if run.problem:
        return crowd(run)
    return bars([run.again(tries=tries) for tries in TRIES], run.lang)


MEASURE = """
    import random
    def frequency(tries):
        free = 0
        for thief in range(1000):
            rolls = [random.randint(1, 6) for turn in range(tries)]
            free += %s
        return free %s
"""

exercise = Function(
    lesson=8,
    number=4,
    difficulty=2,
    title=Text(en="A thousand thieves", da="Tusind tyve"),
    task=Text(
        en="""
        Now it is your turn. Put 1000 thieves in jail, and give each of them `tries` rolls.

        `frequency(tries)` must return the share of them who roll **at least one** 6.
        If 421 get out, the share is 0.421.
        """,
        da="""
        Nu er det din tur. Sæt 1000 tyve i fængsel, og giv hver af dem `tries` slag.

        `frequency(tries)` skal returnere den andel af dem, der slår **mindst én** sekser.
        Hvis 421 kommer ud, er andelen 0.421.
        """,
    ),
    starter="""
        import random

        def breaks_out(tries):
            # en: One thief: return True if one of the rolls is a 6, else False.
            # da: Én tyv: Returner True, hvis et af slagene er en sekser, ellers False.
            ...

        def frequency(tries):
            # en: Call breaks_out 1000 times, and count.
            # da: Kald breaks_out 1000 gange, og tæl.
            ...
    """,
    function="frequency",
    cases=[{"tries": tries} for tries in (3, 6, 1)],
    expected=chance,
    judge=judge,
    picture=picture,
    hints=[
        Text(
            en="Begin with one thief. `for turn in range(tries):` gives one turn of the loop for "
            "each roll.",
            da="Begynd med én tyv. `for turn in range(tries):` giver én omgang for hvert slag.",
        ),
        Text(
            en="Return `True` as soon as a roll is 6. Return `False` only after the loop.",
            da="Returner `True`, så snart et slag er 6. Returner først `False` efter løkken.",
        ),
        Text(
            en="`frequency` looks like the example with 1000 rolls. "
            "Ask `if breaks_out(tries):`, and end with `return free / 1000`.",
            da="`frequency` ligner eksemplet med 1000 slag. "
            "Spørg `if breaks_out(tries):`, og slut med `return free / 1000`.",
        ),
    ],
    solution="""
        import random

        def breaks_out(tries):
            for turn in range(tries):
                if random.randint(1, 6) == 6:
                    return True
            return False

        def frequency(tries):
            free = 0
            for thief in range(1000):
                if breaks_out(tries):
                    free = free + 1
            return free / 1000
    """,
    explanation=Text(
        en="One function plays one thief. "
        "The other repeats it, counts, and divides by the number of thieves.",
        da="Den ene funktion spiller én tyv. "
        "Den anden gentager den, tæller og dividerer med antallet af tyve.",
    ),
    praise=Text(
        en="Look at the last bar. Six tries are far from a sure thing.",
        da="Se på den sidste søjle. Seks forsøg er langtfra en garanti.",
    ),
    other_solutions=[MEASURE % ("6 in rolls", "/ 1000")],
    mistakes=[
        Mistake(
            "one_roll_each",
            MEASURE % ("rolls[0] == 6", "/ 1000"),
            Text(
                en="Only one roll counts for each thief. "
                "Roll inside the loop, and put `return False` after the loop.",
                da="Kun ét slag tæller for hver tyv. "
                "Slå inde i løkken, og sæt `return False` efter løkken.",
            ),
        ),
        Mistake(
            "every_six",
            MEASURE % ("rolls.count(6)", "/ 1000"),
            Text(
                en="Too many get out. A thief with two sixes is still one thief. "
                "Count thieves, not sixes.",
                da="For mange kommer ud. En tyv med to seksere er stadig kun én tyv. "
                "Tæl tyve, ikke seksere.",
            ),
        ),
        Mistake(
            "count_not_share",
            MEASURE % ("6 in rolls", ""),
            Text(
                en="A share lies between 0 and 1. Divide the count by the number of thieves.",
                da="En andel ligger mellem 0 og 1. Divider antallet med, hvor mange tyve der er.",
            ),
        ),
        Mistake(
            "whole_division",
            MEASURE % ("6 in rolls", "// 1000"),
            Text(
                en="`//` throws the decimals away. Divide with `/`.",
                da="`//` smider decimalerne væk. Divider med `/`.",
            ),
        ),
        Mistake(
            "far_from_chance",
            MEASURE % ("6 in rolls[1:]", "/ 1000"),
            Text(
                en="It should be about {chance}. "
                "Check that each of the 1000 thieves gets `tries` rolls, from 1 to 6.",
                da="Det burde være cirka {chance}. "
                "Tjek, at hver af de 1000 tyve får `tries` slag fra 1 til 6.",
            ),
        ),
        Mistake(
            "not_measured",
            "def frequency(tries):\n    return 1 - (5 / 6) ** tries",
            Text(
                en="The code never rolls a die. "
                "Use `random.randint`, and remember the brackets in the call `breaks_out(tries)`.",
                da="Koden slår aldrig med en terning. "
                "Brug `random.randint`, og husk parentesen i kaldet `breaks_out(tries)`.",
            ),
        ),
    ],
)
