from fangtyven.simulation.rates import Rate, difference
from fangtyven.tutor import Function, Mistake, Text


def verdict(before: int, after: int, games: int) -> str:
    """What `Results.compare` would say. The cases are ones where the simpler formula agrees."""
    _, low, high = difference(Rate(before, games), Rate(after, games))
    return "more" if low > 0 else "less" if high < 0 else "unsure"


COMPARE = """
    def margin(wins, games):
        share = wins / games
        return 2 * (share * (1 - share) / games) ** 0.5

    def compare(before, after, games):
        change = (after - before) / games
        a = margin(before, games)
        b = margin(after, games)
        limit = %s
        if change > limit:
            return "more"
        if change < -limit:
            return "less"
        return "unsure"
"""

exercise = Function(
    lesson=12,
    number=6,
    difficulty=3,
    title=Text(en="A real change, or luck?", da="Ægte forskel eller held?"),
    task=Text(
        en="""
        The police won `before` of `games` games. You change a rule, and they win `after` of as many new
        games. Did the rule matter?

        Both shares are uncertain. If their margins are $a$ and $b$, the margin of the difference is
        $\\sqrt{a^2 + b^2}$.

        Write `compare(before, after, games)`. It returns `"more"` if the share rose by more than that,
        `"less"` if it fell by more than that, and else `"unsure"`.
        """,
        da="""
        Politiet vandt `before` ud af `games` spil. Du ændrer en regel, og nu vinder de `after` ud
        af lige så mange nye spil. Betød reglen noget?

        Begge andele er usikre. Hvis deres usikkerheder er $a$ og $b$, er usikkerheden på forskellen
        $\\sqrt{a^2 + b^2}$.

        Skriv `compare(before, after, games)`. Den returnerer `"more"`, hvis andelen er steget mere
        end det, `"less"`, hvis den er faldet mere end det, og ellers `"unsure"` (usikkert).
        """,
    ),
    starter="def compare(before, after, games):\n    ...",
    function="compare",
    cases=[
        dict(zip(("before", "after", "games"), case, strict=True))
        for case in [
            (40, 70, 100),
            (50, 55, 100),
            (500, 560, 1000),
            (60, 43, 100),
            (50, 38, 100),
            (30, 30, 60),
            (200, 100, 400),
            (10, 22, 100),
            (5000, 5050, 10000),
        ]
    ],
    expected=verdict,
    hints=[
        Text(
            en="Write a helper function for the margin of one share. You have the formula from 12.5.",
            da="Skriv en hjælpefunktion til usikkerheden på én andel. Du har formlen fra 12.5.",
        ),
        Text(
            en="The change is `(after - before) / games`. It is negative when the share falls.",
            da="Ændringen er `(after - before) / games`. Den er negativ, når andelen falder.",
        ),
        Text(
            en="With `limit = (a ** 2 + b ** 2) ** 0.5`, compare the change with `limit` and with "
            "`-limit`.",
            da="Sæt `limit = (a ** 2 + b ** 2) ** 0.5`, og sammenlign ændringen med `limit` og med "
            "`-limit`.",
        ),
    ],
    solution=COMPARE % "(a ** 2 + b ** 2) ** 0.5",
    explanation=Text(
        en="The two errors seldom pull fully the same way, so the margins add up like the sides of "
        "a right-angled triangle.",
        da="De to fejl trækker sjældent helt samme vej, så usikkerhederne lægges sammen som siderne "
        "i en retvinklet trekant.",
    ),
    praise=Text(
        en='"Unsure" does not mean "no difference". It means that you need more games.',
        da='"Usikkert" betyder ikke "ingen forskel". Det betyder, at du skal bruge flere spil.',
    ),
    other_solutions=[COMPARE % "abs(complex(a, b))"],
    mistakes=[
        Mistake(
            "margins_added",
            COMPARE % "a + b",
            Text(
                en="Adding the margins is too careful, and misses a real change. "
                "Square them, add, and take the root.",
                da="Det er for forsigtigt at lægge usikkerhederne sammen, så en ægte forskel bliver "
                "overset. Sæt dem i anden, læg sammen, og tag kvadratroden.",
            ),
        ),
        Mistake(
            "one_margin",
            COMPARE % "a",
            Text(
                en="Only one of the margins is used. Both experiments can be lucky.",
                da="Kun den ene usikkerhed bliver brugt. Der kan være held i begge forsøg.",
            ),
        ),
        Mistake(
            "no_margin",
            COMPARE % "0",
            Text(
                en="So small a change can be luck. Compare the change in share with the margin.",
                da="Så lille en ændring kan være held. Sammenlign ændringen i andel med usikkerheden.",
            ),
        ),
    ],
)
