from fangtyven.art import shapes
from fangtyven.art.pieces import token
from fangtyven.course._stage import at, standing
from fangtyven.tutor import Mistake, Picture, Run, Script, Text


def chase(run: Run) -> list[Picture]:
    x, y = run.given["x"], run.given["y"]
    thief = shapes.put(token("thief1"), shapes.centre(at(*run.expected)))
    return [standing("officer1", x, y, thief), standing("officer1", run.value[0], run.value[1], thief)]


exercise = Script(
    lesson=2,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: the lost officer", da="Find fejlene: betjenten er faret vild"),
    task=Text(
        en="""
        The officer stands at `x` and `y`.
        The radio says: "Go `left` squares to the left, and `up` squares up.
        There is the thief!" All four variables already have a number.

        There is a bug in each line. Run the cell, and see where the officer ends.
        Fix the code, so that he finds the thief.
        """,
        da="""
        Betjenten står på `x` og `y`. Radioen siger: "Gå `left` felter til venstre og `up` felter op.
        Der er tyven!" Alle fire variabler har allerede fået et tal.

        Der er én fejl i hver af de to linjer. Kør cellen, og se, hvor betjenten ender.
        Ret koden, så han finder tyven.
        """,
    ),
    starter="x = x + left\ny = up",
    result=("x", "y"),
    cases=[
        dict(zip(("x", "y", "left", "up"), case, strict=True))
        for case in [(9, 5, 3, 2), (10, 2, 4, 3), (6, 5, 4, 1), (8, 2, 2, 6), (12, 2, 0, 4)]
    ],
    picture=chase,
    hints=[
        Text(
            en="Look at the numbers under the map. Does x grow or shrink when you go left?",
            da="Se på tallene under kortet. Bliver x større eller mindre, når du går til venstre?",
        ),
        Text(
            en="`y = up` forgets where the officer was. He must go on from his old y.",
            da="`y = up` glemmer, hvor betjenten stod. Han skal gå videre fra sit gamle y.",
        ),
        Text(
            en="The first line needs a minus. The second begins with `y = y`.",
            da="Den første linje skal have et minus. Den anden skal starte med `y = y`.",
        ),
    ],
    solution="x = x - left\ny = y + up",
    explanation=Text(
        en="Left makes x smaller. Up makes y bigger.",
        da="Mod venstre bliver x mindre. Opad bliver y større.",
    ),
    praise=Text(en="The officer finds the thief every time.", da="Betjenten finder tyven hver gang."),
    other_solutions=["y = up + y\nx -= left"],
    mistakes=[
        Mistake(
            "forgets_y",
            "x = x - left\ny = up",
            Text(
                en="`y = up` jumps to that row. Add `up` to the old y instead.",
                da="`y = up` hopper til den række. Læg i stedet `up` til det gamle y.",
            ),
        ),
        Mistake(
            "goes_right",
            "x = x + left\ny = y + up",
            Text(
                en="Plus takes the officer to the right. He must go left.",
                da="Plus sender betjenten til højre. Han skal til venstre.",
            ),
        ),
        Mistake(
            "goes_down",
            "x = x - left\ny = y - up",
            Text(
                en="Minus takes the officer down. Row 1 is at the bottom, so up is plus.",
                da="Minus sender betjenten ned. Række 1 er nederst, så op er plus.",
            ),
        ),
        Mistake(
            "forgets_x",
            "x = left\ny = y + up",
            Text(
                en="`x = left` jumps to that column. Take `left` from the old x instead.",
                da="`x = left` hopper til den kolonne. Træk i stedet `left` fra det gamle x.",
            ),
        ),
        Mistake(
            "one_message",
            "x = x - 3\ny = y + 2",
            Text(
                en="The radio gives new numbers each time. Use `left` and `up`.",
                da="Radioen siger nye tal hver gang. Brug `left` og `up`.",
            ),
        ),
    ],
)
