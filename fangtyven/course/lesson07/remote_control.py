from typing import Any

from fangtyven.art import marks
from fangtyven.course._stage import TOWN, at, xy
from fangtyven.course.lesson07._route import film
from fangtyven.tutor import Changed, Function, Mistake, Phrase, Picture, Run

TRIPS = [
    ("d5", "right right up up right up left"),
    ("b5", "up up"),
    ("j2", "down left left up"),
    ("f5", ""),
    ("l8", "up right down down left down"),
]


def trip(start: str, orders: list[str]) -> dict[str, Any]:
    return {"x": xy(start)[0], "y": xy(start)[1], "orders": orders}


def steered(run: Run) -> list[Picture]:
    off_street = [
        marks.cross(square) for square in run.value if TOWN.places.get(square, "street") != "street"
    ]
    return film(run.value, Phrase("remote_control.caption"), off_street)


def solution(x, y, orders, *, name_of, streets):
    route = [name_of(x, y)]
    for order in orders:
        new_x = x
        new_y = y
        if order == "right":
            new_x = x + 1
        elif order == "left":
            new_x = x - 1
        elif order == "up":
            new_y = y + 1
        else:
            new_y = y - 1
        if name_of(new_x, new_y) in streets:
            x = new_x
            y = new_y
            route.append(name_of(x, y))
    return route


def starter(x, y, orders, *, name_of):
    route = [name_of(x, y)]
    ...
    return route


def another_way(x, y, orders, *, name_of, streets):
    spots = [(x, y)]
    for order in orders:
        x, y = spots[-1]
        x += (order == "right") - (order == "left")
        y += (order == "up") - (order == "down")
        if name_of(x, y) in streets:
            spots.append((x, y))
    return [name_of(*spot) for spot in spots]


def moves_anyway(x, y, orders, *, name_of, streets):
    route = [name_of(x, y)]
    for order in orders:
        new_x = x
        new_y = y
        if order == "right":
            new_x = x + 1
        elif order == "left":
            new_x = x - 1
        elif order == "up":
            new_y = y + 1
        else:
            new_y = y - 1
        if name_of(new_x, new_y) in streets:
            route.append(name_of(new_x, new_y))
        x = new_x
        y = new_y
    return route


exercise = Function(
    number=6,
    difficulty=3,
    function="follow",
    tools={"name_of": at, "streets": list(TOWN.squares("street"))},
    cases=[trip(start, orders.split()) for start, orders in TRIPS],
    random_case=lambda dice: trip(
        dice.choice(TOWN.squares("street")), dice.choices(["left", "right", "up", "down"], k=8)
    ),
    random_cases=8,
    picture=steered,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake(
            "through_walls",
            Changed("name_of(new_x, new_y) in streets", "True"),
            when=lambda run: any(TOWN.places[square] != "street" for square in run.value),
        ),
        Mistake("moves_anyway", moves_anyway),
        Mistake(
            "gives_up",
            Changed("    return route", "        else:\n            return route\n    return route"),
        ),
        Mistake("counts_waiting", Changed("    route.append", "route.append")),
    ],
)
