from fangtyven.art import marks, shapes
from fangtyven.art.buildings import GOLD
from fangtyven.course._stage import TOWN, at, standing
from fangtyven.tutor import Mistake, Picture, Run, Script, Text


def seen_from_there(run: Run) -> Picture:
    """The friend's own numbers go along her edges of the board: the top, and the right."""
    width, height = TOWN.width, TOWN.height
    hers: list[shapes.Shape] = [
        shapes.Box(0, -height - 0.6, width, 0.56, GOLD),
        shapes.Box(width + 0.04, -height, 0.56, height, GOLD),
    ]
    hers += [shapes.Text(str(width - n), n + 0.5, -height - 0.32, 0.42) for n in range(width)]
    hers += [shapes.Text(str(height - n), width + 0.32, -n - 0.5, 0.42) for n in range(height)]
    picture = standing("thief1", run.value[0], run.value[1], [hers, marks.lit(at(*run.expected))])
    return picture._replace(
        caption=Text(
            en="Her numbers are on yellow. She means the yellow square.",
            da="Hendes tal står på gult. Hun mener det gule felt.",
        )
    )


exercise = Script(
    lesson=2,
    number=6,
    difficulty=3,
    title=Text(en="The other side of the table", da="Den anden side af bordet"),
    task=Text(
        en="""
        Your friend sits across the table, so she sees the town upside down.
        Her (1, 1) is your (13, 9). Her (2, 1) is your (12, 9).

        She says that the thief is at `her_x` and `her_y`.
        Work out your own `x` and `y` for that square.
        """,
        da="""
        Din veninde sidder over for dig, så hun ser byen på hovedet. Hendes (1, 1) er dit (13, 9).
        Hendes (2, 1) er dit (12, 9).

        Hun siger, at tyven står på `her_x` og `her_y`. Regn dit eget `x` og `y` ud for det felt.
        """,
    ),
    starter="x = her_x\ny = her_y",
    result=("x", "y"),
    cases=[{"her_x": x, "her_y": y} for x, y in [(3, 1), (10, 3), (1, 1), (13, 4), (7, 5), (4, 9)]],
    expected=lambda her_x, her_y: (TOWN.width + 1 - her_x, TOWN.height + 1 - her_y),
    picture=seen_from_there,
    hints=[
        Text(
            en="Make a table. Her x is 1, 2, 3. What is your x each time?",
            da="Lav en tabel. Hendes x er 1, 2, 3. Hvad er dit x hver gang?",
        ),
        Text(
            en="Add her x and your x: 1 + 13, 2 + 12, 3 + 11. What do you notice?",
            da="Læg hendes x og dit x sammen: 1 + 13, 2 + 12, 3 + 11. Hvad opdager du?",
        ),
        Text(
            en="`x = 14 - her_x`. Find the number for y in the same way.",
            da="`x = 14 - her_x`. Find tallet til y på samme måde.",
        ),
    ],
    solution="x = 14 - her_x\ny = 10 - her_y",
    explanation=Text(
        en="Her x and your x always add up to 14. The two y's add up to 10.",
        da="Hendes x og dit x giver altid 14 tilsammen. De to y'er giver 10.",
    ),
    praise=Text(
        en="One square has the same numbers for you both. Which?",
        da="Ét felt har de samme tal for jer begge. Hvilket?",
    ),
    other_solutions=["x = 13 - her_x + 1\ny = 9 - her_y + 1"],
    mistakes=[
        Mistake(
            "one_off",
            "x = 13 - her_x\ny = 9 - her_y",
            Text(
                en="The thief is just one square off each way. Try her (1, 1): it must give (13, 9).",
                da="Tyven står kun ét felt forkert hver vej. Prøv med hendes (1, 1). "
                "Det skal give (13, 9).",
            ),
        ),
        Mistake(
            "only_x",
            "x = 14 - her_x\ny = her_y",
            Text(
                en="Her up is your down. Turn y round as well.",
                da="Hendes op er dit ned. Vend også y om.",
            ),
        ),
        Mistake(
            "shifts",
            "x = her_x + 12\ny = her_y + 8",
            Text(
                en="That fits only (1, 1). When her number grows, yours must shrink. Use minus.",
                da="Det passer kun til (1, 1). Når hendes tal bliver større, skal dit blive mindre. "
                "Brug minus.",
            ),
        ),
        Mistake(
            "swaps",
            "x = her_y\ny = her_x",
            Text(
                en="Her x still goes sideways. It just begins at the other end.",
                da="Hendes x går stadig hen ad byen. Det begynder bare i den anden ende.",
            ),
        ),
    ],
)
