from dataclasses import replace

from fangtyven.course.lesson11 import town
from fangtyven.course.lesson11._games import VIEW_SLIPS
from fangtyven.tutor import Bot, Mistake, Picture, Problem, Run
from fangtyven.tutor.matches import film

GAMES, ENOUGH = 12, 4  # it plays each role in half of the games, and must win so many in each


def judge(run: Run) -> Problem | None:
    as_thief = sum("police" not in game.winners() for game in run.value if game.seed % 2 == 0)
    as_police = sum(game.winners() == ["police"] for game in run.value if game.seed % 2 == 1)
    for kind, won in ("weak_thief", as_thief), ("weak_police", as_police):
        if won < ENOUGH:
            return Problem(kind, won=won, games=GAMES // 2, enough=ENOUGH)
    return None


def picture(run: Run) -> list[Picture]:
    """A game in the role that needs work."""
    as_police = run.problem is not None and run.problem.kind == "weak_police"
    return film(replace(run, value=run.value[1::2]) if as_police else run)


def solution():
    def as_police(view, moves):
        for move in moves:
            if len(view.arrests(move)) > 0:
                return move
        return view.towards(view.nearest_thief())

    def as_thief(view, moves):
        if view.phase == "carry":
            return moves[0]
        if view.wanted:
            return view.towards(view.nearest_hideout())
        return view.towards(view.nearest_bank())

    def bot(view, moves):
        if view.me == "police":
            return as_police(view, moves)
        return as_thief(view, moves)


def starter():
    # fmt: off
    def as_police(view, moves):
        ...

    def as_thief(view, moves):
        ...

    def bot(view, moves):
        if view.me == "police":
            return as_police(view, moves)
        return as_thief(view, moves)
    # fmt: on


def another_way(view, moves):
    if view.me == "police":
        return view.towards(view.nearest_thief())
    goal = view.nearest_hideout() if view.money else view.nearest_bank()
    if view.phase == "move":
        return min(moves, key=lambda move: view.distance(move, goal) + 3 * view.danger(move))
    return moves[0]


def weak_police(view, moves):
    if view.me == "police":
        return moves[0]
    return view.towards(view.nearest_hideout() if view.wanted else view.nearest_bank())


def bot_no_move(view, moves):
    if view.me == "police":
        return moves[0]


exercise = Bot(
    number=5,
    difficulty=2,
    side="both",
    board=town,
    games=GAMES,
    round_limit=25,
    leftover_percent=50,
    picture=picture,
    judge=judge,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("weak_police", weak_police),
        Mistake(
            "weak_thief",
            lambda view, moves: view.towards(view.nearest_thief() or view.nearest_hideout()),
        ),
        Mistake("bot_no_move", bot_no_move),
        *VIEW_SLIPS,
    ],
)
