from fangtyven import engine
from fangtyven.course.lesson06._street import LOOT, purse, street
from fangtyven.tutor import Function, Mistake, Picture, Run, Text

SQUARES = {"bank": "h3", "post office": "j3", "street": "f2"}


def money_after(money: int, place: str, loot: int) -> int:
    state = street({"thief1": SQUARES[place]})
    thief = state.thief("thief1")._replace(money=money)
    return engine.arrive(state.with_thief(thief), thief, []).thief("thief1").money


def at_the_place(run: Run) -> Picture:
    caption = Text(en="Your function leaves the thief {kr}.", da="Med din funktion har tyven {kr}.")
    return purse(SQUARES[run.given["place"]], run, run.expected, caption)


ROBS = 'def money_after(money, place, loot):\n    if place == "bank" or place == "post office":\n'

exercise = Function(
    lesson=6,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: the money is gone", da="Find fejlene: pengene er væk"),
    task=Text(
        en="""
        `money_after` should return the thief's money after a move.
        In a bank or a post office, the thief takes the `loot`. On the street, nothing changes.

        There are **two** bugs. Run the cell first, and see what goes wrong. Fix one at a time.
        """,
        da="""
        `money_after` skal returnere tyvens penge efter et træk. `place` er stedet, hvor tyven ender.
        I en bank eller på et posthus tager tyven byttet, `loot`. På gaden (`"street"`) sker der intet.

        Der er **to** fejl. Kør først cellen, og se, hvad der går galt. Ret én fejl ad gangen.
        """,
    ),
    starter="""
        def money_after(money, place, loot):
            if place == "bank" or place == "post office":
                money = money + loot
                print(money)
    """,
    function="money_after",
    cases=[
        {"money": money, "place": place, "loot": LOOT.get(square, 0)}
        for money in (3000, 0, 7000, 1000)
        for place, square in SQUARES.items()
    ],
    expected=money_after,
    picture=at_the_place,
    hints=[
        Text(
            en="The right number is on the screen, but the function gives `None`. Why is that?",
            da="Det rigtige tal står på skærmen, men funktionen giver `None`. Hvorfor mon?",
        ),
        Text(
            en='Use `return`, not `print`. Then ask: which lines run when `place` is `"street"`?',
            da="Brug `return` og ikke `print`. Spørg så: "
            'Hvilke linjer kører, når `place` er `"street"`?',
        ),
        Text(
            en="`return money` must run every time. Move it left, so that it lines up with `if`.",
            da="`return money` skal køre hver gang. Ryk det til venstre, så det står lige under `if`.",
        ),
    ],
    solution="""
        def money_after(money, place, loot):
            if place == "bank" or place == "post office":
                money = money + loot
            return money
    """,
    explanation=Text(
        en="`print` had to be `return`. And it had to stand outside the `if`, so that it always runs.",
        da="`print` skulle være `return`. Og det skulle stå uden for `if`, så det altid bliver kørt.",
    ),
    other_solutions=[ROBS + "        return money + loot\n    else:\n        return money"],
    mistakes=[
        Mistake(
            "return_inside_if",
            ROBS + "        return money + loot",
            Text(
                en="One bug is fixed! But on the street, no `return` runs. Look at the indentation.",
                da="Den ene fejl er rettet! Men på gaden når koden aldrig et `return`. "
                "Se på indrykningen.",
            ),
        ),
        Mistake(
            "street_empties_pockets",
            ROBS + "        return money + loot\n    return 0",
            Text(
                en="On the street, the thief loses everything. Return the money that they already had.",
                da="På gaden mister tyven det hele. Returner de penge, tyven havde i forvejen.",
            ),
        ),
        Mistake(
            "forgets_pockets",
            ROBS + "        return loot\n    return money",
            Text(
                en="The thief gets the loot, but loses the old money. Add the two together.",
                da="Tyven får byttet, men mister sine gamle penge. Læg de to beløb sammen.",
            ),
        ),
        Mistake("printed", ROBS + "        money = money + loot\n    print(money)"),
    ],
)
