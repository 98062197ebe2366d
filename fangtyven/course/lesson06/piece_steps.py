from fangtyven.art import marks
from fangtyven.course.lesson06._street import street
from fangtyven.engine import movement
from fangtyven.model.board import square_at
from fangtyven.rules.walking import PIPS
from fangtyven.tutor import Function, Mistake, Picture, Run, Text, walk


def down_the_street(run: Run) -> list[Picture]:
    """The piece goes as far as the pupil's function says. The square that it should reach is lit."""
    piece = "car" if run.given["piece"] == "car" else "officer1"
    route = [square_at(column, 1) for column in range(1, min(int(run.value) + 2, 14))]
    die = run.given["die"]
    caption = Text(
        en=f"The die shows {die}. The move should end on the yellow square.",
        da=f"Terningen viser {die}. Trækket skal ende på det gule felt.",
    )
    goal = marks.lit(square_at(1 + run.expected, 1))
    frames = walk(street({piece: "b2"}), piece, route, caption)
    return [frame._replace(marks=[*frame.marks, *goal]) for frame in frames]


exercise = Function(
    lesson=6,
    number=2,
    title=Text(en="Car or officer?", da="Bil eller betjent?"),
    task=Text(
        en="""
        The function `steps` knows only the car. Make it work for officers too.

        1. Give it two parameters: first `piece`, then `die`.
        2. If `piece` is `"car"`, return twice the die. Otherwise, return just the die.

        `steps("car", 3)` should be 6, and `steps("officer", 3)` should be 3.
        """,
        da="""
        Funktionen `steps` (skridt) kender kun bilen. Få den til også at virke for betjente.

        1. Giv den to parametre: først `piece` (brikken) og så `die` (terningen).
        2. Hvis `piece` er `"car"`, skal den returnere det dobbelte af øjnene. Ellers kun øjnene.

        `steps("car", 3)` skal give 6, og `steps("officer", 3)` skal give 3.
        """,
    ),
    starter="""
        def steps(die):
            return 2 * die
    """,
    function="steps",
    cases=[
        {"piece": piece, "die": die}
        for die in (3, *PIPS[:2], *PIPS[3:])
        for piece in ("car", "officer")
    ],
    expected=movement.steps_of,
    picture=down_the_street,
    hints=[
        Text(
            en="Begin with the `def` line. Two parameters have a comma between them.",
            da="Start med linjen med `def`. To parametre har et komma imellem sig.",
        ),
        Text(
            en="You can use `if` and `else` inside a function. Each can have its own `return`.",
            da="Du kan bruge `if` og `else` inde i en funktion. De kan have hvert sit `return`.",
        ),
        Text(
            en='Under `def steps(piece, die):`, write `if piece == "car":`. Indent the old line more.',
            da='Skriv `if piece == "car":` under `def steps(piece, die):`. '
            "Ryk den gamle linje mere ind.",
        ),
    ],
    solution="""
        def steps(piece, die):
            if piece == "car":
                return 2 * die
            else:
                return die
    """,
    explanation=Text(
        en="The `if` chooses which `return` runs. A call never runs more than one.",
        da="`if` vælger, hvilket `return` der bliver kørt. Et kald kører aldrig mere end ét.",
    ),
    other_solutions=[
        'def steps(brik, øjne):\n    if brik != "officer":\n        øjne = øjne + øjne\n    return øjne'
    ],
    mistakes=[
        Mistake(
            "doubles_all",
            "def steps(piece, die):\n    return 2 * die",
            Text(
                en="Both parameters are in place. But officers move double too. "
                "Ask about `piece` with `if`.",
                da="Begge parametre er på plads. Men betjenten går også dobbelt. "
                "Spørg til `piece` med `if`.",
            ),
        ),
        Mistake(
            "never_the_car",
            'def steps(piece, die):\n    if piece == "bil":\n        return 2 * die\n    return die',
            Text(
                en="The car is never doubled. "
                'Check that the code compares `piece` with exactly `"car"`.',
                da="Bilen kører aldrig dobbelt. "
                'Tjek, at koden sammenligner `piece` med præcis `"car"`.',
            ),
        ),
        Mistake(
            "swapped_parameters",
            'def steps(die, piece):\n    if piece == "car":\n        return 2 * die\n    return die',
            Text(
                en="The parameters are swapped. They get their values in order, so put `piece` first.",
                da="Parametrene er byttet om. De får deres værdier i rækkefølge, så sæt `piece` først.",
            ),
            when=lambda run: run.value == run.given["piece"],
        ),
        Mistake(
            "sometimes_no_return",
            'def steps(piece, die):\n    if piece == "car":\n        return 2 * die',
        ),
    ],
)
