from fangtyven.course.lesson09 import town
from fangtyven.course.lesson09._trams import KEY, compared
from fangtyven.model.state import Thief
from fangtyven.rules import escape
from fangtyven.scenes.positions import position
from fangtyven.tutor import Function, Mistake, Picture, Run


def for_sale(money: int, ticket: str) -> set[str]:
    return set(escape.tickets_for(town, Thief("thief1", money=money, ticket=ticket)))


def exits(run: Run) -> Picture:
    """The exits that the pupil's tickets open."""
    state = position(town, {"thief1": town.squares("agency")[0]})
    return Picture(state, compared(town.squares(*run.value), town.squares(*run.expected)), KEY)


def solution(money, ticket, *, fares):
    offers = set()
    for kind in fares:
        if fares[kind] <= money and kind != ticket:
            offers.add(kind)
    return offers


def starter(money, ticket, *, fares):
    offers = set()
    for kind in fares:
        offers.add(kind)
    return offers


def another_way(money, ticket, *, fares):
    return {kind for kind, fare in fares.items() if money >= fare} - {ticket}


def exact_fare(money, ticket, *, fares):
    return {kind for kind, fare in fares.items() if fare < money and kind != ticket}


def or_for_and(money, ticket, *, fares):
    return {kind for kind, fare in fares.items() if fare <= money or kind != ticket}


exercise = Function(
    number=3,
    difficulty=2,
    function="on_sale",
    tools={"fares": escape.FARES},
    cases=[
        {"money": money, "ticket": ticket}
        for ticket in ("", *escape.FARES)
        for money in (2000, 3000, 1000, 0, 9000)
    ],
    expected=for_sale,
    picture=exits,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake(
            "same_ticket",
            lambda money, ticket, *, fares: {kind for kind, fare in fares.items() if fare <= money},
        ),
        Mistake("exact_fare", exact_fare),
        Mistake("or_for_and", or_for_and),
        Mistake(
            "key_for_fare",
            lambda money, ticket, *, fares: {kind for kind, fare in fares.items() if kind <= money},
            when=lambda run: (
                run.problem and run.problem.kind == "text_and_number" and "fares[" not in run.source
            ),
        ),
    ],
)
