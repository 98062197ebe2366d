from fangtyven.art import marks
from fangtyven.course._stage import allowed, along, at, played, stage, stroll
from fangtyven.course.lesson06._street import coins
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Changed, Mistake, Phrase, Picture, Run, Script, table

STREET = """
#######B######
P.............
#############H
"""
BANK, DOOR_X = "h3", 8
TRIES = [
    (4, 4, 2000, 6000),
    (5, 3, 0, 4000),
    (2, 5, 1000, 8000),
    (6, 6, 0, 3000),
    (3, 2, 5000, 2000),
    (1, 1, 3000, 5000),
    (3, 4, 0, 10000),
]


def setting(steps: int, money: int, loot: int) -> State:
    return position(STREET, {"thief1": at(DOOR_X + 1 - steps, 2)}, {"thief1": money}, loot={BANK: loot})


def by_the_rules(die: int, steps: int, money: int, loot: int) -> int:
    state, move = setting(steps, money, loot), f"walk thief1 {BANK}"
    return (
        played(state, f"roll {die}", move).thief("thief1").money if allowed(state, die, move) else money
    )


def attempt(run: Run) -> list[Picture]:
    """The thief turns into the bank if the pupil's code gives her the loot."""
    die, steps, money, loot = run.given.values()
    board, start = setting(steps, money, loot).board, DOOR_X + 1 - steps
    robs = run.value > money
    route = [*along(board, start, steps - 1), BANK] if robs else along(board, start, die)
    signs = [
        *coins(run.value, max(run.expected, int(run.value))),
        *(marks.cross(BANK) if robs and run.problem else []),
    ]
    has = kroner(run.value, run.lang)
    caption = Phrase("exact_roll.caption", steps=steps, die=die, has=has)
    return stroll(stage(board, {}, signs, caption), "thief1", route)


def solution(die, steps, money, loot):
    if die == steps:
        money = money + loot
    return money


def another_way(die, steps, money, loot):
    if steps != die:
        loot = 0
    money = money + loot
    return money


def empties_pocket(die, steps, money, loot):
    if die == steps:  # noqa: SIM108
        money = money + loot
    else:
        money = 0
    return money


exercise = Script(
    number=2,
    result="money",
    cases=table("die, steps, money, loot", TRIES),
    expected=by_the_rules,
    picture=attempt,
    starter=lambda money, loot: money + loot,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("high_roll", Changed("die == steps", "die >= steps")),
        Mistake("one_bank", Changed("die == steps", "die == 4")),
        Mistake("empties_pocket", empties_pocket),
        Mistake("replaces", Changed("money + loot", "loot")),
        Mistake("single_equals", "if die = steps:\n    money = money + loot"),
        Mistake("missing_colon", "if die == steps\n    money = money + loot"),
        Mistake("indent_missing", "if die == steps:\nmoney = money + loot"),
    ],
)
