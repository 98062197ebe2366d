import math

from fangtyven.course._stage import played
from fangtyven.course.lesson06._street import LOOT, TOWN, coins
from fangtyven.rules import arrest
from fangtyven.scenes import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Function, Mistake, Phrase, Picture, Run


def payday(run: Run) -> list[Picture]:
    """A real arrest, in which the pupil's function pays the police."""
    loot, paid = run.given["loot"], run.value
    pieces = {"officer1": "e2", "thief1": "h2"}
    chase = position(TOWN, pieces, {"thief1": loot}, loot=LOOT, wanted="thief1")
    caught = played(chase, "roll 3", "walk officer1 h2")
    carried, pay, due = (kroner(amount, run.lang) for amount in (loot, paid, run.expected))
    return [
        Picture(chase, caption=Phrase("reward.carries", carried=carried)),
        Picture(caught, coins(paid, run.expected), Phrase("reward.caught", pay=pay, due=due)),
    ]


def solution(loot):
    bags = loot // 5000
    if loot % 5000 > 0:
        bags = bags + 1
    return bags * 1000


def starter(loot):
    # {comment}
    return ...


def printed(loot):
    print((loot + 4999) // 5000 * 1000)


exercise = Function(
    number=5,
    difficulty=2,
    function="reward",
    cases=[{"loot": loot} for loot in (12000, 3000, 5000, 6000, 10000, 0, 1000, 4999, 5001, 60000)],
    random_case=lambda dice: {"loot": dice.randrange(1, 200) * 1000},
    expected=arrest.reward,
    picture=payday,
    starter=starter,
    solution=solution,
    other_solutions=[
        lambda loot: math.ceil(loot / 5000) * 1000.0,
        lambda haul: (haul + 4999) // 5000 * 1000,
    ],
    mistakes=[
        Mistake("rounds_down", lambda loot: loot // 5000 * 1000),
        Mistake("always_one_more", lambda loot: (loot // 5000 + 1) * 1000),
        Mistake("a_fifth", lambda loot: loot / 5),
        Mistake("rounds_to_nearest", lambda loot: round(loot / 5000) * 1000),
        Mistake("counts_bags", lambda loot: (loot + 4999) // 5000),
        Mistake("printed", printed),
        Mistake("hard_coded", lambda loot: 3000),
    ],
)
