from fangtyven.bots.view import View
from fangtyven.course.lesson11 import town
from fangtyven.course.lesson11._games import asked, played, rolled
from fangtyven.engine.game import Game
from fangtyven.scenes.positions import position
from fangtyven.tutor import Function, Mistake, Problem, Run, Text


def hunt(thief: str, officer: str, die: int) -> Game:
    return rolled(position(town, {"officer1": officer, "thief1": thief}, {"thief1": 8000}), die)


def judge(run: Run) -> Problem | str | None:
    game = hunt(**run.given)
    view, moves, thief = View(game.state), game.legal_moves(), run.given["thief"]
    if run.value not in moves:
        return "not_a_move" if run.value is not None else "wrong_value"
    if arrests := [move for move in moves if view.arrests(move)]:
        return None if run.value in arrests else Problem("arrest_missed", move=arrests[0])
    nearest = min(view.distance(move, thief) for move in moves)
    return "not_chasing" if view.distance(run.value, thief) > nearest else None


exercise = Function(
    lesson=11,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: the sleepy officer", da="Find fejlene: den søvnige betjent"),
    task=Text(
        en="""
        This police bot should make an arrest if **any** move can. Otherwise it should go towards the
        thief.
        `view.arrests(move)` is a list of the thieves that a move would arrest.

        It has **two** bugs. Run it, and see what the police do.
        """,
        da="""
        Denne politibot skal anholde tyven, hvis bare **ét** af trækkene kan. Ellers skal den gå mod
        tyven.
        `view.arrests(move)` er en liste med de tyve, som et træk ville anholde.

        Den har **to** fejl. Kør den, og se, hvad politiet gør.
        """,
    ),
    starter="""
        def bot(view, moves):
            for move in moves:
                if len(view.arrests(move)) > 0:
                    return move.square
                else:
                    return move
            return view.towards(view.nearest_thief())
    """,
    function="bot",
    parameters=("view", "moves"),
    use=lambda bot, **case: asked(hunt(**case), bot),
    # In the last two, the arrest is made by closing the only door (rule 6.4).
    cases=[
        {"thief": thief, "officer": officer, "die": die}
        for thief, officer, die in [
            ("b3", "b6", 3),
            ("b2", "f6", 2),
            ("b6", "f2", 1),
            ("f4", "b6", 2),
            ("j6", "b2", 1),
            ("c6", "f4", 5),
            ("d4", "f5", 2),
            ("f7", "c6", 3),
        ]
    ],
    judge=judge,
    picture=lambda run: played(
        hunt(**run.given),
        run.value,
        [],
        Text(en="The move that your police bot chose.", da="Det træk, din politibot valgte."),
    ),
    hints=[
        Text(
            en="How many of the moves does the loop get to look at?",
            da="Hvor mange af trækkene når løkken at se på?",
        ),
        Text(
            en="If one move is no arrest, the loop must just go on to the next. It needs no `else`.",
            da="Hvis ét træk ikke er en anholdelse, skal løkken bare gå videre til det næste. "
            "Den behøver intet `else`.",
        ),
        Text(
            en="Remove the `else` and its `return`. "
            "Then look at what the first `return` gives: is that a move?",
            da="Fjern `else` og dets `return`. "
            "Se så på, hvad det første `return` giver: Er det et træk?",
        ),
    ],
    solution="""
        def bot(view, moves):
            for move in moves:
                if len(view.arrests(move)) > 0:
                    return move
            return view.towards(view.nearest_thief())
    """,
    explanation=Text(
        en="Only after the loop do we know that no move is an arrest. "
        "And a bot returns the whole move.",
        da="Først efter løkken ved vi, at intet træk er en anholdelse. "
        "Og en bot returnerer hele trækket.",
    ),
    other_solutions=[
        "def bot(view, moves):\n    return next(filter(view.arrests, moves), "
        "view.towards(view.nearest_thief()))"
    ],
    mistakes=[
        Mistake(
            "arrest_missed",
            "def bot(view, moves):\n    return moves[0]",
            Text(
                en="`{move}` would be an arrest. "
                "Does the loop look at every move before the function returns?",
                da="`{move}` ville være en anholdelse. "
                "Ser løkken på alle træk, før funktionen returnerer?",
            ),
        ),
        Mistake(
            "not_a_move",
            """
            def bot(view, moves):
                for move in moves:
                    if view.arrests(move):
                        return move.square
                return view.towards(view.nearest_thief())
            """,
            Text(
                en="That is not one of the `moves`. "
                "A square alone does not say which piece must go there.",
                da="Det er ikke et af trækkene i `moves`. "
                "Et felt alene fortæller ikke, hvilken brik der skal derhen.",
            ),
        ),
        Mistake(
            "not_chasing",
            "def bot(view, moves):\n    return max(moves, key=view.arrests)",
            Text(
                en="No arrest is possible here, so the police must go towards the thief. "
                "Keep the last line, after the loop.",
                da="Her kan ingen anholdes, så politiet skal gå mod tyven. "
                "Behold den sidste linje, efter løkken.",
            ),
        ),
    ],
)
