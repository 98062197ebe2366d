from fangtyven.tutor import Mistake, Prediction, Text

exercise = Prediction(
    lesson=12,
    number=1,
    difficulty=1,
    title=Text(en="The price of being sure", da="Hvad koster det at være sikker?"),
    task=Text(
        en="With 100 games, the margin is 10 percentage points. We want it down to 5. "
        "What does the code print?",
        da="Med 100 spil er usikkerheden 10 procentpoint. Vi vil have den ned på 5. "
        "Hvad skriver koden?",
    ),
    code="""
        games = 100
        while 100 / games ** 0.5 > 5:
            games = games + 100
        print(games)
    """,
    starter="guess = ...",
    hints=[
        Text(
            en="`games ** 0.5` is the square root of `games`.",
            da="`games ** 0.5` er kvadratroden af `games`.",
        ),
        Text(
            en="What must 100 be divided by to give 5?", da="Hvad skal 100 divideres med for at give 5?"
        ),
        Text(en="Which number has the square root 20?", da="Hvilket tal har kvadratroden 20?"),
    ],
    solution="guess = 400",
    explanation=Text(
        en="The square root of 400 is 20, and 100 / 20 is 5. "
        "Half the margin costs four times the games.",
        da="Kvadratroden af 400 er 20, og 100 / 20 er 5. "
        "Halv usikkerhed koster fire gange så mange spil.",
    ),
    praise=Text(
        en="Half the margin costs four times the games.",
        da="Halv usikkerhed koster fire gange så mange spil.",
    ),
    other_solutions=["guess = 20 * 20"],
    mistakes=[
        Mistake(
            "twice_the_games",
            "guess = 200",
            Text(
                en="Twice the games is not enough. "
                "The square root of 200 is about 14, so the margin is still about 7.",
                da="Dobbelt så mange spil er ikke nok. "
                "Kvadratroden af 200 er cirka 14, så usikkerheden er stadig cirka 7.",
            ),
        ),
        Mistake(
            "one_turn_more",
            "guess = 500",
            Text(
                en="The loop stops when the margin is exactly 5, since `5 > 5` is false.",
                da="Løkken stopper, når usikkerheden er præcis 5, for `5 > 5` er falsk.",
            ),
        ),
    ],
)
