import random
import re
from statistics import mean

from fangtyven.rules.walking import PIPS
from fangtyven.text.words import number
from fangtyven.tutor import Changed, Function, Mistake, Problem, Run

WOBBLE = 0.5  # five standard errors of the mean of 3000 waits
SHARE_WOBBLE = 0.035  # and of the share of them that end at the first try


def judge(run: Run) -> Problem | str | None:
    if len(set(run.value)) == 1:
        if not run.rolled:
            return "no_die"
        if re.search(r"\b(seed|Random|default_rng)\(\w", run.source):
            return "same_rolls"
    if min(run.value) < 1:
        return "first_not_counted"
    if min(run.value) == 2:
        return "one_too_many"
    average = mean(run.value)
    if abs(average - len(PIPS)) < WOBBLE:
        share = run.value.count(1) / len(run.value)
        if abs(share - 1 / len(PIPS)) < SHARE_WOBBLE:
            return None
        return Problem("not_like_a_die", n=round(100 * share))
    kind = "loaded_die" if average > len(PIPS) else "out_too_soon"
    return Problem(kind, average=number(average, run.lang, 1))


def solution():
    die = random.randint(1, 6)
    tries = 1
    while die != 6:
        die = random.randint(1, 6)
        tries = tries + 1
    return tries


def starter():
    die = random.randint(1, 6)
    tries = 0
    while die != 6:
        tries = tries + 1
    return tries


def another_way():
    tries = 1
    while random.randint(1, 6) != 6:
        tries = tries + 1
    return tries


exercise = Function(
    number=3,
    difficulty=2,
    function="wait_for_six",
    repeat=3000,
    steps=5000,
    judge=judge,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("first_not_counted", Changed("tries = 1", "tries = 0", of=another_way)),
        Mistake("one_too_many", Changed("tries = 1", "tries = 2", of=another_way)),
        Mistake("loaded_die", Changed("random.randint(1, 6)", "random.randint(0, 6)", of=another_way)),
        Mistake(
            "out_too_soon",
            Changed("while random.randint(1, 6)", "if random.randint(1, 6)", of=another_way),
        ),
        Mistake("no_die", lambda: 6),
        Mistake("not_like_a_die", lambda: random.randint(1, 11)),
        Mistake("same_rolls", Changed("tries = 1", "random.seed(3)\n    tries = 1", of=another_way)),
    ],
)
