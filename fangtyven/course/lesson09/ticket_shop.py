from fangtyven.course.lesson09 import town
from fangtyven.course.lesson09._trams import KEY, compared
from fangtyven.model.state import Thief
from fangtyven.rules import escape
from fangtyven.scenes.positions import position
from fangtyven.tutor import Function, Mistake, Picture, Run, Text


def for_sale(money: int, ticket: str) -> set[str]:
    return set(escape.tickets_for(town, Thief("thief1", money=money, ticket=ticket)))


def exits(run: Run) -> Picture:
    """The exits that the pupil's tickets open."""
    state = position(town, {"thief1": town.squares("agency")[0]})
    return Picture(state, compared(town.squares(*run.value), town.squares(*run.expected)), KEY)


SHOP = "def on_sale(money, ticket):\n    return {kind for kind, fare in fares.items() if %s}"

exercise = Function(
    lesson=9,
    number=3,
    difficulty=2,
    title=Text(en="Tickets for sale", da="Billetter til salg"),
    task=Text(
        en="""
        The agency offers every ticket to everyone. Change that (rule 9.1):

        - the thief must have enough `money` for the fare,
        - and cannot buy the `ticket` that she already has.
          With no ticket, `ticket` is an empty text: `""`.

        The dictionary `fares` is ready: `{"train": 1000, "boat": 1000, "plane": 3000}`.
        """,
        da="""
        Rejsebureauet tilbyder alle billetter til alle. Lav det om (regel 9.1):

        - Tyven skal have penge nok (`money`) til billetten.
        - Hun kan ikke købe den billet, hun allerede har (`ticket`).
          Har hun ingen, er `ticket` en tom tekst: `""`.

        Ordbogen `fares` med priserne er klar: `{"train": 1000, "boat": 1000, "plane": 3000}`.
        """,
    ),
    starter="""
        def on_sale(money, ticket):
            offers = set()
            for kind in fares:
                offers.add(kind)
            return offers
    """,
    function="on_sale",
    tools={"fares": escape.FARES},
    cases=[
        {"money": money, "ticket": ticket}
        for ticket in ("", *escape.FARES)
        for money in (2000, 3000, 1000, 0, 9000)
    ],
    expected=for_sale,
    picture=exits,
    hints=[
        Text(
            en="`offers.add(kind)` must happen only sometimes. Put an `if` in the loop.",
            da="`offers.add(kind)` skal kun ske nogle gange. Sæt et `if` ind i løkken.",
        ),
        Text(
            en='`kind` is a key, such as `"boat"`. Its fare is `fares[kind]`.',
            da='`kind` er en nøgle, fx `"boat"`. Prisen er `fares[kind]`.',
        ),
        Text(
            en="Begin with `if fares[kind] <= money and`. Then compare `kind` with `ticket`.",
            da="Start med `if fares[kind] <= money and`. Sammenlign så `kind` med `ticket`.",
        ),
    ],
    solution="""
        def on_sale(money, ticket):
            offers = set()
            for kind in fares:
                if fares[kind] <= money and kind != ticket:
                    offers.add(kind)
            return offers
    """,
    explanation=Text(
        en="A `for` loop over a dictionary gives the keys. Square brackets give each key's value.",
        da="En `for`-løkke over en ordbog giver nøglerne. Kantede parenteser giver hver nøgles værdi.",
    ),
    other_solutions=[SHOP % "money >= fare" + " - {ticket}"],
    mistakes=[
        Mistake(
            "same_ticket",
            SHOP % "fare <= money",
            Text(
                en="The fares are right. Now leave out the ticket that the thief already has.",
                da="Priserne passer. Nu mangler du at udelade den billet, tyven allerede har.",
            ),
        ),
        Mistake(
            "exact_fare",
            SHOP % "fare < money and kind != ticket",
            Text(
                en="A thief with exactly the fare can buy too. Use `<=` or `>=`.",
                da="En tyv med præcis nok penge kan også købe. Brug `<=` eller `>=`.",
            ),
        ),
        Mistake(
            "or_for_and",
            SHOP % "fare <= money or kind != ticket",
            Text(
                en="With `or`, one of the two demands is enough. Both must be met.",
                da="Med `or` er det nok med ét af de to krav. Begge skal være opfyldt.",
            ),
        ),
        Mistake(
            "key_for_fare",
            SHOP % "kind <= money",
            Text(
                en="`kind` is the ticket's name, not its fare. Look the fare up: `fares[kind]`.",
                da="`kind` er billettens navn, ikke prisen. Slå prisen op: `fares[kind]`.",
            ),
            when=lambda run: (
                run.problem and run.problem.kind == "text_and_number" and "fares[" not in run.source
            ),
        ),
    ],
)
