from itertools import pairwise

from fangtyven.course._stage import TOWN, xy
from fangtyven.course.lesson07._route import answered, cases
from fangtyven.tutor import Function, Mistake, Text

ACROSS, UP = "x_of(route[i + 1]) - x_of(route[i])", "y_of(route[i + 1]) - y_of(route[i])"


def checking(illegal: str, last: str = "len(route) - 1", end: str = "    return True") -> str:
    return (
        f"def legal(route):\n    for i in range({last}):\n"
        f"        across = {ACROSS}\n        up = {UP}\n"
        f"        if {illegal}:\n            return False\n{end}"
    )


def first_jump(route: list[str]) -> str:
    return next((there for here, there in pairwise(route) if there not in TOWN.beside(here)), "")


exercise = Function(
    lesson=7,
    number=5,
    difficulty=3,
    title=Text(en="No diagonals", da="Ikke på skrå"),
    task=Text(
        en="""
        Write the referee, `legal(route)`.
        It returns `True` if every step goes exactly one square: left, right, up or down.
        Otherwise, it returns `False`. Never mind the houses.

        Two functions are ready for you: `x_of("d7")` is 4, and `y_of("d7")` is 7.

        | `route` | `legal(route)` | |
        |---|---|---|
        | `["b6", "b5", "c5"]` | `True` | |
        | `["b6", "c5"]` | `False` | diagonal |
        | `["b5", "d5"]` | `False` | a jump |
        | `["b5", "b5"]` | `False` | no step at all |
        """,
        da="""
        Skriv dommeren `legal(route)`.
        Den returnerer `True`, hvis hvert skridt går præcis ét felt til venstre, til højre, op eller
        ned. Ellers returnerer den `False`. Du skal ikke tænke på husene.

        To funktioner ligger klar til dig: `x_of("d7")` er 4, og `y_of("d7")` er 7.

        | `route` | `legal(route)` | |
        |---|---|---|
        | `["b6", "b5", "c5"]` | `True` | |
        | `["b6", "c5"]` | `False` | på skrå |
        | `["b5", "d5"]` | `False` | et hop |
        | `["b5", "b5"]` | `False` | slet ikke et skridt |
        """,
    ),
    starter="""
        def legal(route):
            # en: Look at each step: from route[i] to route[i + 1].
            # da: Se på hvert skridt: fra route[i] til route[i + 1].
            ...
    """,
    function="legal",
    tools={"x_of": lambda square: xy(square)[0], "y_of": lambda square: xy(square)[1]},
    cases=cases(
        "b6 b5 c5 d5 d6",
        "d5 e5 f6 f7",
        "j5 i5 h5",
        "b6 c5 d5",
        "f2 g2 h2 i2 j3",
        "b5 c5 e5 f5",
        "f8 f7 f6 f5 e5",
        "b5 b5",
        "j8 j7 j5",
        "f3 f4 f5 g5",
        "b6 d5",
        "f7 f6 e5",
        "l2",
    ),
    expected=lambda route: not first_jump(route),
    picture=lambda run: answered(run, first_jump(run.given["route"])),
    hints=[
        Text(
            en="Use `for i in range(len(route) - 1):`. "
            "Then `route[i]` and `route[i + 1]` are one step.",
            da="Brug `for i in range(len(route) - 1):`. Så er `route[i]` og `route[i + 1]` ét skridt.",
        ),
        Text(
            en="Work out how much x changes, and how much y changes. Use `abs` on each, and add them.",
            da="Regn ud, hvor meget x ændrer sig, og hvor meget y ændrer sig. "
            "Brug `abs` på hver af dem, og læg sammen.",
        ),
        Text(
            en="If the sum is not 1, return `False` at once. Return `True` after the loop.",
            da="Er summen ikke 1, så returner `False` med det samme. Returner `True` efter løkken.",
        ),
    ],
    solution=checking("abs(across) + abs(up) != 1"),
    explanation=Text(
        en="A legal step changes x or y by 1, and never both.",
        da="Et lovligt skridt ændrer x eller y med 1 og aldrig dem begge.",
    ),
    praise=Text(
        en="That is rule 2.2. With your `twice`, you can now referee a move.",
        da="Det er regel 2.2. Sammen med din `twice` kan du nu være dommer for et træk.",
    ),
    other_solutions=[
        """
        def legal(route):
            steps = zip(route, route[1:])
            return all((x_of(a) - x_of(b)) ** 2 + (y_of(a) - y_of(b)) ** 2 == 1 for a, b in steps)
    """
    ],
    mistakes=[
        Mistake(
            "no_abs",
            checking("across + up != 1"),
            Text(
                en="A step left or down gives -1. Use `abs` on both changes.",
                da="Et skridt til venstre eller ned giver -1. Brug `abs` på begge ændringer.",
            ),
        ),
        Mistake(
            "one_abs",
            checking("abs(across + up) != 1"),
            Text(
                en="A plus and a minus cancel out before `abs` sees them. Use `abs` on each change.",
                da="Plus og minus ophæver hinanden. Brug `abs` på hver ændring for sig.",
            ),
        ),
        Mistake(
            "like_a_king",
            checking("abs(across) > 1 or abs(up) > 1"),
            Text(
                en="A diagonal changes both x and y by 1, and slips through. Add the two changes.",
                da="Et skråt skridt ændrer både x og y med 1 og slipper igennem. "
                "Læg de to ændringer sammen.",
            ),
        ),
        Mistake(
            "allows_jumps",
            checking("across != 0 and up != 0"),
            Text(
                en="The diagonals are caught. But a step must also be exactly one square long.",
                da="De skrå skridt bliver fanget. Men et skridt skal også være præcis ét felt langt.",
            ),
        ),
        Mistake(
            "stands_still",
            checking("abs(across) + abs(up) > 1"),
            Text(
                en="Standing still is no step. The sum must be exactly 1.",
                da="At stå stille er ikke et skridt. Summen skal være præcis 1.",
            ),
        ),
        Mistake(
            "past_the_end",
            checking("abs(across) + abs(up) != 1", "len(route)"),
            Text(
                en="The loop looks past the end of the list. "
                "A route has one step fewer than it has squares.",
                da="Løkken kigger ud over listens ende. "
                "En rute har ét skridt færre, end den har felter.",
            ),
            when=lambda run: run.problem and run.problem.kind == "index",
        ),
        Mistake("early_return", checking("abs(across) + abs(up) != 1", end="        return True")),
    ],
)
