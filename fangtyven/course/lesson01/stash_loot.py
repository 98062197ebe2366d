from fangtyven.course._stage import played
from fangtyven.course.lesson01._purse import HIDEOUT, STREET, purse
from fangtyven.rules import escape
from fangtyven.scenes import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Changed, Mistake, Phrase, Picture, Run, Script, table

FARE = escape.FARES["plane"]


def by_the_rules(loot: int, pile: int) -> tuple[int, int]:
    outside = position(STREET, {"thief1": "l2"}, {"thief1": loot}, hidden={"thief1": {HIDEOUT: pile}})
    thief = played(outside, "roll 1", f"walk thief1 {HIDEOUT}", f"carry {FARE}").thief("thief1")
    hidden = dict(thief.hidden).get(HIDEOUT, 0)
    return thief.money + hidden, hidden


def counting(run: Run) -> list[Picture]:
    total, hidden = (kroner(amount, run.lang) for amount in run.value)
    inside = Phrase("stash_loot.total", total=total)
    leaving = Phrase("stash_loot.hidden", hidden=hidden)
    frames = [
        purse(HIDEOUT, run.value[0], run.expected[0], inside),
        purse("j2", run.value[1], run.expected[1], leaving),
    ]
    return frames if run.value[0] == run.expected[0] else frames[:1]


def solution(loot, pile):
    total = loot + pile
    hidden = total - 3000
    return total, hidden


def another_way(loot, pile):
    hidden = pile - 3000 + loot
    total = pile + loot
    return total, hidden


def pays_too_soon(loot, pile):
    total = loot + pile - 3000
    hidden = total
    return total, hidden


def no_value_yet(loot, pile):
    hidden = total - 3000  # noqa: F821
    total = loot + pile
    return total, hidden


exercise = Script(
    number=5,
    difficulty=2,
    result=("total", "hidden"),
    cases=table("loot, pile", [(6000, 2000), (10000, 3000), (2000, 4000), (3000, 0), (2000, 1000)]),
    expected=by_the_rules,
    picture=counting,
    starter="# {comment}",
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("forgets_pile", lambda loot, pile: (loot + pile, loot - 3000)),
        Mistake("backwards_minus", Changed("total - 3000", "3000 - total")),
        Mistake("hides_the_fare", lambda loot, pile: (loot + pile, 3000)),
        Mistake("pays_too_soon", pays_too_soon),
        Mistake("no_value_yet", no_value_yet),
    ],
)
