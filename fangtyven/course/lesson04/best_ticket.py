from fangtyven.art import marks
from fangtyven.course._stage import TOWN, stage
from fangtyven.model.board import EXITS
from fangtyven.model.state import Thief
from fangtyven.rules import escape
from fangtyven.text.words import kroner
from fangtyven.tutor import Changed, Mistake, Phrase, Picture, Run, Script
from fangtyven.tutor.known import matching


def by_the_rules(money: int) -> str:
    for_sale = escape.tickets_for(TOWN, Thief("thief1", money=money))
    return max(for_sale, key=escape.FARES.__getitem__, default="nothing")


def leaving(run: Run) -> Picture:
    (square,) = TOWN.squares(run.value if run.value in EXITS else "agency")
    money = kroner(run.given["money"], run.lang)
    caption = Phrase("best_ticket.caption", money=money, value=run.value)
    return stage(
        TOWN, {"thief1": square}, marks.cross(square) if run.problem else marks.ring(square), caption
    )


def solution(money):
    if money >= 3000:
        ticket = "plane"
    elif money >= 1000:
        ticket = "train"
    else:
        ticket = "nothing"
    return ticket


def starter(money):
    if money > 1000:
        ticket = "train"
    elif money >= 3000:
        ticket = "plane"
    else:
        ticket = "nothing"
    return ticket


def another_way(money):
    ticket = "nothing"
    if money >= 1000:
        ticket = "train"
    if money > 2999:
        ticket = "plane"
    return ticket


def two_ifs(money):
    if money >= 1000:
        ticket = "train"
    if money >= 3000:  # noqa: SIM108
        ticket = "plane"
    else:
        ticket = "nothing"
    return ticket


def cheap_plane(money):
    ticket = "nothing"
    if money >= 1000:
        ticket = "plane"
    return ticket


exercise = Script(
    number=4,
    difficulty=2,
    result="ticket",
    cases=[{"money": money} for money in (8000, 2000, 1000, 3000, 0, 4000, 20000)],
    expected=by_the_rules,
    picture=leaving,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("train_first", Changed("money > 1000", "money >= 1000", of=starter)),
        Mistake("exact_fare", Changed("money >= 1000", "money > 1000")),
        Mistake(
            "two_ifs",
            two_ifs,
            when=lambda run: run.value == "nothing" and matching(r'(?s)"train".*\nif .*\nelse:')(run),
        ),
        Mistake("cheap_plane", cheap_plane, when=lambda run: run.value == "plane"),
    ],
)
