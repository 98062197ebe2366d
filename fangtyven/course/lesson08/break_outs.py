import random
from statistics import fmean

from fangtyven.course.lesson08._jail import TRIES, bars, crowd
from fangtyven.scenes.jailbreak import chance
from fangtyven.tutor import Changed, Function, Mistake, Picture, Problem, Run

WOBBLE = 0.08  # five standard errors of a share of 1000
RUNS = 6  # of the longest sentence. It takes so many to tell a die with seven sides from a real one


def judge(run: Run) -> Problem | str | None:
    if not run.rolled and run.value == run.again(**run.given):
        return "not_measured"
    if abs(run.value - run.expected) <= WOBBLE and holds_up(run):
        return None
    if run.value > 20:
        return "count_not_share"
    if run.value == 0 and "//" in run.source:
        return "whole_division"
    few, many = run.again(tries=3), run.again(tries=6)
    if max(abs(few - chance(1)), abs(many - chance(1))) < WOBBLE:
        return "one_roll_each"
    if max(abs(few - 3 / 6), abs(many - 6 / 6)) < 1.5 * WOBBLE and many != 1:
        return "every_six"
    return Problem("far_from_chance", chance=round(run.expected, 2))


def holds_up(run: Run) -> bool:
    """Code that seeds its own dice gives one share every time, and that says no more than one run."""
    if run.given["tries"] != max(TRIES):
        return True
    shares = [run.value, *(run.again(**run.given) for _ in range(RUNS - 1))]
    return len(set(shares)) == 1 or abs(fmean(shares) - run.expected) <= WOBBLE / RUNS**0.5


def picture(run: Run) -> Picture:
    if run.problem:
        return crowd(run)
    return bars([run.again(tries=tries) for tries in TRIES], run.lang)


def solution():
    def breaks_out(tries):
        for turn in range(tries):  # noqa: B007, SIM110
            if random.randint(1, 6) == 6:
                return True
        return False

    def frequency(tries):
        free = 0
        for thief in range(1000):  # noqa: B007
            if breaks_out(tries):
                free = free + 1
        return free / 1000


def starter():
    import random  # noqa: F401

    def breaks_out(tries):
        # {one_thief}
        ...

    def frequency(tries):
        # {count_them}
        ...


def another_way(tries):
    free = 0
    for thief in range(1000):  # noqa: B007
        rolls = [random.randint(1, 6) for turn in range(tries)]
        free += 6 in rolls
    return free / 1000


exercise = Function(
    number=4,
    difficulty=2,
    function="frequency",
    cases=[{"tries": tries} for tries in (3, 6, 1)],
    expected=chance,
    judge=judge,
    picture=picture,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("one_roll_each", Changed("6 in rolls", "rolls[0] == 6", of=another_way)),
        Mistake("every_six", Changed("6 in rolls", "rolls.count(6)", of=another_way)),
        Mistake("count_not_share", Changed("free / 1000", "free", of=another_way)),
        Mistake("whole_division", Changed("free / 1000", "free // 1000", of=another_way)),
        Mistake("far_from_chance", Changed("6 in rolls", "6 in rolls[1:]", of=another_way)),
        Mistake("not_measured", lambda tries: 1 - (5 / 6) ** tries),
    ],
)
