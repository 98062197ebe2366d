from fangtyven.course.lesson06._street import purse
from fangtyven.rules import escape
from fangtyven.tutor import Function, Mistake, Picture, Run, Text


def money_left(money: int, ticket: str) -> int:
    fare = escape.FARES[ticket]
    return money - fare if fare <= money else money


def at_the_agency(run: Run) -> Picture:
    caption = Text(en="The thief leaves with {kr}.", da="Tyven går derfra med {kr}.")
    return purse("l3", run, run.expected, caption)


PRICE = """
def price(ticket):
    if ticket == "plane":
        return 3000
    return 1000

"""

exercise = Function(
    lesson=6,
    number=3,
    difficulty=2,
    title=Text(en="At the travel agency", da="På rejsebureauet"),
    task=Text(
        en="""
        A function can call another function. Here `price` is finished: it knows what a ticket costs.

        `money_left` should return the thief's money after buying. Change it in two steps:

        1. Not every ticket costs 1000 kr. Call `price(ticket)` instead.
        2. A thief who cannot afford the ticket buys nothing, and keeps the money.
        """,
        da="""
        En funktion kan kalde en anden funktion. Her er `price` (pris) færdig.
        Den ved, hvad en billet (`ticket`) koster. Et fly hedder `"plane"`.

        `money_left` skal returnere de penge, tyven har tilbage efter købet. Ret den i to trin:

        1. Ikke alle billetter koster 1000 kr. Kald `price(ticket)` i stedet.
        2. En tyv, der ikke har råd, køber ingenting og beholder sine penge.
        """,
    ),
    starter=PRICE + "def money_left(money, ticket):\n    return money - 1000",
    function="money_left",
    cases=[
        {"money": money, "ticket": ticket}
        for money in (8000, 2000, 3000, 1000, 0, 4000)
        for ticket in ("plane", "train", "boat")
    ],
    expected=money_left,
    picture=at_the_agency,
    hints=[
        Text(
            en="`price(ticket)` is a number. You can use it wherever you would write a number.",
            da="`price(ticket)` er et tal. "
            "Du kan bruge det alle de steder, hvor du ellers skriver et tal.",
        ),
        Text(
            en="Use `if` to compare `money` with the price. Having exactly the price is enough.",
            da="Brug `if` til at sammenligne `money` med prisen. Det er nok at have præcis prisen.",
        ),
        Text(
            en="Write `if money >= price(ticket):` and subtract there. Otherwise, `return money`.",
            da="Skriv `if money >= price(ticket):`, og træk prisen fra der. Ellers: `return money`.",
        ),
    ],
    solution=PRICE
    + """def money_left(money, ticket):
    if money >= price(ticket):
        return money - price(ticket)
    return money
""",
    explanation=Text(
        en="The last line needs no `else`: after a `return`, the function is already done.",
        da="Sidste linje behøver ikke et `else`. Efter et `return` er funktionen jo allerede færdig.",
    ),
    praise=Text(
        en="If the prices change, only `price` has to be changed.",
        da="Hvis priserne ændrer sig, skal du kun rette i `price`.",
    ),
    other_solutions=[
        PRICE + "def money_left(m, t):\n    left = m - price(t)\n    return m if left < 0 else left"
    ],
    mistakes=[
        Mistake(
            "buys_on_credit",
            PRICE + "def money_left(money, ticket):\n    return money - price(ticket)",
            Text(
                en="Step 1 is done. But now the thief can end up in debt. "
                "Check the price with `if` first.",
                da="Trin 1 er klaret. Men nu kan tyven komme til at skylde. "
                "Tjek først prisen med `if`.",
            ),
        ),
        Mistake(
            "loses_it_all",
            PRICE + "def money_left(money, ticket):\n    return max(0, money - price(ticket))",
            Text(
                en="The thief gets no ticket, but loses the money anyway. Return `money` in that case.",
                da="Tyven får ingen billet, men mister alligevel pengene. "
                "Returner `money` i det tilfælde.",
            ),
        ),
        Mistake(
            "one_price",
            "def money_left(money, ticket):\n    return money - 1000 if money >= 1000 else money",
            Text(
                en="Every ticket still costs 1000 kr. Put `price(ticket)` in place of the number.",
                da="Alle billetter koster stadig 1000 kr. Skriv `price(ticket)` i stedet for tallet.",
            ),
        ),
        Mistake(
            "boundary",
            PRICE + "def money_left(m, t):\n    return m - price(t) if m > price(t) else m",
        ),
        Mistake("not_called", PRICE + "def money_left(money, ticket):\n    return money - price"),
    ],
)
