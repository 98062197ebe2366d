from fangtyven.course.lesson01._purse import guessed
from fangtyven.tutor import Mistake, Prediction, Text

exercise = Prediction(
    lesson=4,
    number=1,
    difficulty=1,
    title=Text(en="Which lines run?", da="Hvilke linjer bliver kørt?"),
    task=Text(
        en="""
        The bank is 4 steps away, and the post office is 5.
        A thief with plenty of money also buys a ticket.

        Read the code. What number will it print?
        """,
        da="""
        Der er 4 skridt til banken og 5 til posthuset.
        Har tyven mange penge, køber hun også en billet.

        Læs koden. Hvilket tal skriver den?
        """,
    ),
    code="""
        money = 3000
        die = 5
        if die == 4:
            money = money + 6000
        elif die == 5:
            money = money + 2000
        if money > 5000:
            money = money - 1000
        print(money)
    """,
    starter="guess = ...",
    picture=guessed,
    hints=[
        Text(
            en="The code asks three questions. Answer yes or no to each.",
            da="Koden stiller tre spørgsmål. Svar ja eller nej til hvert af dem.",
        ),
        Text(
            en="An indented line runs only when the answer just above it is yes.",
            da="En linje, der er rykket ind, bliver kun kørt, når svaret lige ovenover er ja.",
        ),
        Text(
            en="She robs the post office, and has 5000 kr. Is 5000 greater than 5000?",
            da="Hun røver posthuset og har så 5000 kr. Er 5000 større end 5000?",
        ),
    ],
    solution="guess = 5000",
    explanation=Text(
        en="The answers are no, yes and no. So she gets 2000 kr more, and buys nothing.",
        da="Svarene er nej, ja og nej. Så hun får 2000 kr mere og køber ikke noget.",
    ),
    praise=Text(
        en="With `>=` in place of `>`, she would have bought the ticket.",
        da="Med `>=` i stedet for `>` havde hun købt billetten.",
    ),
    other_solutions=["guess = 2000 + 3000"],
    mistakes=[
        Mistake(
            "equal_as_greater",
            "guess = 4000",
            Text(
                en="Look at the last question. `>` says no when the two numbers are equal.",
                da="Se på det sidste spørgsmål. `>` svarer nej, når de to tal er lige store.",
            ),
        ),
        Mistake(
            "runs_everything",
            "guess = 10000",
            Text(
                en="Not all the lines run. Skip an indented line when the answer is no.",
                da="Ikke alle linjer bliver kørt. Spring den indrykkede linje over, når svaret er nej.",
            ),
            when=lambda run: run.value in (10000, 11000),
        ),
        Mistake(
            "robs_the_bank",
            "guess = 8000",
            Text(
                en="The die shows 5, so `die == 4` is no. She does not get into the bank.",
                da="Terningen viser 5, så `die == 4` giver nej. Hun kommer ikke ind i banken.",
            ),
            when=lambda run: run.value in (8000, 9000),
        ),
        Mistake(
            "skips_elif",
            "guess = 3000",
            Text(
                en="When `if` says no, Python goes on to ask the question at `elif`.",
                da="Når `if` giver nej, går Python videre til spørgsmålet ved `elif`.",
            ),
        ),
        Mistake(
            "forgets_pocket",
            "guess = 2000",
            Text(
                en="She had money before the robbery too. Look at the first line.",
                da="Hun havde også penge før røveriet. Se på den første linje.",
            ),
        ),
    ],
)
