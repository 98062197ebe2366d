import re

from fangtyven.art import marks
from fangtyven.course._stage import TOWN, at, line, numbered, stage, stroll, xy
from fangtyven.engine import movement
from fangtyven.tutor import PRINTED, Mistake, Picture, Problem, Run, Script, Text

HOME, BANK = "a6", "d7"
START = "x = 1\ny = 6\nx = x + 1\nprint(x, y)\ny = y - 1\nprint(x, y)\n"


def followed(run: Run) -> tuple[list[str], Problem | None]:
    """The squares that the thief gets to, and what stops her."""
    route, closed = [HOME], movement.ground_for(TOWN, "thief").no_passing
    for printed in run.value:
        numbers = [int(number) for number in re.findall(r"-?\d{1,9}", printed)]
        if len(numbers) != 2:
            return route, Problem("two_numbers")
        if not (corner := at(numbers[0], numbers[1])):
            return route, Problem("leaves_town", x=numbers[0], y=numbers[1])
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
    if len(run.value) > 1 and run.value[-1] == run.value[-2]:
        return route, Problem("not_kept", here=xy(route[-1]))
    unprinted = (run.names.get("x"), run.names.get("y")) == xy(BANK)
    return route, Problem("no_last_print" if unprinted else "not_there", here=xy(route[-1]))


def walked(run: Run) -> list[Picture]:
    route, problem = followed(run)
    blocked = marks.cross(problem.facts["square"]) if problem and "square" in problem.facts else []
    caption = Text(en=f"The thief gets to {xy(route[-1])}.", da=f"Tyven når til {xy(route[-1])}.")
    return stroll(stage(TOWN, {}, [numbered(), marks.lit(BANK), blocked], caption), "thief1", route)


exercise = Script(
    lesson=2,
    number=3,
    difficulty=2,
    title=Text(en="Walk to the bank", da="Gå hen til banken"),
    task=Text(
        en="""
        The thief starts in the hideout at (1, 6).
        At each `print(x, y)`, she walks straight to that square.

        Run the cell, and watch. She stops too soon!
        Add more lines, so that she ends in the bank at (4, 7).
        Keep to the streets, and print at every corner.
        """,
        da="""
        Tyven starter i tyvereden på (1, 6).
        Hver gang koden når til `print(x, y)`, går hun i en lige linje hen til det felt.

        Kør cellen, og se efter. Hun stopper for tidligt!
        Skriv flere linjer, så hun ender i banken på (4, 7).
        Hold dig på gaderne, og brug `print(x, y)` ved hvert hjørne.
        """,
    ),
    starter=START,
    result=PRINTED,
    judge=lambda run: followed(run)[1],
    picture=walked,
    hints=[
        Text(
            en="She has got to (2, 5). Follow the street from there with your finger.",
            da="Hun er nået til (2, 5). Følg gaden derfra med fingeren.",
        ),
        Text(
            en="She must go right, and then up. "
            "Each stretch needs two lines: a move and a `print(x, y)`.",
            da="Hun skal til højre og så op. "
            "Hvert stykke kræver to linjer: et træk og et `print(x, y)`.",
        ),
        Text(
            en="Add `x = x + 2` and `print(x, y)`. Then do the same for y.",
            da="Skriv `x = x + 2` og `print(x, y)`. Gør så det samme med y.",
        ),
    ],
    solution=START + "x = x + 2\nprint(x, y)\ny = y + 2\nprint(x, y)",
    explanation=Text(
        en="Two squares right, and two squares up.", da="To felter til højre og to felter op."
    ),
    praise=Text(
        en="The bank has two doors. Can you find the other way?",
        da="Banken har to døre. Kan du finde den anden vej?",
    ),
    other_solutions=["print(1, 6)\nprint(2, 6)\nprint(2, 8)\nprint(4, 8)\nprint(4, 7)"],
    mistakes=[
        Mistake(
            "diagonal",
            START + "x = x + 2\ny = y + 2\nprint(x, y)",
            Text(
                en="From {here} to {there} is diagonal. Change only x or only y, and then print.",
                da="Fra {here} til {there} er på skrå. "
                "Flyt kun x eller kun y, før du skriver `print(x, y)`.",
            ),
        ),
        Mistake(
            "no_way",
            START + "x = x + 1\nprint(x, y)\ny = y + 2\nprint(x, y)",
            Text(
                en="The thief cannot go onto {there}. Find the cross, and go round by the street.",
                da="Tyven kan ikke gå ind på {there}. Find krydset, og gå udenom ad gaden.",
            ),
        ),
        Mistake(
            "no_last_print",
            START + "x = x + 2\nprint(x, y)\ny = y + 2",
            Text(
                en="x and y are right! But the thief moves only when you print. "
                "Add `print(x, y)` after each move.",
                da="x og y er rigtige! Men tyven går først, når du bruger `print`. "
                "Skriv `print(x, y)` efter hvert træk.",
            ),
        ),
        Mistake(
            "not_there",
            START + "x = x + 2\nprint(x, y)",
            Text(
                en="The way is fine so far. The thief stops at {here}, but the bank is at (4, 7).",
                da="Vejen er fin indtil nu. Tyven stopper på {here}, men banken ligger på (4, 7).",
            ),
        ),
        Mistake(
            "not_kept",
            START + "x + 2\nprint(x, y)",
            Text(
                en="The thief stands still on {here}. "
                "To move her, write `x = x + 2`, not just `x + 2`.",
                da="Tyven står stille på {here}. "
                "Hun flytter sig med `x = x + 2`, ikke med `x + 2` alene.",
            ),
        ),
        Mistake(
            "turns_back",
            START + "y = y + 3\nprint(x, y)",
            Text(
                en="The thief comes to {there} twice. The rules forbid that. "
                "Find a way with no turning back.",
                da="Tyven kommer til {there} to gange. Det må man ikke. "
                "Find en vej, hvor hun ikke vender om.",
            ),
        ),
        Mistake(
            "two_numbers",
            START + "x = x + 2\nprint(x)",
            Text(
                en="Each `print` must show both numbers. Write `print(x, y)`.",
                da="Hvert `print` skal vise begge tal. Skriv `print(x, y)`.",
            ),
        ),
        Mistake(
            "leaves_town",
            START + "x = x - 2\nprint(x, y)",
            Text(
                en="({x}, {y}) is outside the town. Plus goes right or up. Minus goes left or down.",
                da="({x}, {y}) er uden for byen. Plus går til højre eller op. "
                "Minus går til venstre eller ned.",
            ),
        ),
    ],
)
