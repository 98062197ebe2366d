from fangtyven import engine
from fangtyven.art import marks
from fangtyven.course.lesson09 import town
from fangtyven.model.state import State
from fangtyven.scenes.positions import position
from fangtyven.tutor import Function, Mistake, Phrase, Picture, Run
from fangtyven.tutor.known import matching

WHERE = {"waiting": ("b7", "k5", "h1"), "in town": ("b2", "f2", "j4"), "abroad": ("abroad",) * 3}
TICKETS = "train", "boat", "plane"


def officer_on(square: str, thieves: dict[str, str]) -> State:
    squares = {name: WHERE[status][seat] for seat, (name, status) in enumerate(thieves.items())}
    tickets = {
        name: ticket
        for name, ticket in zip(thieves, TICKETS, strict=False)
        if thieves[name] == "waiting"
    }
    return position(town, {"officer1": square, **squares}, tickets=tickets)


def telegram(run: Run) -> list[Picture]:
    """The thieves in the pupil's set are taken to the station."""
    before = after = officer_on(**run.given)
    for name in run.value:
        after = after.with_thief(after.thief(name)._replace(square=town.station, status="in jail"))
    missed = [marks.ring(before.square_of(name)) for name in sorted(run.expected - set(run.value))]
    caption = Phrase("telegram_bug.caption")
    return [Picture(before, caption=caption), Picture(after, missed, caption)]


def solution(square, thieves, *, places):
    caught = set()
    if places[square] == "telegraph":
        for name in thieves:
            if thieves[name] == "waiting":
                caught.add(name)
    return caught


def starter(square, thieves):
    caught = set()
    if square == "telegraph":
        for name in thieves:
            if name == "waiting":
                caught.add(name)
    return caught


def another_way(square, thieves, *, places):
    return {name for name in thieves if (places[square], thieves[name]) == ("telegraph", "waiting")}


def key_for_value(square, thieves, *, places):
    return {name for name in thieves if places[square] == "telegraph" and name == "waiting"}


def one_office(square, thieves):
    return {name for name in thieves if square == "h5" and thieves[name] == "waiting"}


def any_square(square, thieves, *, places):
    return {name for name in thieves if square in places and thieves[name] == "waiting"}


exercise = Function(
    number=4,
    difficulty=2,
    function="telegram",
    tools={"places": dict(town.places)},
    cases=[
        {
            "square": square,
            "thieves": {f"thief{seat}": status for seat, status in enumerate(statuses, 1)},
        }
        for square in ("h5", "h6", "d1", "j7")
        for statuses in [("waiting", "in town"), ("waiting", "abroad", "waiting"), ("in town",)]
    ],
    expected=lambda square, thieves: set(engine.arrests(officer_on(square, thieves), "officer1")),
    picture=telegram,
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake(
            "key_for_value",
            key_for_value,
            when=matching(r'\b(square *== *"telegraph|name *== *"waiting)'),
        ),
        Mistake("one_office", one_office),
        Mistake("any_square", any_square),
    ],
)
