from fangtyven.course.lesson11 import town
from fangtyven.course.lesson11._games import VIEW_SLIPS, times
from fangtyven.tutor import Bot, Mistake, Problem, Run

GAMES, ENOUGH = 6, 2  # a sound plan is still caught in about half the games


def judge(run: Run) -> Problem | str | None:
    games = run.value
    if sum(game.scores()["thief1"] > 0 for game in games) >= ENOUGH:
        return None
    if times(games, "ticket") < ENOUGH:
        return "no_ticket"
    return "stays_in_town"


def solution(view, moves):
    if view.phase == "buy":
        for move in moves:
            if move.ticket == "train":
                return move
    if view.ticket != "":
        return view.towards(view.nearest_exit())
    if view.money > 0:
        return view.towards(view.nearest("agency"))
    return view.towards(view.nearest_bank())


def another_way(view, moves):
    goal = view.ticket or ("agency" if view.money else "bank")
    return view.towards(view.nearest(goal))


def a_third_way(view, moves):
    for move in moves:
        if view.phase == "buy" and move.ticket == "boat":
            return move
    if view.ticket:
        return view.towards(view.nearest_exit())
    richest = max(view.squares("bank"), key=view.loot)
    return view.towards(view.nearest("agency") if view.money else richest)


def stays_in_town(view, moves):
    if view.phase == "buy":
        return moves[-1]
    if view.money == 0 and view.ticket:
        return view.towards(view.nearest_exit())
    if view.money > 0:
        return view.towards(view.nearest("agency"))
    return view.towards(view.nearest_bank())


def no_ticket(view, moves):
    if view.phase == "buy":
        return "buy nothing"
    if view.ticket:
        return view.towards(view.nearest_exit())
    if view.money > 0:
        return view.towards(view.nearest("agency"))
    return view.towards(view.nearest_bank())


exercise = Bot(
    number=6,
    difficulty=3,
    board=town,
    games=GAMES,
    round_limit=40,
    judge=judge,
    solution=solution,
    other_solutions=[another_way, a_third_way],
    mistakes=[Mistake("stays_in_town", stays_in_town), Mistake("no_ticket", no_ticket), *VIEW_SLIPS],
)
