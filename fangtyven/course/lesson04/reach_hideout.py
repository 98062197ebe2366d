from fangtyven.art import marks
from fangtyven.course._stage import allowed, along, at, stage, stroll
from fangtyven.scenes import position
from fangtyven.scenes.reading import read_town
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

STREET = read_town(["#" * 14, "P.......H#####", "#" * 14])
HIDEOUT, HIDEOUT_X = "i2", 9
CODE = """
if die == steps:
    place = "hideout"
    walked = steps
else:
    place = "street"
    walked = die
"""


def by_the_rules(die: int, steps: int) -> tuple[int, str]:
    state = position(STREET, {"thief1": at(HIDEOUT_X - steps, 2)})
    return (steps, "hideout") if allowed(state, die, f"walk thief1 {HIDEOUT}") else (die, "street")


def run_home(run: Run) -> list[Picture]:
    (die, steps), (walked, place) = run.given.values(), run.value
    route = along(STREET, HIDEOUT_X - steps, walked)
    caption = Text(
        en=f"The die shows {die}. Your code says `{place}`.",
        da=f"Terningen viser {die}. Din kode siger `{place}`.",
    )
    return stroll(
        stage(STREET, {}, marks.cross(route[-1]) if run.problem else (), caption), "thief1", route
    )


exercise = Script(
    lesson=4,
    number=3,
    difficulty=1,
    title=Text(en="Home to the hideout", da="Hjem til tyvereden"),
    task=Text(
        en="""
        A hideout needs **no** exact roll. The thief gets in if she rolls enough, or more than enough.
        The hideout is `steps` squares away.

        This code uses the rule for banks. Run it, and see where she ends with a high roll!
        Then change the question after `if`.
        """,
        da="""
        Man behøver **ikke** slå præcist for at komme ind i en tyverede (`"hideout"`).
        Tyven kommer ind, hvis hun slår nok eller mere end nok. Ellers står hun på gaden (`"street"`).
        Der er `steps` skridt hjem, og `walked` er det, hun går.

        Koden bruger reglen for banker. Kør den, og se, hvor hun ender med et højt slag!
        Ret så spørgsmålet efter `if`.
        """,
    ),
    starter=CODE,
    result=("walked", "place"),
    cases=[
        {"die": die, "steps": steps}
        for die, steps in [(6, 3), (2, 5), (4, 4), (5, 4), (3, 4), (1, 1), (6, 6), (4, 1)]
    ],
    expected=by_the_rules,
    picture=run_home,
    hints=[
        Text(
            en="The hideout is 3 steps away. Which of the six rolls get her in?",
            da="Der er 3 skridt til tyvereden. Hvilke af de seks slag får hende ind?",
        ),
        Text(
            en="She gets in when `die` is greater than `steps`, and also when they are equal.",
            da="Hun kommer ind, når `die` er større end `steps`, og også når de er lige store.",
        ),
        Text(
            en='Only `==` must change. Find "greater than or equal to" in the table of signs.',
            da='Det er kun `==`, der skal rettes. Find "større end eller lig med" i tabellen med tegn.',
        ),
    ],
    solution=CODE.replace("==", ">="),
    explanation=Text(
        en="`>=` says yes both to the exact roll and to a higher one.",
        da="`>=` siger ja både til det præcise slag og til et højere.",
    ),
    praise=Text(
        en="One small sign is the whole difference between a bank and a hideout.",
        da="Ét lille tegn er hele forskellen på en bank og en tyverede.",
    ),
    other_solutions=[
        'walked = steps\nplace = "hideout"\nif die < steps:\n    walked = die\n    place = "street"'
    ],
    mistakes=[
        Mistake(
            "only_higher",
            CODE.replace("==", ">"),
            Text(
                en="The exact roll must get her in too. `>` says no when the numbers are equal.",
                da="Det præcise slag skal også få hende ind. `>` siger nej, når tallene er lige store.",
            ),
        ),
        Mistake(
            "turned_round",
            CODE.replace("==", "<="),
            Text(
                en="The sign points the wrong way. Its open end must face the bigger number: `die`.",
                da="Tegnet vender forkert. Den åbne ende skal vende mod det største tal: `die`.",
            ),
            when=lambda run: (
                run.again(die=1, steps=5) == (5, "hideout")
                and run.again(die=5, steps=1) == (5, "street")
            ),
        ),
        Mistake(
            "any_other_roll",
            CODE.replace("==", "!="),
            Text(
                en="`!=` also says yes to a roll that is too low. Ask whether the roll is big enough.",
                da="`!=` siger også ja til et slag, der er for lavt. Spørg, om slaget er stort nok.",
            ),
        ),
    ],
)
