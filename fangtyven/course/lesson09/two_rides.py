from fangtyven import engine
from fangtyven.art import marks
from fangtyven.course.lesson09._trams import compared, ride_moves, rides, standing_on
from fangtyven.tutor import Function, Mistake, Picture, Run, Text


def fewest(square: str) -> dict[str, int]:
    start = standing_on(square)
    changed = [engine.apply(start, move)[0] for move in ride_moves(start)]
    second = {move.square: 2 for state in changed for move in ride_moves(state)}
    return second | dict.fromkeys(rides(square), 1) | {square: 0}


def numbered(run: Run) -> Picture:
    wrong = {square for square in run.value if run.value[square] != run.expected.get(square)}
    shapes = compared(wrong, run.expected.keys() - run.value.keys())
    shapes += [shape for square, count in run.value.items() for shape in marks.label(square, count)]
    caption = Text(
        en="Your numbers. A cross is a wrong one, and a ring is one that is missing.",
        da="Dine tal. Et kryds er et forkert tal, og en ring er et, der mangler.",
    )
    return Picture(standing_on(run.given["square"]), shapes, caption)


exercise = Function(
    lesson=9,
    number=6,
    difficulty=3,
    title=Text(en="Change trams", da="Skift sporvogn"),
    task=Text(
        en="""
        Get off at another line's stop, and you may take one more ride (rule 8.2). Then you must roll.

        Write `fewest_rides(square)`. It returns a dictionary with every square that you can reach,
        and the fewest rides that it takes: 0 for your own square, else 1 or 2.

        A finished `rides(square)` from 9.5 is ready to use.
        """,
        da="""
        Står du af ved en anden linjes stoppested, må du tage én tur mere (regel 8.2). Så skal du slå.

        Skriv `fewest_rides(square)`. Den returnerer en ordbog med alle de felter, du kan nå,
        og det mindste antal ture dertil: 0 for dit eget felt, ellers 1 eller 2.

        En færdig `rides(square)` fra 9.5 er klar til brug.
        """,
    ),
    starter="def fewest_rides(square):\n    ...",
    function="fewest_rides",
    tools={"rides": rides},
    cases=[{"square": square} for square in ("b4", "f4", "i6", "j2", "f6", "d4")],
    expected=fewest,
    picture=numbered,
    hints=[
        Text(
            en="Begin with `{square: 0}`. Put in all the squares of the first ride before any of "
            "the second.",
            da="Start med `{square: 0}`. Sæt alle felter fra første tur ind, før du går i gang med "
            "anden tur.",
        ),
        Text(
            en="For the second ride you need a loop in a loop: `rides(first)` for each `first` in "
            "`rides(square)`.",
            da="Til anden tur skal du bruge en løkke i en løkke: `rides(first)` for hvert `first` i "
            "`rides(square)`.",
        ),
        Text(
            en="Give a square the number 2 only if it is `not in` the dictionary yet.",
            da="Giv kun et felt tallet 2, hvis det ikke er i ordbogen endnu. Brug `not in`.",
        ),
    ],
    solution="""
        def fewest_rides(square):
            found = {square: 0}
            for first in rides(square):
                found[first] = 1
            for first in rides(square):
                for second in rides(first):
                    if second not in found:
                        found[second] = 2
            return found
    """,
    explanation=Text(
        en="The nearest squares go in first, and a number is never replaced. "
        "So each square keeps its smallest.",
        da="De nærmeste felter kommer ind først, og et tal bliver aldrig skiftet ud. "
        "Så beholder hvert felt sit mindste.",
    ),
    praise=Text(
        en="Nearest first, and never twice: that is the idea of the next lesson.",
        da="De nærmeste først, og aldrig to gange: Det er idéen i næste lektion.",
    ),
    other_solutions=[
        """
        def fewest_rides(square):
            far = {b: 2 for a in rides(square) for b in rides(a)}
            return far | {a: 1 for a in rides(square)} | {square: 0}
        """
    ],
    mistakes=[
        Mistake(
            "replaced",
            """
            def fewest_rides(square):
                near = {square: 0} | {a: 1 for a in rides(square)}
                return near | {b: 2 for a in rides(square) for b in rides(a)}
            """,
            Text(
                en="A square has 2, but can be reached with fewer rides. "
                "Do not replace a smaller number.",
                da="Et felt har fået 2, men kan nås med færre ture. "
                "Et mindre tal må ikke blive skiftet ud.",
            ),
            when=lambda run: any(run.value[square] == 2 > run.expected[square] for square in run.value),
        ),
        Mistake(
            "no_change",
            "def fewest_rides(square):\n    return {square: 0} | {a: 1 for a in rides(square)}",
            Text(
                en="The first ride is right. Now call `rides` again, from each square that it reaches.",
                da="Første tur er rigtig. Kald nu `rides` igen fra hvert felt, den når.",
            ),
        ),
    ],
)
