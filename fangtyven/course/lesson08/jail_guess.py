from fangtyven.tutor import Mistake, Prediction, Text

exercise = Prediction(
    lesson=8,
    number=1,
    difficulty=1,
    title=Text(en="When does the loop stop?", da="Hvornår stopper løkken?"),
    task=Text(
        en="The thief's rolls are in a list, so there is no luck here. What does the code print?",
        da="Tyvens slag står i en liste, så her er der intet held. "
        "Hvad skriver koden? `tries` betyder forsøg, og `die` er terningen.",
    ),
    code="""
        rolls = [4, 1, 6, 2, 6]
        tries = 0
        die = 0
        while die != 6:
            die = rolls[tries]
            tries = tries + 1
        print(tries)
    """,
    starter="guess = ...",
    hints=[
        Text(
            en="Write down `die` and `tries` after each turn of the loop.",
            da="Skriv `die` og `tries` ned efter hver omgang i løkken.",
        ),
        Text(
            en="After the first turn, `die` is 4 and `tries` is 1.",
            da="Efter første omgang er `die` 4, og `tries` er 1.",
        ),
        Text(
            en="Python checks `die != 6` only at the top. The turn that finds the 6 is finished first.",
            da="Python tjekker kun `die != 6` øverst. "
            "Den omgang, der finder sekseren, bliver gjort færdig.",
        ),
    ],
    solution="guess = 3",
    explanation=Text(
        en="The loop reads 4, 1 and 6, and counts each of them. "
        "Then `die != 6` is false, and it stops.",
        da="Løkken læser 4, 1 og 6 og tæller dem alle tre. Så er `die != 6` falsk, og den stopper.",
    ),
    other_solutions=["guess = 2 + 1"],
    mistakes=[
        Mistake(
            "stops_halfway",
            "guess = 2",
            Text(
                en="A loop does not stop in the middle of a turn. "
                "The line after the 6 is read runs too.",
                da="En løkke stopper ikke midt i en omgang. Linjen efter sekseren bliver også kørt.",
            ),
        ),
        Mistake(
            "whole_list",
            "guess = 5",
            Text(
                en="A `for` loop would read the whole list. "
                "`while` stops as soon as its condition is false.",
                da="En `for`-løkke ville læse hele listen. "
                "`while` stopper, så snart betingelsen er falsk.",
            ),
        ),
        Mistake(
            "the_die",
            "guess = 6",
            Text(
                en="That is the last value of `die`. The code prints `tries`.",
                da="Det er den sidste værdi af `die`. Koden skriver `tries`.",
            ),
        ),
    ],
)
