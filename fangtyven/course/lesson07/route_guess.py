from fangtyven.art import marks
from fangtyven.course._stage import TOWN
from fangtyven.course.lesson07._route import film
from fangtyven.tutor import Mistake, Picture, Prediction, Run, Text


def guessed(run: Run) -> list[Picture]:
    square = run.value[0]
    caption = Text(
        en=f"The yellow square is your guess, {square}.", da=f"Det gule felt er dit gæt, {square}."
    )
    return (
        film(["b6", "b5", "c5", "d5", "d6"], caption, marks.lit(square))
        if square in TOWN.places
        else []
    )


exercise = Prediction(
    lesson=7,
    number=1,
    difficulty=1,
    title=Text(en="Read the route", da="Læs ruten"),
    task=Text(
        en="""
        The code prints a square and a number. Put the square in `square`, with quotes.
        Put the number in `steps`.
        """,
        da="""
        Koden skriver et felt og et tal. Skriv feltet i `square` med anførselstegn om.
        Skriv tallet i `steps`.
        """,
    ),
    code="""
        route = ["b6", "b5", "c5"]
        route.append("d5")
        if "b5" not in route:
            route.append("b5")
        route.append("d6")
        print(route[2])
        print(len(route) - 1)
    """,
    starter="square = ...\nsteps = ...",
    result=("square", "steps"),
    picture=guessed,
    hints=[
        Text(
            en="Write the list on paper. Add to it each time an `append` is run.",
            da="Skriv listen på papir. Skriv mere på, hver gang et `append` bliver kørt.",
        ),
        Text(
            en='`"b5"` is in the list already, so the indented line is skipped.',
            da='`"b5"` er allerede i listen, så den indrykkede linje bliver sprunget over.',
        ),
        Text(
            en="The list ends with five squares. Number them 0, 1, 2, 3, 4.",
            da="Listen ender med fem felter. Giv dem numrene 0, 1, 2, 3, 4.",
        ),
    ],
    solution='square = "c5"\nsteps = 4',
    explanation=Text(
        en="The list is b6, b5, c5, d5, d6. Index 2 is the third square.",
        da="Listen er b6, b5, c5, d5, d6. Indeks 2 er det tredje felt.",
    ),
    praise=Text(
        en="Five squares are four steps, since the start is no step.",
        da="Fem felter er fire skridt, for startfeltet er ikke et skridt.",
    ),
    other_solutions=["steps = 5 - 1\nsquare = 'c5'"],
    mistakes=[
        Mistake(
            "counts_from_one",
            'square = "b5"\nsteps = 4',
            Text(
                en="Python counts from 0. `route[0]` is b6, so which is `route[2]`?",
                da="Python tæller fra 0. `route[0]` er b6, så hvad er `route[2]`?",
            ),
            when=lambda run: run.value[0] == "b5",
        ),
        Mistake(
            "one_too_many",
            'square = "c5"\nsteps = 5',
            Text(
                en='One too many. Is `"b5"` really added again? And did you take 1 away?',
                da='Det er én for meget. Bliver `"b5"` virkelig sat på igen? Og har du trukket 1 fra?',
            ),
        ),
        Mistake(
            "no_append",
            'square = "c5"\nsteps = 2',
            Text(
                en="Each `append` that runs makes the list one longer.",
                da="Hvert `append`, der bliver kørt, gør listen ét felt længere.",
            ),
        ),
        Mistake(
            "one_too_few",
            'square = "c5"\nsteps = 3',
            Text(
                en="One too few. `len` counts all the squares, and the last `append` always runs.",
                da="Det er én for lidt. "
                "`len` tæller alle felterne, og det sidste `append` bliver altid kørt.",
            ),
        ),
    ],
)
