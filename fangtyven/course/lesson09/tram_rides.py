import re

from fangtyven.course.lesson09._trams import KEY, LINES, STOPS, any_street, compared, rides, standing_on
from fangtyven.tutor import Changed, Function, Mistake, Picture


def solution(square, *, lines, stops):
    found = set()
    for name in lines:
        if square in stops[name]:
            found = found | lines[name]
    return found - {square}


def another_way(square, *, lines, stops):
    return {s for n in stops if square in stops[n] for s in lines[n] if s != square}


def empty_dictionary(square, *, lines, stops):
    found = {}
    for name in lines:
        if square in stops[name]:
            found = found | lines[name]
    return found


def set_added(square, *, lines):
    found = set()
    found.add(lines["red"])


def union_not_kept(square, *, lines, stops):
    found = set()
    for name in lines:
        if square in stops[name]:
            found | lines[name]
    return found


exercise = Function(
    number=5,
    difficulty=2,
    function="rides",
    tools={"lines": LINES, "stops": STOPS},
    cases=[{"square": square} for square in ("f4", "b4", "f6", "j2", "i6", "d4", "b2")],
    random_case=any_street,
    random_cases=0,
    expected=rides,
    picture=lambda run: Picture(
        standing_on(run.given["square"]), compared(run.value, run.expected), KEY
    ),
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake(
            "own_square",
            Changed("found - {square}", "found"),
            when=lambda run: run.value == run.expected | {run.given["square"]},
        ),
        Mistake(
            "one_line",
            Changed("found | lines[name]", "lines[name]"),
            when=lambda run: (
                run.value | {run.given["square"]} in LINES.values() and run.expected - run.value
            ),
        ),
        Mistake("no_stop", Changed("stops[name]", "lines[name]")),
        Mistake("stops_only", Changed("lines[name]", "stops[name]")),
        Mistake(
            "empty_dictionary",
            empty_dictionary,
            when=lambda run: re.search(r"(=|return)\s*\{\s*\}", run.source),
        ),
        Mistake(
            "set_added",
            set_added,
            when=lambda run: not run.finished and re.search(r"\.add\(lines\[", run.source),
        ),
        Mistake(
            "union_not_kept",
            union_not_kept,
            when=lambda run: re.search(r"(?m)^\s*\w+\s*(\|[^=]|\.union)", run.source),
        ),
        Mistake(
            "text_from_set",
            Changed("{square}", "square"),
            when=lambda run: not run.finished and re.search(r"-\s*square\b", run.source),
        ),
    ],
)
