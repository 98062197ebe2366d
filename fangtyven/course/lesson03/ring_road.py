from fangtyven.art import marks
from fangtyven.course._stage import line, stage, stroll
from fangtyven.scenes.reading import read_town
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

BLOCK = read_town(["#######", "P.....#", "#.###.H", "#.....#", "#######"])
RING = ["b2", *line("b2", "f4"), *line("f4", "b3")]


def round_and_round(run: Run) -> list[Picture]:
    laps, square = run.value
    signs = [marks.label(each, number) for number, each in enumerate(RING)]
    if square not in range(len(RING)):
        return [
            stage(
                BLOCK,
                {},
                signs,
                Text(en=f"There is no square {square}.", da=f"Der er ikke noget felt {square}."),
            )
        ]
    route = (RING * min(int(laps), 3)) + RING[: int(square) + 1]
    caption = Text(
        en=f"Laps: {laps}. The car stops on square {square}.",
        da=f"Omgange: {laps}. Bilen stopper på felt {square}.",
    )
    frames = stroll(stage(BLOCK, {"car": RING[0]}, (), caption), "car", route)
    return [frame._replace(marks=signs) for frame in frames]


exercise = Script(
    lesson=3,
    number=3,
    difficulty=2,
    title=Text(en="Round the block", da="Rundt om husene"),
    task=Text(
        en="""
        The car drives round and round a block. One lap is **12** squares, numbered from 0 to 11.
        The car starts on 0, and drives `steps` squares.

        `laps` should be the whole laps.
        `square` should be where it stops. 14 steps is 1 lap, and the car stops on square 2.

        The code is right only on the first lap. Change both lines, so that it is always right.
        """,
        da="""
        Bilen kører rundt og rundt om nogle huse. En omgang er **12** felter med numrene 0 til 11.
        Bilen starter på 0 og kører `steps` felter.

        `laps` skal være antallet af hele omgange.
        `square` skal være feltet, hvor den stopper.
        Kører den 14 felter, er det 1 omgang, og den stopper på felt 2.

        Koden passer kun på den første omgang. Ret begge linjer, så den altid passer.
        """,
    ),
    starter="laps = 0\nsquare = steps",
    result=("laps", "square"),
    cases=[{"steps": steps} for steps in (14, 8, 30, 12, 22, 24, 40)],
    picture=round_and_round,
    hints=[
        Text(
            en="How many whole times does 12 go into 30? What is left over?",
            da="Hvor mange hele gange går 12 op i 30? Hvad er der til rest?",
        ),
        Text(
            en="`//` counts the whole times. `%` gives what is left over.",
            da="`//` tæller de hele gange. `%` giver resten.",
        ),
        Text(
            en="The first line is `laps = steps // 12`. The second looks like it.",
            da="Den første linje er `laps = steps // 12`. Den anden ligner den.",
        ),
    ],
    solution="laps = steps // 12\nsquare = steps % 12",
    explanation=Text(
        en="Each whole lap ends on 0. Only the steps left over move the car on.",
        da="Hver hel omgang ender på 0. Kun resten flytter bilen videre.",
    ),
    praise=Text(
        en="A clock counts its hours in just the same way.", da="Et ur tæller timer på helt samme måde."
    ),
    other_solutions=["laps = steps // 12\nsquare = steps - 12 * laps"],
    mistakes=[
        Mistake(
            "swapped",
            "laps = steps % 12\nsquare = steps // 12",
            Text(
                en="The two signs have changed places. `//` counts whole laps, and `%` gives the rest.",
                da="De to tegn har byttet plads. `//` tæller hele omgange, og `%` giver resten.",
            ),
        ),
        Mistake(
            "one_slash",
            "laps = steps / 12\nsquare = steps % 12",
            Text(
                en="One `/` gives a decimal. Write `//` to count only whole laps.",
                da="Én `/` giver et decimaltal. Skriv `//`, så tæller du kun hele omgange.",
            ),
            when=lambda run: run.value[0] == run.given["steps"] / 12 != run.expected[0],
        ),
        Mistake(
            "one_lap",
            "laps = steps // 12\nsquare = steps - 12",
            Text(
                en="`steps - 12` takes away just one lap. `%` takes away all the whole laps.",
                da="`steps - 12` fjerner altid én omgang. `%` fjerner alle de hele omgange.",
            ),
            when=lambda run: run.value[1] == run.given["steps"] - 12 != run.expected[1],
        ),
        Mistake(
            "eleven",
            "laps = steps // 11\nsquare = steps % 11",
            Text(
                en="The last square is number 11, but 0 is a square too. A lap is 12 squares.",
                da="Det sidste felt har nummer 11, men 0 er også et felt. En omgang er 12 felter.",
            ),
        ),
        Mistake("colon_divides", "laps = steps : 12\nsquare = steps % 12"),
    ],
)
