from fangtyven.course._stage import TOWN
from fangtyven.model.state import State, Thief
from fangtyven.rules import ending
from fangtyven.tutor import Changed, Mistake, Script

ENDINGS = [
    (3, 8, 8),
    (2, 5, 9),
    (6, 0, 4),
    (1, 7, 2),
    (4, 4, 4),
    (5, 2, 5),
    (3, 3, 10),
    (0, 0, 0),
    (2, 2, 1),
    (5, 1, 6),
]


def by_the_rules(police: int, thief1: int, thief2: int) -> tuple[int, int]:
    abroad = Thief("thief1", "abroad", money=thief1), Thief("thief2", "abroad", money=thief2)
    end = State(TOWN, abroad, (), "", "over", rewards=police)
    return max(ending.scores(end).values()), len(ending.leaders(end))


def solution(police, thief1, thief2):
    most = police
    if thief1 > most:
        most = thief1
    if thief2 > most:
        most = thief2
    winners = 0
    if police == most:
        winners = winners + 1
    if thief1 == most:
        winners = winners + 1
    if thief2 == most:
        winners = winners + 1
    return most, winners


def another_way(police, thief1, thief2):
    money = [police, thief1, thief2]
    most = max(money)
    winners = money.count(most)
    return most, winners


def one_winner(police, thief1, thief2):
    most = police
    if thief1 > most:
        most = thief1
    if thief2 > most:
        most = thief2
    winners = 0
    if police == most:  # noqa: SIM114
        winners = winners + 1
    elif thief1 == most:  # noqa: SIM114
        winners = winners + 1
    elif thief2 == most:
        winners = winners + 1
    return most, winners


def no_count(police, thief1, thief2):
    most = police
    if thief1 > most:
        most = thief1
    if thief2 > most:
        most = thief2
    winners = 0
    return most, winners


exercise = Script(
    number=6,
    difficulty=3,
    result=("most", "winners"),
    cases=[
        {"police": first * 1000, "thief1": second * 1000, "thief2": third * 1000}
        for first, second, third in ENDINGS
    ],
    expected=by_the_rules,
    starter=lambda police: (police, 0),
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("one_winner", one_winner),
        Mistake(
            "skips_thief2",
            Changed("if thief2 > most", "elif thief2 > most"),
            when=lambda run: (
                "elif" in run.source and run.value[0] == run.given["thief1"] < run.given["thief2"]
            ),
        ),
        Mistake("no_count", no_count),
    ],
)
