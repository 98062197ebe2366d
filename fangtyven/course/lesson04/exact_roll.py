from fangtyven.art import marks
from fangtyven.course._stage import allowed, along, at, played, stage, stroll
from fangtyven.course.lesson06._street import coins
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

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
    caption = Text(
        en=f"Steps to the bank: {steps}. The die: {die}. Your code gives her {has}.",
        da=f"Skridt til banken: {steps}. Terningen: {die}. Med din kode har hun {has}.",
    )
    return stroll(stage(board, {}, signs, caption), "thief1", route)


exercise = Script(
    lesson=4,
    number=2,
    difficulty=1,
    title=Text(en="The exact roll", da="Det præcise slag"),
    task=Text(
        en="""
        The bank is `steps` squares away, and the thief's purse is `money`.
        The thief gets the `loot` only if `die` is **exactly** that number.

        This code cheats: it gives her the loot on any roll.
        Add an `if` line above it, and indent the old line.
        """,
        da="""
        Der er `steps` skridt hen til banken, og tyvens penge ligger i `money`.
        Tyven får kun byttet (`loot`), hvis `die` er **præcis** det tal.

        Koden her snyder. Den giver hende byttet, lige meget hvad hun slår.
        Skriv en linje med `if` ovenover, og ryk den gamle linje ind.
        """,
    ),
    starter="money = money + loot",
    result="money",
    cases=[dict(zip(("die", "steps", "money", "loot"), each, strict=True)) for each in TRIES],
    expected=by_the_rules,
    picture=attempt,
    hints=[
        Text(
            en="The question is: are `die` and `steps` equal?",
            da="Spørgsmålet er: Er `die` og `steps` lige store?",
        ),
        Text(
            en="Ask with two equals signs, `==`. End the line with a colon.",
            da="Spørg med to lighedstegn, `==`. Slut linjen med et kolon.",
        ),
        Text(
            en="Write `if die == steps:` first. Put four spaces in front of the line with `money`.",
            da="Skriv `if die == steps:` først. Sæt fire mellemrum foran linjen med `money`.",
        ),
    ],
    solution="if die == steps:\n    money = money + loot",
    explanation=Text(
        en="When the answer is no, the line is skipped. Then `money` stays as it was.",
        da="Når svaret er nej, bliver linjen sprunget over. Så er `money` det samme som før.",
    ),
    praise=Text(
        en="Your code now keeps rule 5.1, just like the game.",
        da="Nu overholder din kode regel 5.1 ligesom spillet.",
    ),
    other_solutions=["if steps != die:\n    loot = 0\nmoney = money + loot"],
    mistakes=[
        Mistake(
            "high_roll",
            "if die >= steps:\n    money = money + loot",
            Text(
                en="With too high a roll, she walks past the bank. Ask whether the two are equal.",
                da="Slår hun for højt, går hun forbi banken. Spørg, om de to tal er lige store.",
            ),
        ),
        Mistake(
            "one_bank",
            "if die == 4:\n    money = money + loot",
            Text(
                en="The bank is not always 4 steps away. Compare with `steps`.",
                da="Der er ikke altid 4 skridt til banken. Sammenlign med `steps`.",
            ),
        ),
        Mistake(
            "empties_pocket",
            "if die == steps:\n    money = money + loot\nelse:\n    money = 0",
            Text(
                en="A thief who misses the bank keeps the money she had. You need no `else` here.",
                da="En tyv, der ikke rammer banken, beholder de penge, hun havde. "
                "Du behøver ikke `else` her.",
            ),
        ),
        Mistake(
            "replaces",
            "if die == steps:\n    money = loot",
            Text(
                en="She also keeps her old money. Add the loot to `money`.",
                da="Hun beholder også sine gamle penge. Læg byttet til `money`.",
            ),
        ),
        Mistake("single_equals", "if die = steps:\n    money = money + loot"),
        Mistake("missing_colon", "if die == steps\n    money = money + loot"),
        Mistake("indent_missing", "if die == steps:\nmoney = money + loot"),
    ],
)
