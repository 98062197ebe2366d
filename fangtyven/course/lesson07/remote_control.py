from typing import Any

from fangtyven.art import marks
from fangtyven.course._stage import TOWN, at, xy
from fangtyven.course.lesson07._route import film
from fangtyven.tutor import Function, Mistake, Picture, Run, Text

SOLUTION = """
def follow(x, y, orders):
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
"""
CHECK = "name_of(new_x, new_y) in streets"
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
    return film(
        run.value,
        Text(
            en="The thief walks the list that you return.",
            da="Tyven går efter den liste, du returnerer.",
        ),
        off_street,
    )


exercise = Function(
    lesson=7,
    number=6,
    difficulty=3,
    title=Text(en="Remote control", da="Fjernstyring"),
    task=Text(
        en="""
        Write `follow(x, y, orders)`. The thief starts at (x, y).
        Each order is `"left"`, `"right"`, `"up"` or `"down"`.
        Return her route as a list, with the starting square first.

        If an order would take her off the street, she skips it and goes on with the next.

        `name_of(4, 5)` gives `"d5"`, and `streets` is a list of all the street squares.
        Both are ready for you.

        `follow(2, 5, ["right", "up", "right"])` is `["b5", "c5", "d5"]`, since c6 is a house.
        """,
        da="""
        Skriv `follow(x, y, orders)`. Tyven starter på (x, y).
        Hver ordre er `"left"`, `"right"`, `"up"` eller `"down"`: venstre, højre, op eller ned.
        Returner hendes rute som en liste med startfeltet først.

        Hvis en ordre vil sende hende væk fra gaden, springer hun den over og går videre til den
        næste.

        `name_of(4, 5)` giver `"d5"`, og `streets` er en liste med alle gadefelterne.
        Begge dele ligger klar til dig.

        `follow(2, 5, ["right", "up", "right"])` er `["b5", "c5", "d5"]`, for c6 er et hus.
        """,
    ),
    starter="def follow(x, y, orders):\n    route = [name_of(x, y)]\n    ...\n    return route",
    function="follow",
    tools={"name_of": at, "streets": list(TOWN.squares("street"))},
    cases=[trip(start, orders.split()) for start, orders in TRIPS],
    random_case=lambda dice: trip(
        dice.choice(TOWN.squares("street")), dice.choices(["left", "right", "up", "down"], k=8)
    ),
    random_cases=8,
    picture=steered,
    hints=[
        Text(
            en="Go through the orders with `for`. Use `if` and `elif` to find the next square.",
            da="Gå ordrerne igennem med `for`. Brug `if` og `elif` til at finde det næste felt.",
        ),
        Text(
            en="Look before you step: put the next square in `new_x` and `new_y`, not in `x` and `y`.",
            da="Se dig for, før du går: Læg det næste felt i `new_x` og `new_y` og ikke i `x` og `y`.",
        ),
        Text(
            en="Only `if name_of(new_x, new_y) in streets:` do you change `x` and `y`, and "
            "`append` the square.",
            da="Spørg med `if name_of(new_x, new_y) in streets:`. "
            "Først da ændrer du `x` og `y` og bruger `append`.",
        ),
    ],
    solution=SOLUTION,
    explanation=Text(
        en="Each step is tried first. It is taken only if it ends on the street.",
        da="Hvert skridt bliver prøvet først. Det bliver kun taget, hvis det ender på gaden.",
    ),
    praise=Text(
        en="Many computer games keep you out of the walls in just this way.",
        da="Mange computerspil holder dig ude af væggene på netop den måde.",
    ),
    other_solutions=[
        """
        def follow(x, y, orders):
            spots = [(x, y)]
            for order in orders:
                x, y = spots[-1]
                x += (order == "right") - (order == "left")
                y += (order == "up") - (order == "down")
                if name_of(x, y) in streets:
                    spots.append((x, y))
            return [name_of(*spot) for spot in spots]
    """
    ],
    mistakes=[
        Mistake(
            "through_walls",
            SOLUTION.replace(CHECK, "True"),
            Text(
                en="She walks off the street. "
                "Check that the new square is `in streets` before she moves.",
                da="Hun går væk fra gaden. Tjek, at det nye felt er `in streets`, før hun flytter sig.",
            ),
            when=lambda run: any(TOWN.places[square] != "street" for square in run.value),
        ),
        Mistake(
            "moves_anyway",
            SOLUTION.replace(
                "    x = new_x\n            y = new_y\n            route.append(name_of(x, y))",
                "    route.append(name_of(new_x, new_y))\n        x = new_x\n        y = new_y",
            ),
            Text(
                en="The blocked square is left out, but `x` and `y` still change. "
                "Change them only when she really moves.",
                da="Det spærrede felt kommer ikke med, men `x` og `y` ændrer sig alligevel. "
                "De må kun ændres, når hun går.",
            ),
        ),
        Mistake(
            "gives_up",
            SOLUTION.replace(
                "    return route", "        else:\n            return route\n    return route"
            ),
            Text(
                en="She gives up at the first wall. She should skip that order, and go on.",
                da="Hun giver op ved den første mur. Hun skal springe ordren over og fortsætte.",
            ),
        ),
        Mistake(
            "counts_waiting",
            SOLUTION.replace("    route.append", "route.append"),
            Text(
                en="A skipped order adds the same square again. Use `append` only when she moves.",
                da="En ordre, hun springer over, sætter samme felt på igen. "
                "Brug kun `append`, når hun går.",
            ),
        ),
    ],
)
