from fangtyven.art import marks, shapes
from fangtyven.course._stage import TOWN, at, numbered, stage, xy
from fangtyven.engine import movement, paths
from fangtyven.rules import police
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

DARK = "rgba(20,30,70,0.55)"
OFF_STREET = movement.ground_for(TOWN, "car").closed


def painted(run: Run) -> list[Picture]:
    """The pupil's code colours every square. If it is right, the car then takes a drive."""
    colours = {square: run.again(x=xy(square)[0], y=xy(square)[1]) for square in TOWN.places}
    signs = numbered()
    for square, colour in colours.items():
        if colour == 1:
            signs += shapes.put([shapes.Box(-0.5, -0.5, 1, 1, DARK)], shapes.centre(square))
        elif colour != 0:
            signs += marks.label(square, str(colour)[:4])
    if run.problem:
        caption = Text(
            en="Your code paints 0 light and 1 dark. Is it a chessboard?",
            da="Din kode maler 0 lyst og 1 mørkt. Er det et skakbræt?",
        )
        return [stage(TOWN, {}, [signs, marks.ring(at(**run.given))], caption)]
    frames = []
    route: paths.Route = "b6", "b5"
    for die in 1, 3, 2, 4:
        behind, steps = route[-2], police.car_steps(die)
        route = max(
            way
            for way in paths.routes(TOWN, route[-1], steps, OFF_STREET, behind)
            if way[-1] not in OFF_STREET
        )
        signs = signs + marks.ring(route[-1])
        caption = Text(
            en=f"The police roll {die}. Look at the colour where the car stops.",
            da=f"Politiet slår {die}. Se på farven, der hvor bilen stopper.",
        )
        frames.append(stage(TOWN, {"car": route[-1]}, [signs, marks.trail(route)], caption))
    return frames


exercise = Script(
    lesson=3,
    number=5,
    difficulty=2,
    title=Text(en="Paint the town", da="Mal byen"),
    task=Text(
        en="""
        Paint the town like a chessboard.
        Your code gets a square's `x` and `y`, and must make a variable `colour`.

        Add x and y. If the sum is **even**, `colour` must be 0. If it is **odd**, `colour` must be 1.
        Which sign can tell even from odd?

        | square | (1, 1) | (2, 1) | (2, 2) | (4, 5) |
        |---|---|---|---|---|
        | `colour` | 0 | 1 | 0 | 1 |
        """,
        da="""
        Mal byen som et skakbræt.
        Din kode får et felts `x` og `y` og skal lave variablen `colour` (farve).

        Læg x og y sammen. Er summen **lige**, skal `colour` være 0.
        Er den **ulige**, skal `colour` være 1. Hvilket tegn kan kende forskel på lige og ulige?

        | felt | (1, 1) | (2, 1) | (2, 2) | (4, 5) |
        |---|---|---|---|---|
        | `colour` | 0 | 1 | 0 | 1 |
        """,
    ),
    starter="""
        # en: Write your code below this line.
        # da: Skriv din kode under denne linje.
    """,
    result="colour",
    cases=[{"x": x, "y": y} for x, y in [(4, 5), (1, 1), (2, 1), (2, 2), (7, 4), (13, 9)]],
    random_case=lambda dice: {"x": dice.randint(1, TOWN.width), "y": dice.randint(1, TOWN.height)},
    random_cases=10,
    picture=painted,
    hints=[
        Text(
            en="Share 8 sweets between two. Then try 9. What is left over each time?",
            da="Del 8 stykker slik mellem to. Prøv så med 9. Hvad er der til rest hver gang?",
        ),
        Text(
            en="`9 % 2` is 1, and `8 % 2` is 0. That works for all odd and even numbers.",
            da="`9 % 2` er 1, og `8 % 2` er 0. Sådan er det med alle ulige og lige tal.",
        ),
        Text(
            en="Begin with `total = x + y`. Then use `% 2` on `total`.",
            da="Start med `total = x + y`. Brug så `% 2` på `total`.",
        ),
    ],
    solution="colour = (x + y) % 2",
    explanation=Text(
        en="An even number leaves 0 when you divide by 2. An odd one leaves 1.",
        da="Et lige tal giver 0 til rest, når du deler med 2. Et ulige giver 1.",
    ),
    praise=Text(
        en="Now watch the car. Which colour does it stop on?",
        da="Hold nu øje med bilen. Hvilken farve stopper den på?",
    ),
    other_solutions=["total = x + y\ncolour = total - total // 2 * 2"],
    mistakes=[
        Mistake(
            "no_brackets",
            "colour = x + y % 2",
            Text(
                en="`%` comes before plus, so it works on y alone. Put brackets around the sum.",
                da="`%` kommer før plus, så det virker kun på y. Sæt parentes om summen.",
            ),
        ),
        Mistake(
            "halves",
            "colour = (x + y) // 2",
            Text(
                en="`// 2` gives half the sum. You need what is left over.",
                da="`// 2` giver halvdelen af summen. Du skal bruge resten.",
            ),
        ),
        Mistake(
            "divides",
            "colour = (x + y) / 2",
            Text(
                en="`/ 2` gives half the sum. The sign for what is left over is `%`.",
                da="`/ 2` giver halvdelen af summen. Tegnet for rest er `%`.",
            ),
        ),
        Mistake(
            "stripes",
            "colour = x % 2",
            Text(
                en="That makes stripes. The colour must change with y too.",
                da="Det giver striber. Farven skal også skifte, når y skifter.",
            ),
        ),
        Mistake(
            "only_the_sum",
            "colour = x + y",
            Text(
                en="The sum is right. Now turn it into 0 or 1: what is left when you divide by 2?",
                da="Summen er rigtig. Lav den nu om til 0 eller 1: Hvad er resten, når du deler med 2?",
            ),
        ),
        Mistake("wrong_name", "color = (x + y) % 2"),
    ],
)
