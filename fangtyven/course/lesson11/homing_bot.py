from fangtyven.course.lesson11 import town
from fangtyven.course.lesson11._games import VIEW_SLIPS, times
from fangtyven.tutor import Bot, Changed, Mistake, Run


def judge(run: Run) -> str | None:
    games = run.value
    if times(games, "robbery") < len(games):
        return "never_robs"
    if times(games, "lie_low") < len(games):
        return "never_home"
    return "nothing_hidden" if times(games, "hide") < len(games) else None


def solution(view, moves):
    if view.phase == "carry":
        return moves[0]
    if view.wanted:
        return view.towards(view.nearest_hideout())
    return view.towards(view.nearest_bank())


def starter(view, moves):
    # {comment}
    if view.phase == "carry":
        return moves[0]
    return view.towards(view.nearest_bank())


exercise = Bot(
    number=2,
    board=town,
    games=4,
    round_limit=20,
    leftover_percent=50,
    judge=judge,
    starter=starter,
    solution=solution,
    other_solutions=[
        Changed("view.wanted", "view.money > 0"),
        Changed("view.wanted", "view.catchable"),
    ],
    mistakes=[
        Mistake("never_home", Changed("view.wanted", 'view.phase == "wanted"')),
        Mistake("never_robs", Changed("view.wanted", "not view.wanted")),
        Mistake("nothing_hidden", Changed("moves[0]", "moves[-1]")),
        *VIEW_SLIPS,
    ],
)
