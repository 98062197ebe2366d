from fangtyven.art import marks
from fangtyven.course.lesson09 import town
from fangtyven.model.state import State
from fangtyven.rules import robbery
from fangtyven.scenes.positions import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Changed, Function, Mistake, Phrase, Picture, Run, table


def in_hideout(hidden: dict[str, int], square: str, money: int) -> State:
    return position(town, {"thief1": square}, {"thief1": money}, hidden={"thief1": hidden})


def piles_after(hidden: dict[str, int], square: str, money: int) -> dict[str, int]:
    state = in_hideout(hidden, square, money)
    return dict(robbery.carry(state, state.thief("thief1"), 0, []).thief("thief1").hidden)


def piles(run: Run) -> Picture:
    """The pupil's piles, each at the door of its hideout."""
    shapes = [marks.label(town.neighbours[square][0], pile) for square, pile in run.value.items()]
    have, due = (kroner(sum(each.values()), run.lang) for each in (run.value, run.expected))
    caption = Phrase("hide_money.caption", have=have, due=due)
    return Picture(in_hideout({}, run.given["square"], 0), shapes, caption)


def solution(hidden, square, money):
    if square in hidden:
        hidden[square] = hidden[square] + money
    else:
        hidden[square] = money
    return hidden


def starter(hidden, square, money):
    hidden[square] = money
    return hidden


def no_new_pile(hidden, square, money):
    if square in hidden:
        hidden[square] = hidden[square] + money
    return hidden


exercise = Function(
    number=2,
    function="hide",
    may_change=True,
    cases=table(
        "hidden, square, money",
        [
            ({"a4": 4000}, "a4", 2000),
            ({"a4": 4000}, "f7", 1000),
            ({}, "a4", 5000),
            ({"a4": 1000, "f7": 7000}, "f7", 7000),
            ({"f7": 3000, "a4": 9000}, "a4", 1000),
        ],
    ),
    expected=piles_after,
    picture=piles,
    starter=starter,
    solution=solution,
    other_solutions=[lambda hidden, square, money: hidden | {square: hidden.get(square, 0) + money}],
    mistakes=[
        Mistake(
            "no_pile_yet",
            Changed("hidden[square] = money", "hidden[square] = hidden[square] + money", of=starter),
            when=lambda run: (
                run.problem
                and run.problem.kind == "key"
                and run.given["square"] not in run.given["hidden"]
            ),
        ),
        Mistake("no_new_pile", no_new_pile),
        Mistake(
            "key_in_quotes",
            Changed("hidden[square]", 'hidden["square"]', of=starter),
            when=lambda run: "square" in run.value,
        ),
    ],
)
