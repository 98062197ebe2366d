from fangtyven.art import marks
from fangtyven.course._stage import at, long_street, numbered, xy
from fangtyven.engine import movement
from fangtyven.model.state import State
from fangtyven.rules import walking
from fangtyven.scenes import position
from fangtyven.tutor import Changed, Mistake, Phrase, Picture, Run, Script
from fangtyven.tutor.known import matching

STREET = long_street(18)


def parked(x: int) -> State:
    return position(STREET, {"car": at(x, 2)}, car_from=at(x - 1, 2))


def by_the_rules(x: int) -> list[int]:
    moves = [move for die in walking.PIPS for move in movement.police_moves(parked(x), die)]
    return [xy(move.square)[0] for move in moves if move.piece == "car"]


def lit_up(run: Run) -> Picture:
    signs = numbered(STREET)
    for x in run.value[:40]:
        if square := at(x, 2, STREET):
            signs += marks.lit(square) if x in run.expected else marks.cross(square)
    return Picture(parked(**run.given), signs, Phrase("car_stops.caption") if run.problem else "")


def solution(x):
    stops = []
    for die in range(1, 7):
        stops.append(x + 2 * die)
    return stops


def starter(x):
    stops = []
    for die in range(1, 4):
        stops.append(x + die)
    return stops


exercise = Script(
    number=3,
    difficulty=2,
    result="stops",
    cases=[{"x": x} for x in (3, 2, 6, 5)],
    expected=by_the_rules,
    picture=lit_up,
    starter=starter,
    solution=solution,
    other_solutions=[lambda x: list(range(x + 2, x + 13, 2))],
    mistakes=[
        Mistake("no_six", Changed("range(1, 7)", "range(1, 6)")),
        Mistake("walks", Changed("2 * die", "die")),
        Mistake("three_rolls", Changed("range(1, 7)", "range(1, 4)")),
        Mistake(
            "rolls_zero",
            Changed("range(1, 7)", "range(7)"),
            when=lambda run: run.value[0] == run.given["x"] and matching(r"range\((0,.*|[^,]*)\)")(run),
        ),
        Mistake("doubles_x", Changed("x + 2 * die", "(x + die) * 2")),
    ],
)
