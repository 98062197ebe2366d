import random

from fangtyven.bots.view import View
from fangtyven.course.lesson11 import town
from fangtyven.course.lesson11._games import asked, played, rolled
from fangtyven.engine.game import Game
from fangtyven.scenes.positions import position
from fangtyven.tutor import Function, Mistake, Phrase, Problem, Run, table


def hunt(thief: str, officer: str, die: int, other: str = "") -> Game:
    """With an `other` thief, the one who can be arrested need not be the nearest."""
    thieves = {"thief1": thief} | ({"thief2": other} if other else {})
    return rolled(position(town, {"officer1": officer, **thieves}, dict.fromkeys(thieves, 8000)), die)


def any_hunt(dice: random.Random) -> dict[str, object]:
    thief, other, officer = dice.sample(town.squares("street"), 3)
    return {"thief": thief, "other": other, "officer": officer, "die": dice.randint(1, 6)}


def judge(run: Run) -> Problem | str | None:
    game = hunt(**run.given)
    view, moves, thief = View(game.state), game.legal_moves(), View(game.state).nearest_thief()
    if run.value not in moves:
        return "not_a_move" if run.value is not None else "wrong_value"
    if arrests := [move for move in moves if view.arrests(move)]:
        return None if run.value in arrests else Problem("arrest_missed", move=arrests[0])
    nearest = min(view.distance(move, thief) for move in moves)
    return "not_chasing" if view.distance(run.value, thief) > nearest else None


def solution(view, moves):
    for move in moves:
        if len(view.arrests(move)) > 0:
            return move
    return view.towards(view.nearest_thief())


def starter(view, moves):
    for move in moves:
        if len(view.arrests(move)) > 0:
            return move.square
        else:
            return move
    return view.towards(view.nearest_thief())


def not_a_move(view, moves):
    for move in moves:
        if view.arrests(move):
            return move.square
    return view.towards(view.nearest_thief())


exercise = Function(
    number=4,
    difficulty=2,
    function="bot",
    parameters=("view", "moves"),
    use=lambda bot, **case: asked(hunt(**case), bot),
    cases=table(
        "thief, officer, die",
        [
            ("b3", "b6", 3),
            ("b2", "f6", 2),
            ("b6", "f2", 1),
            ("f4", "b6", 2),
            ("j6", "b2", 1),
            ("c6", "f4", 5),
            ("d4", "f5", 2),
            ("f7", "c6", 3),
        ],
    )
    + table(
        "thief, other, officer, die",
        [("j3", "j6", "f6", 4), ("f6", "d2", "i4", 4), ("j3", "b4", "i2", 1)],
    ),
    random_case=any_hunt,
    random_cases=0,
    judge=judge,
    picture=lambda run: played(hunt(**run.given), run.value, [], Phrase("chaser_bug.caption")),
    starter=starter,
    solution=solution,
    other_solutions=[
        lambda view, moves: next(filter(view.arrests, moves), view.towards(view.nearest_thief()))
    ],
    mistakes=[
        Mistake("arrest_missed", lambda view, moves: moves[0]),
        Mistake("not_a_move", not_a_move),
        Mistake("not_chasing", lambda view, moves: max(moves, key=view.arrests)),
    ],
)
