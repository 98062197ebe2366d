from fangtyven.art import marks
from fangtyven.course.lesson11 import game, moves, view
from fangtyven.tutor import Mistake, Picture, Prediction, Text

exercise = Prediction(
    lesson=11,
    number=1,
    difficulty=1,
    title=Text(en="Think like a bot", da="Tænk som en bot"),
    task=Text(
        en="""
        Use the board and the list of moves above. `view.distance(move, "h3")` is the number of
        steps from the end of the move to the travel agency on h3. Which square is printed? Write it
        in quotes.
        """,
        da="""
        Brug brættet og listen med træk herover. `view.distance(move, "h3")` er antallet af skridt fra
        trækkets slutfelt til rejsebureauet på h3. Hvilket felt bliver skrevet? Sæt anførselstegn om
        dit svar.
        """,
    ),
    code="""
        best = moves[0]
        for move in moves:
            if view.distance(move, "h3") < view.distance(best, "h3"):
                best = move
        print(best.square)
    """,
    tools={"view": view, "moves": moves},
    starter="guess = ...",
    picture=lambda run: (
        Picture(
            game.state,
            [
                *(marks.label(move.square, view.distance(move, "h3")) for move in moves),
                marks.ring(run.value),
            ],
            Text(
                en="The steps to h3 from the end of each move. The ring is your guess.",
                da="Antal skridt til h3 fra hvert træks slutfelt. Ringen er dit gæt.",
            ),
        )
        if run.value != ""
        else None
    ),
    hints=[
        Text(
            en="Find the end of each move on the board, and count the steps from there to h3.",
            da="Find hvert træks slutfelt på brættet, og tæl skridtene derfra til h3.",
        ),
        Text(
            en="`best` changes only when a move ends nearer than the best so far.",
            da="`best` skifter kun, når et træk ender tættere på end det bedste indtil nu.",
        ),
        Text(
            en="The agency has two doors, h4 and h2. Which move ends next to one of them?",
            da="Rejsebureauet har to døre, h4 og h2. Hvilket træk ender ved siden af en af dem?",
        ),
    ],
    solution='guess = "g4"',
    explanation=Text(
        en="The loop keeps the move that ends nearest to h3. "
        '`view.towards("h3")` does the same in one line.',
        da="Løkken husker det træk, der ender tættest på h3. "
        '`view.towards("h3")` gør det samme på én linje.',
    ),
    other_solutions=['guess = "g" + "4"'],
    mistakes=[
        Mistake(
            "goal_for_move",
            'guess = "h3"',
            Text(
                en="That is the goal, but a roll of 2 does not reach it. "
                "A bot can only choose from `moves`.",
                da="Det er målet, men en toer rækker ikke derhen. En bot kan kun vælge fra `moves`.",
            ),
        ),
        Mistake(
            "richest_square",
            'guess = "f7"',
            Text(
                en="A person would rob that bank! But this code looks only at the distance to h3.",
                da="Et menneske ville røve den bank! Men koden her ser kun på afstanden til h3.",
            ),
        ),
        Mistake(
            "last_move",
            'guess = "g6"',
            Text(
                en="That is the last `move` in the loop. The code prints the square of `best`.",
                da="Det er det sidste `move` i løkken. Koden skriver feltet for `best`.",
            ),
        ),
    ],
)
