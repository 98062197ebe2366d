from fangtyven.course.lesson06._street import purse
from fangtyven.rules import escape
from fangtyven.tutor import Changed, Function, Mistake, Phrase, Picture, Run


def money_left(money: int, ticket: str) -> int:
    fare = escape.FARES[ticket]
    return money - fare if fare <= money else money


def at_the_agency(run: Run) -> Picture:
    return purse("l3", run, run.expected, Phrase("buy_ticket.caption"))


def solution():
    def price(ticket):
        if ticket == "plane":
            return 3000
        return 1000

    def money_left(money, ticket):
        if money >= price(ticket):
            return money - price(ticket)
        return money


def starter():
    def price(ticket):
        if ticket == "plane":
            return 3000
        return 1000

    def money_left(money, ticket):
        return money - 1000


def another_way():
    def price(ticket):
        if ticket == "plane":
            return 3000
        return 1000

    def money_left(m, t):
        left = m - price(t)
        return m if left < 0 else left


def boundary():
    def price(ticket):
        if ticket == "plane":
            return 3000
        return 1000

    def money_left(m, t):
        return m - price(t) if m > price(t) else m


exercise = Function(
    number=3,
    difficulty=2,
    function="money_left",
    cases=[
        {"money": money, "ticket": ticket}
        for money in (8000, 2000, 3000, 1000, 0, 4000)
        for ticket in ("plane", "train", "boat")
    ],
    expected=money_left,
    picture=at_the_agency,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("buys_on_credit", Changed("money - 1000", "money - price(ticket)", of=starter)),
        Mistake("loses_it_all", Changed("money - 1000", "max(0, money - price(ticket))", of=starter)),
        Mistake("one_price", lambda money, ticket: money - 1000 if money >= 1000 else money),
        Mistake("boundary", boundary),
        Mistake("not_called", Changed("money - 1000", "money - price", of=starter)),
    ],
)
