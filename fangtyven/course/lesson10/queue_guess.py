from fangtyven.tutor import Mistake, Prediction, Text

exercise = Prediction(
    lesson=10,
    number=1,
    difficulty=1,
    title=Text(en="Who is next in the queue?", da="Hvem er den næste i køen?"),
    task=Text(
        en="Four squares join the queue. Which one is printed? Write it in quotes.",
        da="Fire felter kommer i kø. Hvilket skriver koden? Sæt anførselstegn om dit svar.",
    ),
    code="""
        queue = ["f4"]
        here = queue.pop(0)
        queue.append("e4")
        queue.append("g4")
        here = queue.pop(0)
        queue.append("d4")
        here = queue.pop(0)
        print(here)
    """,
    starter="guess = ...",
    hints=[
        Text(en="Write the queue down after each line.", da="Skriv køen ned efter hver linje."),
        Text(
            en="`append` puts a square at the back. `pop(0)` takes the one at the front away.",
            da="`append` stiller et felt bagerst. `pop(0)` tager det forreste ud.",
        ),
        Text(
            en="The squares leave in the order that they came. Which came third?",
            da="Felterne kommer ud i samme rækkefølge, som de kom ind. Hvilket kom som nummer tre?",
        ),
    ],
    solution='guess = "g4"',
    explanation=Text(
        en="First in, first out: f4, e4, g4. "
        "So both squares next to f4 get their turn before d4, which is further away.",
        da="Først ind, først ud: f4, e4, g4. "
        "Begge naboer til f4 kommer altså til før d4, der ligger længere væk.",
    ),
    other_solutions=['guess = "g" + "4"'],
    mistakes=[
        Mistake(
            "from_the_back",
            'guess = "d4"',
            Text(
                en="That square came last, so it stands at the back. `pop(0)` takes from the front.",
                da="Det felt kom sidst, så det står bagerst. `pop(0)` tager det forreste.",
            ),
        ),
        Mistake(
            "taken_already",
            'guess = "e4"',
            Text(
                en="That square left the queue at the second `pop(0)`. There is one more.",
                da="Det felt forlod køen ved det andet `pop(0)`. Der er ét mere.",
            ),
        ),
        Mistake(
            "never_removed",
            'guess = "f4"',
            Text(
                en="`queue[0]` only looks, but `pop(0)` also removes the square from the list.",
                da="`queue[0]` kigger kun, men `pop(0)` fjerner også feltet fra listen.",
            ),
        ),
    ],
)
