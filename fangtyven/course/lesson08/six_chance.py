from fangtyven.course.lesson08._jail import crowd
from fangtyven.scenes.jailbreak import chance
from fangtyven.tutor import Function, Mistake, Text

exercise = Function(
    lesson=8,
    number=5,
    difficulty=2,
    title=Text(en="The exact chance", da="Den præcise sandsynlighed"),
    task=Text(
        en="""
        This function gives the chance of breaking out in **two** tries, whatever `tries` is.

        Change it, so that it is right for any number of tries. Does it agree with your experiment?
        """,
        da="""
        Funktionen giver sandsynligheden for at bryde ud på **to** forsøg, uanset hvad `tries` er.

        Ret den, så den passer til ethvert antal forsøg. Stemmer den med dine tusind tyve?
        """,
    ),
    starter="""
        def chance(tries):
            # en: stay is the chance of no 6 at all.
            # da: stay er sandsynligheden for slet ingen seksere.
            stay = (5 / 6) * (5 / 6)
            return 1 - stay
    """,
    function="chance",
    cases=[{"tries": tries} for tries in (6, 2, 1, 3, 4, 5, 10)],
    expected=chance,
    tolerance=0.001,
    picture=crowd,
    hints=[
        Text(
            en="What would the line with `stay` look like for three tries? And for four?",
            da="Hvordan ville linjen med `stay` se ud for tre forsøg? Og for fire?",
        ),
        Text(
            en="`5 / 6` must be multiplied in once for each try.",
            da="Der skal ganges med `5 / 6` én gang for hvert forsøg.",
        ),
        Text(
            en="`(5 / 6) ** 3` is three tries. Keep the brackets, and use `tries`.",
            da="`(5 / 6) ** 3` er tre forsøg. Behold parentesen, og brug `tries`.",
        ),
    ],
    solution="""
        def chance(tries):
            stay = (5 / 6) ** tries
            return 1 - stay
    """,
    explanation=Text(
        en="Each try keeps 5 of 6 thieves inside. Those who do not stay, get out.",
        da="Hvert forsøg holder 5 ud af 6 tyve inde. De, der ikke bliver, kommer ud.",
    ),
    praise=Text(
        en="From 16.7% with one try to 66.5% with six.",
        da="Fra 16,7 % med ét forsøg til 66,5 % med seks.",
    ),
    other_solutions=["def chance(tries):\n    return sum((5 / 6) ** n / 6 for n in range(tries))"],
    mistakes=[
        Mistake(
            "times_for_power",
            "def chance(tries):\n    return 1 - 5 / 6 * tries",
            Text(
                en="`* tries` adds `5 / 6` up. It must be multiplied by itself: use `**`.",
                da="`* tries` lægger `5 / 6` sammen flere gange. "
                "Det skal ganges med sig selv: Brug `**`.",
            ),
        ),
        Mistake(
            "chances_added",
            "def chance(tries):\n    return tries / 6",
            Text(
                en="Then six tries would be certain, and seven more than certain. "
                "Begin with the chance of staying.",
                da="Så ville seks forsøg være helt sikkert, og syv mere end sikkert. "
                "Begynd med sandsynligheden for at blive.",
            ),
        ),
        Mistake(
            "no_brackets",
            "def chance(tries):\n    return 1 - 5 / 6 ** tries",
            Text(
                en="`**` is worked out before `/`. Put brackets round `5 / 6`.",
                da="`**` bliver regnet ud før `/`. Sæt parentes om `5 / 6`.",
            ),
        ),
        Mistake(
            "chance_to_stay",
            "def chance(tries):\n    return (5 / 6) ** tries",
            Text(
                en="That is the chance of staying in jail. Take it away from 1.",
                da="Det er sandsynligheden for at blive i fængslet. Træk den fra 1.",
            ),
        ),
    ],
)
