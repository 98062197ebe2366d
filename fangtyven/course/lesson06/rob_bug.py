from fangtyven import engine
from fangtyven.course.lesson06._street import LOOT, purse, street
from fangtyven.tutor import Changed, Function, Mistake, Phrase, Picture, Run

SQUARES = {"bank": "h3", "post office": "j3", "street": "f2"}


def money_after(money: int, place: str, loot: int) -> int:
    state = street({"thief1": SQUARES[place]})
    thief = state.thief("thief1")._replace(money=money)
    return engine.arrive(state.with_thief(thief), thief, []).thief("thief1").money


def at_the_place(run: Run) -> Picture:
    return purse(SQUARES[run.given["place"]], run, run.expected, Phrase("rob_bug.caption"))


def solution(money, place, loot):
    if place == "bank" or place == "post office":
        money = money + loot
    return money


def starter(money, place, loot):
    if place == "bank" or place == "post office":
        money = money + loot
        print(money)


def another_way(money, place, loot):
    if place == "bank" or place == "post office":
        return money + loot
    else:
        return money


def return_inside_if(money, place, loot):
    if place == "bank" or place == "post office":
        return money + loot


def street_empties_pockets(money, place, loot):
    if place == "bank" or place == "post office":
        return money + loot
    return 0


exercise = Function(
    number=4,
    difficulty=2,
    function="money_after",
    cases=[
        {"money": money, "place": place, "loot": LOOT.get(square, 2000 if money == 1000 else 0)}
        for money in (3000, 0, 7000, 1000)
        for place, square in SQUARES.items()
    ],
    expected=money_after,
    picture=at_the_place,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("return_inside_if", return_inside_if),
        Mistake("street_empties_pockets", street_empties_pockets),
        Mistake("forgets_pockets", Changed("money = money + loot", "return loot")),
        Mistake("printed", Changed("return money", "print(money)")),
    ],
)
