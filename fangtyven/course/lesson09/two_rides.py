from fangtyven import engine
from fangtyven.art import marks
from fangtyven.course.lesson09._trams import any_street, compared, ride_moves, rides, standing_on
from fangtyven.tutor import Function, Mistake, Phrase, Picture, Run


def fewest(square: str) -> dict[str, int]:
    start = standing_on(square)
    changed = [engine.apply(start, move)[0] for move in ride_moves(start)]
    second = {move.square: 2 for state in changed for move in ride_moves(state)}
    return second | dict.fromkeys(rides(square), 1) | {square: 0}


def numbered(run: Run) -> Picture:
    wrong = {square for square in run.value if run.value[square] != run.expected.get(square)}
    shapes = compared(wrong, run.expected.keys() - run.value.keys())
    shapes += [shape for square, count in run.value.items() for shape in marks.label(square, count)]
    return Picture(standing_on(run.given["square"]), shapes, Phrase("two_rides.caption"))


def solution(square):
    found = {square: 0}
    for first in rides(square):
        found[first] = 1
    for first in rides(square):
        for second in rides(first):
            if second not in found:
                found[second] = 2
    return found


def another_way(square):
    far = {b: 2 for a in rides(square) for b in rides(a)}
    return far | {a: 1 for a in rides(square)} | {square: 0}  # noqa: C420


def replaced(square):
    near = {square: 0} | {a: 1 for a in rides(square)}  # noqa: C420
    return near | {b: 2 for a in rides(square) for b in rides(a)}


exercise = Function(
    number=6,
    difficulty=3,
    function="fewest_rides",
    tools={"rides": rides},
    cases=[{"square": square} for square in ("b4", "f4", "i6", "j2", "f6", "d4")],
    random_case=any_street,
    random_cases=0,
    expected=fewest,
    picture=numbered,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake(
            "replaced",
            replaced,
            when=lambda run: any(run.value[square] == 2 > run.expected[square] for square in run.value),
        ),
        Mistake("no_change", lambda square: {square: 0} | {a: 1 for a in rides(square)}),  # noqa: C420
    ],
)
