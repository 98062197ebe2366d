from fangtyven.art import marks
from fangtyven.course.lesson06._street import street
from fangtyven.engine import movement
from fangtyven.model.board import square_at
from fangtyven.rules.walking import PIPS
from fangtyven.tutor import Function, Mistake, Phrase, Picture, Run, walk


def down_the_street(run: Run) -> list[Picture]:
    """The piece goes as far as the pupil's function says. The square that it should reach is lit."""
    piece = "car" if run.given["piece"] == "car" else "officer1"
    route = [square_at(column, 1) for column in range(1, min(int(run.value) + 2, 14))]
    die = run.given["die"]
    caption = Phrase("piece_steps.caption", die=die)
    goal = marks.lit(square_at(1 + run.expected, 1))
    frames = walk(street({piece: "b2"}), piece, route, caption)
    return [frame._replace(marks=[*frame.marks, *goal]) for frame in frames]


def solution(piece, die):
    if piece == "car":
        return 2 * die
    else:
        return die


def another_way(who, pips):
    if who != "officer":
        pips = pips + pips
    return pips


def never_the_car(piece, die):
    if piece == "Car":
        return 2 * die
    return die


def swapped_parameters(die, piece):
    if piece == "car":
        return 2 * die
    return die


def sometimes_no_return(piece, die):
    if piece == "car":
        return 2 * die


exercise = Function(
    number=2,
    function="steps",
    cases=[
        {"piece": piece, "die": die}
        for die in (3, *PIPS[:2], *PIPS[3:])
        for piece in ("car", "officer")
    ],
    expected=movement.steps_of,
    picture=down_the_street,
    starter=lambda die: 2 * die,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("doubles_all", lambda piece, die: 2 * die),
        Mistake("never_the_car", never_the_car),
        Mistake(
            "swapped_parameters", swapped_parameters, when=lambda run: run.value == run.given["piece"]
        ),
        Mistake("sometimes_no_return", sometimes_no_return),
    ],
)
