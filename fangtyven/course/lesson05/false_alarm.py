from fangtyven.course._stage import at, played
from fangtyven.course.lesson05._ruling import ruling
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.scenes.reading import read_town
from fangtyven.tutor import Mistake, Phrase, Picture, Run, Script, table
from fangtyven.tutor.known import matching

STREET = read_town(["#" * 12, "P...B..O...H", "#" * 12])
X_OF = {"bank": 5, "post office": 8, "street": 10, "hideout": 12}
VISITS = [
    ("bank", True),
    ("street", True),
    ("post office", True),
    ("bank", False),
    ("post office", False),
    ("hideout", True),
    ("street", False),
]


def visit(place: str, stops: bool) -> tuple[State, State]:
    """Before and after a walk that ends on the place, or goes one square further."""
    x, die = X_OF[place] - 1, 1 if stops else 2
    before = position(STREET, {"thief1": at(x, 2)})
    return before, played(before, f"roll {die}", f"walk thief1 {at(x + die, 2)}")


def alarm_or_not(run: Run) -> list[Picture]:
    before, after = visit(**run.given)
    after = after.with_thief(after.thief("thief1")._replace(wanted=bool(run.value), money=0))
    return ruling(run, before, after, Phrase("false_alarm.yes"), Phrase("false_alarm.no"))


exercise = Script(
    number=4,
    difficulty=2,
    result="alarm",
    cases=table("place, stops", VISITS),
    expected=lambda **case: visit(**case)[1].thief("thief1").wanted,
    picture=alarm_or_not,
    starter=lambda place, stops: stops and place == "bank" or "post office",  # noqa: RUF021
    solution=lambda place, stops: stops and (place == "bank" or place == "post office"),
    other_solutions=[
        lambda place, stops: stops and place == "bank" or stops and place == "post office"  # noqa: RUF021
    ],
    mistakes=[
        Mistake(
            "half_question",
            lambda place, stops: stops and (place == "bank" or "post office"),
            when=lambda run: run.value == "post office",
        ),
        Mistake(
            "and_before_or",
            lambda place, stops: stops and place == "bank" or place == "post office",  # noqa: RUF021
        ),
        Mistake(
            "two_places_at_once",
            lambda place, stops: stops and place == "bank" and place == "post office",
            when=matching(r'place *== *"[\w ]+" +and +place *=='),
        ),
        Mistake("only_banks", lambda place, stops: stops and place == ("bank" or "post office")),  # noqa: SIM222
    ],
)
