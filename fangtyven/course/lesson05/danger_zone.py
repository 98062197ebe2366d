from fangtyven.art import marks
from fangtyven.course._stage import at, long_street, numbered
from fangtyven.engine import movement
from fangtyven.model.state import State
from fangtyven.rules import walking
from fangtyven.scenes import position
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

STREET = long_street(24)
PATROLS = [(3, 22), (9, 2), (11, 24), (3, 12)]
CAR = "gap = x - car_x\nby_car = gap > 0 and gap <= 12 and gap % 2 == 0\n"
ON_FOOT = "on_foot = x >= officer_x - 6 and x <= officer_x + 6\n"
EITHER = "danger = by_car or on_foot"


def free(car_x: int, officer_x: int) -> list[int]:
    return [x for x in range(1, STREET.width + 1) if x not in (car_x, officer_x)]


def pieces(x: int, car_x: int, officer_x: int) -> State:
    squares = {
        name: at(each, 2, STREET)
        for name, each in {"car": car_x, "officer1": officer_x, "thief1": x}.items()
    }
    return position(STREET, squares | {"officer2": "out"}, wanted="thief1", car_from=at(car_x - 1, 2))


def in_reach(**case: int) -> bool:
    state = pieces(**case)
    reached = {move.square for die in walking.PIPS for move in movement.police_moves(state, die)}
    return state.square_of("thief1") in reached


def painted(run: Run) -> Picture:
    x, car_x, officer_x = run.given.values()
    red = [
        each for each in free(car_x, officer_x) if run.again(x=each, car_x=car_x, officer_x=officer_x)
    ]
    signs = [shape for each in red for shape in marks.shade(at(each, 2, STREET), 1)]
    signs += marks.ring(at(x, 2, STREET)) if run.problem else []
    caption = Text(
        en="Your code has painted the dangerous squares red.",
        da="Din kode har malet de farlige felter røde.",
    )
    return Picture(pieces(**run.given), [*numbered(STREET), *signs], caption)


exercise = Script(
    lesson=5,
    number=6,
    difficulty=3,
    title=Text(en="The danger zone", da="Farezonen"),
    task=Text(
        en="""
        The thief stands at `x` in a long street. Can the police land on her with their next roll?
        Make `on_foot` `True` if the officer can, and `by_car` `True` if the car can.
        `danger` is `True` if at least one of them can.

        - The officer is at `officer_x`. He can walk 1 to 6 squares, either way.
        - The car is at `car_x`. It can drive only to the right, and always twice the die.

        The thief never starts on the same square as the police. Your code paints the whole street.
        """,
        da="""
        Tyven står på `x` i en lang gade. Kan politiet lande på hende med deres næste slag?
        `on_foot` (til fods) skal være `True`, hvis betjenten kan, og `by_car` (i bil), hvis bilen kan.
        `danger` (fare) skal være `True`, hvis mindst én af dem kan.

        - Betjenten står på `officer_x`. Han kan gå 1 til 6 felter til begge sider.
        - Bilen holder på `car_x`. Den kan kun køre mod højre og altid det dobbelte af terningen.

        Tyven starter aldrig på samme felt som politiet. Din kode maler hele gaden.
        """,
    ),
    starter="on_foot = ...\nby_car = ...\ndanger = ...",
    result="danger",
    cases=[
        {"x": x, "car_x": car_x, "officer_x": officer_x}
        for car_x, officer_x in PATROLS
        for x in free(car_x, officer_x)
    ],
    expected=in_reach,
    picture=painted,
    hints=[
        Text(
            en="Take one piece at a time. The officer reaches from `officer_x - 6` to `officer_x + 6`.",
            da="Tag én brik ad gangen. Betjenten kan nå fra `officer_x - 6` til `officer_x + 6`.",
        ),
        Text(
            en="Make `gap = x - car_x`. The car can hit a gap of 2, 4, 6, 8, 10 or 12.",
            da="Lav `gap = x - car_x`. Bilen kan ramme, når `gap` er 2, 4, 6, 8, 10 eller 12.",
        ),
        Text(
            en="The gap must be above 0, at most 12, and even: `gap % 2 == 0`. "
            "Join the two pieces with `or`.",
            da="`gap` skal være over 0, højst 12 og lige: `gap % 2 == 0`. "
            "Bind de to brikker sammen med `or`.",
        ),
    ],
    solution=ON_FOOT + CAR + EITHER,
    explanation=Text(
        en="Small questions with good names are easier to read than one long line.",
        da="Små spørgsmål med gode navne er lettere at læse end én lang linje.",
    ),
    praise=Text(
        en="Look at the safe squares right in front of the car!",
        da="Se de sikre felter lige foran bilen!",
    ),
    other_solutions=["danger = abs(x - officer_x) < 7 or x - car_x in (2, 4, 6, 8, 10, 12)"],
    mistakes=[
        Mistake(
            "odd_gap",
            ON_FOOT + CAR.replace(" and gap % 2 == 0", "") + EITHER,
            Text(
                en="The car cannot stop an odd number of squares away. Use `% 2`.",
                da="Bilen kan ikke stoppe et ulige antal felter væk. Brug `% 2`.",
            ),
        ),
        Mistake(
            "reverses",
            ON_FOOT + CAR.replace("gap > 0 and ", "") + EITHER,
            Text(
                en="The car cannot reverse. The thief must be to its right.",
                da="Bilen kan ikke bakke. Tyven skal stå til højre for den.",
            ),
        ),
        Mistake(
            "endless_road",
            ON_FOOT + CAR.replace(" and gap <= 12", "") + EITHER,
            Text(
                en="The car cannot get that far. It drives 12 squares at most.",
                da="Så langt kan bilen ikke nå. Den kører højst 12 felter.",
            ),
        ),
        Mistake(
            "needs_both",
            ON_FOOT + CAR + "danger = by_car and on_foot",
            Text(
                en="One piece is enough to catch her. Use `or` in `danger`.",
                da="Én brik er nok til at fange hende. Brug `or` i `danger`.",
            ),
        ),
        Mistake(
            "everywhere",
            ON_FOOT.replace(" and ", " or ") + CAR + EITHER,
            Text(
                en="The whole street is red. To be between two limits, `x` must keep both: use `and`.",
                da="Hele gaden er rød. Skal `x` ligge mellem to grænser, skal begge holde. Brug `and`.",
            ),
        ),
    ],
)
