from fangtyven.art import marks
from fangtyven.bots.view import View
from fangtyven.course.lesson11 import town
from fangtyven.course.lesson11._games import asked, played, rolled
from fangtyven.engine.game import Game
from fangtyven.scenes.positions import position
from fangtyven.tutor import Function, Mistake, Picture, Problem, Run, Text


def hunted(thief: str, officer: str, die: int) -> Game:
    return rolled(position(town, {"thief1": thief, "officer1": officer}, {"thief1": 8000}), die)


def judge(run: Run) -> Problem | str | None:
    game = hunted(**run.given)
    view, moves = View(game.state), game.legal_moves()
    if run.value not in moves:
        return "not_a_move" if run.value is not None else "wrong_value"
    safest = min(moves, key=view.danger)
    if view.danger(run.value) == view.danger(safest):
        return None
    risk, least = (round(100 * view.danger(move)) for move in (run.value, safest))
    worst = view.danger(run.value) == max(map(view.danger, moves))
    kind = "most_danger" if worst and "danger" in run.source else "safer_move"
    return Problem(kind, risk=risk, least=least, square=safest.square)


def picture(run: Run) -> list[Picture]:
    game = hunted(**run.given)
    risks = {move.square: View(game.state).danger(move) for move in game.legal_moves()}
    shapes = [
        shape
        for square, risk in risks.items()
        for shape in marks.shade(square, risk) + marks.label(square, f"{risk:.0%}")
    ]
    return played(
        game,
        run.value,
        shapes,
        Text(
            en="The danger where each move ends, and the move that your bot chose.",
            da="Faren, hvor hvert træk ender, og det træk, din bot valgte.",
        ),
    )


CHOOSE = """
    def bot(view, moves):
        best = moves[0]
        for move in moves:
            if %s:
                best = move
        return best%s
"""

exercise = Function(
    lesson=11,
    number=3,
    difficulty=2,
    title=Text(en="Far away is not always safe", da="Langt væk er ikke altid sikkert"),
    task=Text(
        en="""
        This bot runs as far from the station on k4 as it can. But the police are not always at home.

        `view.danger(move)` is the chance, from 0 to 1, of being arrested where the move ends.
        Change the comparison, so that the bot chooses the move with the **least danger**.
        """,
        da="""
        Denne bot løber så langt væk fra politistationen på k4, den kan. Men politiet er ikke altid
        hjemme.

        `view.danger(move)` er sandsynligheden, fra 0 til 1, for at blive anholdt der, hvor trækket
        ender.
        Ret sammenligningen, så botten vælger trækket med **mindst fare**.
        """,
    ),
    starter=CHOOSE % ('view.distance(move, "k4") > view.distance(best, "k4")', ""),
    function="bot",
    parameters=("view", "moves"),
    use=lambda bot, **case: asked(hunted(**case), bot),
    cases=[
        {"thief": thief, "officer": officer, "die": die}
        for thief, officer, die in [
            ("f2", "b4", 4),
            ("f4", "b6", 3),
            ("f6", "b3", 2),
            ("e6", "b4", 4),
            ("g6", "f2", 3),
            ("c2", "d6", 3),
            ("f5", "b2", 5),
        ]
    ],
    judge=judge,
    picture=picture,
    hints=[
        Text(
            en="Only the `if` line must change. When is `move` better than `best`?",
            da="Kun `if`-linjen skal ændres. Hvornår er `move` bedre end `best`?",
        ),
        Text(
            en="Ask about the danger of both: `view.danger(move)` and `view.danger(best)`.",
            da="Spørg om faren ved dem begge: `view.danger(move)` og `view.danger(best)`.",
        ),
        Text(
            en="A long distance was good, but a great danger is bad. So the sign must turn round.",
            da="Stor afstand var godt, men stor fare er skidt. Så tegnet skal vendes om.",
        ),
    ],
    solution=CHOOSE % ("view.danger(move) < view.danger(best)", ""),
    explanation=Text(
        en='The loop is the same for any strategy. Only the meaning of "better" changes.',
        da="Løkken er den samme for enhver strategi. "
        'Det eneste, der skifter, er, hvad "bedre" betyder.',
    ),
    other_solutions=["def bot(view, moves):\n    return min(reversed(moves), key=view.danger)"],
    mistakes=[
        Mistake(
            "most_danger",
            CHOOSE % ("view.danger(move) > view.danger(best)", ""),
            Text(
                en="That is the most dangerous move: {risk}%, against {least}% on {square}. "
                "`move` must win when its danger is less than that of `best`.",
                da="Det er det farligste træk: {risk} % mod {least} % på {square}. "
                "`move` skal vinde, når dets fare er mindre end faren ved `best`.",
            ),
        ),
        Mistake(
            "safer_move",
            CHOOSE % ("view.distance(move, view.nearest_police(move)) > 9", ""),
            Text(
                en="The danger there is {risk}%, but only {least}% on {square}. "
                "Compare `view.danger(move)` with `view.danger(best)`.",
                da="Faren der er {risk} %, men kun {least} % på {square}. "
                "Sammenlign `view.danger(move)` med `view.danger(best)`.",
            ),
        ),
        Mistake(
            "not_a_move",
            CHOOSE % ("view.danger(move) < view.danger(best)", ".square"),
            Text(
                en="A bot must return a whole move from `moves`, not its square or its danger.",
                da="En bot skal returnere et helt træk fra `moves`, ikke trækkets felt eller fare.",
            ),
        ),
    ],
)
