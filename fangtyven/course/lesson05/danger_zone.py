from fangtyven.art import marks
from fangtyven.course._stage import at, long_street, numbered
from fangtyven.engine import movement
from fangtyven.model.state import State
from fangtyven.rules import walking
from fangtyven.scenes import position
from fangtyven.tutor import Changed, Mistake, Phrase, Picture, Run, Script
from fangtyven.tutor.known import matching

STREET = long_street(24)
PATROLS = [(3, 22), (9, 2), (11, 24), (3, 12), (4, 8)]


def free(car_x: int, officer_x: int) -> list[int]:
    return [x for x in range(1, STREET.width + 1) if x not in (car_x, officer_x)]


def pieces(x: int, car_x: int, officer_x: int) -> State:
    squares = {
        name: at(each, 2, STREET)
        for name, each in {"car": car_x, "officer1": officer_x, "thief1": x}.items()
    }
    return position(STREET, squares | {"officer2": "out"}, wanted="thief1", car_from=at(car_x - 1, 2))


def in_reach(**case: int) -> bool:
    state = pieces(**case)
    reached = {move.square for die in walking.PIPS for move in movement.police_moves(state, die)}
    return state.square_of("thief1") in reached


def painted(run: Run) -> Picture:
    x, car_x, officer_x = run.given.values()
    red = [
        each for each in free(car_x, officer_x) if run.again(x=each, car_x=car_x, officer_x=officer_x)
    ]
    signs = [shape for each in red for shape in marks.shade(at(each, 2, STREET), 1)]
    signs += marks.ring(at(x, 2, STREET)) if run.problem else []
    return Picture(pieces(**run.given), [*numbered(STREET), *signs], Phrase("danger_zone.caption"))


def solution(x, car_x, officer_x):
    on_foot = x >= officer_x - 6 and x <= officer_x + 6
    gap = x - car_x
    by_car = gap > 0 and gap <= 12 and gap % 2 == 0
    danger = by_car or on_foot
    return danger


def starter():
    on_foot = ...
    by_car = ...
    danger = ...
    return on_foot, by_car, danger


exercise = Script(
    number=6,
    difficulty=3,
    result="danger",
    cases=[
        {"x": x, "car_x": car_x, "officer_x": officer_x}
        for car_x, officer_x in PATROLS
        for x in free(car_x, officer_x)
    ],
    expected=in_reach,
    picture=painted,
    starter=starter,
    solution=solution,
    other_solutions=[
        lambda x, car_x, officer_x: abs(x - officer_x) < 7 or x - car_x in (2, 4, 6, 8, 10, 12)
    ],
    mistakes=[
        Mistake("odd_gap", Changed(" and gap % 2 == 0", "")),
        Mistake("reverses", Changed("gap > 0 and ", "")),
        Mistake("endless_road", Changed(" and gap <= 12", "")),
        Mistake("needs_both", Changed("by_car or on_foot", "by_car and on_foot")),
        Mistake(
            "everywhere",
            Changed("and x <=", "or x <="),
            when=matching(r"[<>].*officer_x.* or .*[<>].*officer_x"),
        ),
    ],
)
