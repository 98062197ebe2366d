from itertools import permutations

from fangtyven.course._stage import TOWN, stage
from fangtyven.tutor import Mistake, Phrase, Picture, Run, Script, table


def swapped(run: Run) -> list[Picture]:
    def both(first: str, second: str, caption: Phrase) -> Picture:
        squares = {"thief1": first, "thief2": second}
        return stage(
            TOWN, {who: square for who, square in squares.items() if square in TOWN.places}, (), caption
        )

    return [
        both(run.given["first"], run.given["second"], Phrase("swap_hideouts.before")),
        both(run.value[0], run.value[1], Phrase("swap_hideouts.after")),
    ]


def solution(first, second):
    spare = first
    first = second
    second = spare
    return first, second


def starter(first, second):
    first = second
    second = first
    return first, second


def another_way(first, second):
    first, second = second, first
    return first, second


def a_third_way(first, second):
    a = first
    b = second
    first = b
    second = a
    return first, second


def loses_second(first, second):
    second = first
    first = second
    return first, second


def loses_first(first, second):
    first = second
    spare = first
    second = spare
    return first, second


exercise = Script(
    number=6,
    difficulty=3,
    result=("first", "second"),
    cases=table("first, second", permutations(TOWN.squares("hideout"), 2)),
    picture=swapped,
    starter=starter,
    solution=solution,
    other_solutions=[another_way, a_third_way],
    mistakes=[
        Mistake("loses_second", loses_second),
        Mistake("loses_first", loses_first),
        Mistake("hard_coded", lambda: ("g9", "a6")),
    ],
)
