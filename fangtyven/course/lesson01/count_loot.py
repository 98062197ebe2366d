from fangtyven.course.lesson01._purse import guessed
from fangtyven.tutor import Mistake, Prediction, Text

exercise = Prediction(
    lesson=1,
    number=1,
    difficulty=1,
    title=Text(en="Count the loot", da="Tæl byttet"),
    task=Text(
        en="""
        A thief robs a post office, then a bank. Then she buys a ticket.

        Read the code. What number will it print? Go to the cell below it.
        Delete the three dots `...`, type your guess, and press **▶**.
        """,
        da="""
        En tyv røver først et posthus og så en bank. Bagefter køber hun en billet.

        Læs koden. Hvilket tal skriver den? Gå til cellen nedenunder.
        Slet de tre prikker `...`, skriv dit gæt, og tryk på **▶**. `guess` betyder gæt.
        """,
    ),
    code="""
        money = 2000
        money = money + 6000
        money = money - 1000
        print(money)
    """,
    starter="guess = ...",
    picture=guessed,
    hints=[
        Text(
            en="Take one line at a time. Write down what is in `money` after each line.",
            da="Tag én linje ad gangen. Skriv ned, hvad der er i `money` efter hver linje.",
        ),
        Text(
            en="Line 2 works out 2000 + 6000. The answer goes back into `money`.",
            da="Linje 2 regner 2000 + 6000 ud. Svaret bliver lagt tilbage i `money`.",
        ),
        Text(
            en="After line 2, `money` is 8000. Line 3 takes 1000 from that.",
            da="Efter linje 2 er `money` 8000. Linje 3 trækker 1000 fra det.",
        ),
    ],
    solution="guess = 7000",
    explanation=Text(
        en="`money` is first 2000, then 8000, and then 7000.",
        da="`money` er først 2000, så 8000 og til sidst 7000.",
    ),
    praise=Text(
        en="A variable remembers only its newest value.", da="En variabel husker kun sin nyeste værdi."
    ),
    other_solutions=["guess = 2000 + 6000 - 1000"],
    mistakes=[
        Mistake(
            "first_value",
            "guess = 2000",
            Text(
                en="`money` starts at 2000, but it changes. What is it after line 2?",
                da="`money` starter på 2000, men ændrer sig. Hvad er den efter linje 2?",
            ),
        ),
        Mistake(
            "old_value",
            "guess = 1000",
            Text(
                en="Line 3 uses the newest value of `money`, not 2000. What is it after line 2?",
                da="Linje 3 bruger den nyeste værdi i `money`, ikke 2000. Hvad er den efter linje 2?",
            ),
        ),
        Mistake(
            "no_ticket",
            "guess = 8000",
            Text(
                en="That is right after line 2. Now do line 3 as well.",
                da="Det passer efter linje 2. Tag nu linje 3 med.",
            ),
        ),
        Mistake(
            "adds_ticket",
            "guess = 9000",
            Text(
                en="Look at the sign in line 3. The ticket costs money.",
                da="Se på tegnet i linje 3. Billetten koster penge.",
            ),
        ),
        Mistake(
            "prints_name",
            'guess = "money"',
            Text(
                en="`print(money)` has no quotes. So it shows the number in the variable.",
                da="Der er ingen anførselstegn i `print(money)`. Så den viser tallet i variablen.",
            ),
        ),
        Mistake("thousands_dot", "guess = 7.000"),
        Mistake("unit", "guess = 7000 kr"),
    ],
)
