import re

from fangtyven.art import marks
from fangtyven.course._stage import TOWN, at, line, numbered, stage, stroll, xy
from fangtyven.engine import movement
from fangtyven.tutor import PRINTED, Changed, Mistake, Phrase, Picture, Problem, Run, Script

HOME, BANK = "a6", "d7"


def move_in(printed: str) -> list[float]:
    """A line's numbers. With words in it, a line is a move only if it has two, as in "x: 2 y: 6"."""
    numbers = [float(number) for number in re.findall(r"-?\d{1,9}(?:\.\d+)?", printed)]
    if not re.search(r"[^\W\d]{2}", printed) or len(numbers) == 2:
        return numbers
    return numbers[-2:] if len(numbers) == 3 else []  # "Step 1: 2 6", or mere talk


def followed(run: Run) -> tuple[list[str], Problem | None]:
    """The squares that the thief gets to, and what stops her."""
    route, closed = [HOME], movement.ground_for(TOWN, "thief").no_passing
    moves = [numbers for printed in run.value if (numbers := move_in(printed))]
    for numbers in moves:
        if len(numbers) != 2 or not all(number.is_integer() for number in numbers):
            return route, Problem("two_numbers")
        x, y = map(int, numbers)
        if not (corner := at(x, y)):
            return route, Problem("leaves_town", x=x, y=y)
        if corner[0] != route[-1][0] and corner[1:] != route[-1][1:]:
            return route, Problem("diagonal", here=xy(route[-1]), there=xy(corner))
        for square in line(route[-1], corner):
            if square in closed or not TOWN.has_way(route[-1], square):
                return route, Problem("no_way", there=xy(square), square=square)
            if square in route:
                return route, Problem("turns_back", there=xy(square), square=square)
            route.append(square)
    if route[-1] == BANK:
        return route, None
    if len(moves) > 1 and moves[-1] == moves[-2]:
        return route, Problem("not_kept", here=xy(route[-1]))
    unprinted = (run.names.get("x"), run.names.get("y")) == xy(BANK)
    return route, Problem("no_last_print" if unprinted else "not_there", here=xy(route[-1]))


def walked(run: Run) -> list[Picture]:
    route, problem = followed(run)
    blocked = marks.cross(problem.facts["square"]) if problem and "square" in problem.facts else []
    caption = Phrase("walk_to_bank.caption", place=xy(route[-1]))
    return stroll(stage(TOWN, {}, [numbered(), marks.lit(BANK), blocked], caption), "thief1", route)


def solution():
    x = 1
    y = 6
    x = x + 1
    print(x, y)
    y = y - 1
    print(x, y)
    x = x + 2
    print(x, y)
    y = y + 2
    print(x, y)


def starter():
    x = 1
    y = 6
    x = x + 1
    print(x, y)
    y = y - 1
    print(x, y)


def another_way():
    print(1, 6)
    print(2, 6)
    print(2, 8)
    print(4, 8)
    print(4, 7)


def diagonal():
    x = 1
    y = 6
    x = x + 1
    print(x, y)
    y = y - 1
    print(x, y)
    x = x + 2
    y = y + 2
    print(x, y)


def no_last_print():
    x = 1
    y = 6
    x = x + 1
    print(x, y)
    y = y - 1
    print(x, y)
    x = x + 2
    print(x, y)
    y = y + 2


def not_there():
    x = 1
    y = 6
    x = x + 1
    print(x, y)
    y = y - 1
    print(x, y)
    x = x + 2
    print(x, y)


def two_numbers():
    x = 1
    y = 6
    x = x + 1
    print(x, y)
    y = y - 1
    print(x, y)
    x = x + 2
    print(x)


exercise = Script(
    number=3,
    difficulty=2,
    result=PRINTED,
    judge=lambda run: followed(run)[1],
    picture=walked,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("diagonal", diagonal),
        Mistake("no_way", Changed("x = x + 2", "x = x + 1")),
        Mistake("no_last_print", no_last_print),
        Mistake("not_there", not_there),
        Mistake("not_kept", Changed("x = x + 2", "x + 2", of=not_there)),
        Mistake("turns_back", Changed("x = x + 2", "y = y + 3", of=not_there)),
        Mistake("two_numbers", two_numbers),
        Mistake("leaves_town", Changed("x = x + 2", "x = x - 2", of=not_there)),
    ],
)
