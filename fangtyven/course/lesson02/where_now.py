from fangtyven.course._stage import standing
from fangtyven.tutor import Mistake, Prediction, Text

exercise = Prediction(
    lesson=2,
    number=1,
    difficulty=1,
    title=Text(en="Where is the thief now?", da="Hvor er tyven nu?"),
    task=Text(
        en="""
        The thief is on her way to a robbery. Follow the code with your finger on the map.

        Where does she end? Put the last x in `guess_x`, and the last y in `guess_y`.
        """,
        da="""
        Tyven er på vej til et røveri. Følg koden med fingeren på kortet.

        Hvor ender hun? Skriv dit gæt på x i `guess_x` og dit gæt på y i `guess_y`.
        """,
    ),
    code="""
        x = 2
        y = 5
        x = x + 8
        y = y - 1
        x = x + 1
        print(x)
        print(y)
    """,
    starter="guess_x = ...\nguess_y = ...",
    result=("guess_x", "guess_y"),
    picture=lambda run: standing("thief1", run.value[0], run.value[1]),
    hints=[
        Text(
            en="Start at x = 2 and y = 5. Move your finger once for each line.",
            da="Start på x = 2 og y = 5. Flyt fingeren én gang for hver linje.",
        ),
        Text(
            en="`x = x + 8` is 8 squares to the right. `y = y - 1` is one square down.",
            da="`x = x + 8` er 8 felter til højre. `y = y - 1` er ét felt ned.",
        ),
        Text(
            en="x changes twice: first to 10, then once more. y changes only once.",
            da="x ændrer sig to gange: først til 10 og så en gang til. y ændrer sig kun én gang.",
        ),
    ],
    solution="guess_x = 11\nguess_y = 4",
    explanation=Text(en="x is 2 + 8 + 1, and y is 5 - 1.", da="x er 2 + 8 + 1, og y er 5 - 1."),
    praise=Text(en="She is in the post office on k4.", da="Hun står i posthuset på k4."),
    other_solutions=["guess_y = 5 - 1\nguess_x = 2 + 8 + 1"],
    mistakes=[
        Mistake(
            "swapped",
            "guess_x = 4\nguess_y = 11",
            Text(
                en="The two numbers have changed places. x goes sideways, and y goes up.",
                da="De to tal har byttet plads. x går hen, og y går op.",
            ),
        ),
        Mistake(
            "old_x",
            "guess_x = 3\nguess_y = 4",
            Text(
                en="`x = x + 1` goes on from where the thief is now. She has already walked 8 squares.",
                da="`x = x + 1` går videre derfra, hvor tyven står nu. Hun er allerede gået 8 felter.",
            ),
        ),
        Mistake(
            "stops_early",
            "guess_x = 10\nguess_y = 4",
            Text(en="Nearly! x changes one more time.", da="Næsten! x ændrer sig en gang til."),
        ),
        Mistake(
            "goes_up",
            "guess_x = 11\nguess_y = 6",
            Text(
                en="`y = y - 1` makes y smaller. That is down on the map.",
                da="`y = y - 1` gør y mindre. Det er ned på kortet.",
            ),
        ),
        Mistake(
            "letter",
            'guess_x = "k"\nguess_y = 4',
            Text(
                en="k is the right column! Now find its number at the bottom of the map.",
                da="k er den rigtige kolonne! Find nu dens tal nederst på kortet.",
            ),
        ),
    ],
)
