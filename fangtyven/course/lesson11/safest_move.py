from fangtyven.art import marks
from fangtyven.bots.view import View
from fangtyven.course.lesson11 import town
from fangtyven.course.lesson11._games import asked, played, rolled
from fangtyven.engine.game import Game
from fangtyven.scenes.positions import position
from fangtyven.tutor import Changed, Function, Mistake, Phrase, Picture, Problem, Run, table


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
    return played(game, run.value, shapes, Phrase("safest_move.caption"))


def solution(view, moves):
    best = moves[0]
    for move in moves:
        if view.danger(move) < view.danger(best):
            best = move
    return best


def starter(view, moves):
    best = moves[0]
    for move in moves:
        if view.distance(move, "k4") > view.distance(best, "k4"):
            best = move
    return best


def safer_move(view, moves):
    best = moves[0]
    for move in moves:
        if view.distance(move, view.nearest_police(move)) > 9:
            best = move
    return best


exercise = Function(
    number=3,
    difficulty=2,
    function="bot",
    parameters=("view", "moves"),
    use=lambda bot, **case: asked(hunted(**case), bot),
    cases=table(
        "thief, officer, die",
        [
            ("f2", "b4", 4),
            ("f4", "b6", 3),
            ("f6", "b3", 2),
            ("e6", "b4", 4),
            ("g6", "f2", 3),
            ("c2", "d6", 3),
            ("f5", "b2", 5),
            ("c2", "f2", 3),
            ("f5", "h6", 2),  # no move is safe, and the best is neither the first nor the last
        ],
    ),
    judge=judge,
    picture=picture,
    starter=starter,
    solution=solution,
    other_solutions=[lambda view, moves: min(reversed(moves), key=view.danger)],
    mistakes=[
        Mistake("most_danger", Changed("<", ">")),
        Mistake("safer_move", safer_move),
        Mistake("not_a_move", Changed("return best", "return best.square")),
    ],
)
