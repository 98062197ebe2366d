from fangtyven.course._stage import at, long_street, numbered, stage
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

STREET = long_street(13)
TURNS = 9
TOWARDS = "if x < thief_x:\n    x = x + 1\n"


def hunt(run: Run) -> list[Picture]:
    """The pupil's code moves the officer again and again, from the case that is shown."""
    x, thief_x = run.given.values()
    frames = []
    for turn in range(TURNS):
        pieces = {"officer1": at(x, 2, STREET), "thief1": at(thief_x, 2, STREET)}
        caption = Text(
            en=f"Times your code has run: {turn}. Now x = {x}.",
            da=f"Antal gange din kode er kørt: {turn}. Nu er x = {x}.",
        )
        frames.append(stage(STREET, pieces, numbered(STREET), caption))
        before, x = x, run.again(x=x, thief_x=thief_x)
        if not pieces["officer1"] or x == before:
            break
    return frames


exercise = Script(
    lesson=4,
    number=5,
    difficulty=2,
    title=Text(en="A robot officer", da="En robotbetjent"),
    task=Text(
        en="""
        Program a robot officer. It stands at `x`, and the thief is at `thief_x`.
        Your code must take **one** step by changing `x`:

        - If the thief is to the right, go one square right.
        - If the thief is to the left, go one square left.
        - If they are on the same square, stand still.

        In the picture, your code is run again and again.
        """,
        da="""
        Programmér en robotbetjent. Den står på `x`, og tyven står på `thief_x`.
        Din kode skal tage **ét** skridt ved at ændre `x`:

        - Er tyven til højre, så gå ét felt til højre.
        - Er tyven til venstre, så gå ét felt til venstre.
        - Står de på samme felt, så stå stille.

        På billedet bliver din kode kørt igen og igen.
        """,
    ),
    starter="""
        # en: Write your code below this line.
        # da: Skriv din kode under denne linje.
    """,
    result="x",
    cases=[
        {"x": x, "thief_x": thief_x}
        for x, thief_x in [(3, 9), (11, 5), (7, 7), (4, 5), (9, 8), (2, 2), (8, 12), (5, 1)]
    ],
    picture=hunt,
    hints=[
        Text(
            en="The thief is to the right when `thief_x` is greater than `x`.",
            da="Tyven er til højre, når `thief_x` er større end `x`.",
        ),
        Text(
            en="Begin with `if thief_x > x:`. Under it, write `x = x + 1`.",
            da="Start med `if thief_x > x:`. Skriv `x = x + 1` nedenunder.",
        ),
        Text(
            en="Add an `elif` for the other direction. Standing still needs no code.",
            da="Skriv et `elif` til den anden retning. Der skal ingen kode til for at stå stille.",
        ),
    ],
    solution="if thief_x > x:\n    x = x + 1\nelif thief_x < x:\n    x = x - 1",
    explanation=Text(
        en="When both answers are no, nothing happens. So the robot stands still.",
        da="Når begge svar er nej, sker der ingenting. Så står robotten stille.",
    ),
    praise=Text(
        en="Your code makes its own choices. That is your first bot!",
        da="Din kode vælger selv, hvad den gør. Det er din første bot!",
    ),
    other_solutions=[
        "step = 0\nif x < thief_x:\n    step = 1\nif x > thief_x:\n    step = -1\nx = x + step"
    ],
    mistakes=[
        Mistake(
            "never_still",
            TOWARDS + "else:\n    x = x - 1",
            Text(
                en="The robot walks on when it has reached the thief. "
                "Use `elif`, and only `<` and `>`.",
                da="Robotten går videre, når den har nået tyven. Brug `elif` og kun `<` og `>`.",
            ),
            when=lambda run: run.finished and run.given["x"] == run.given["thief_x"],
        ),
        Mistake(
            "runs_away",
            "if x > thief_x:\n    x = x + 1\nelif x < thief_x:\n    x = x - 1",
            Text(
                en="The robot runs away from the thief! Swap `<` and `>`.",
                da="Robotten løber væk fra tyven! Byt om på `<` og `>`.",
            ),
        ),
        Mistake(
            "only_right",
            TOWARDS,
            Text(
                en="The robot can go right. Now add an `elif` for a thief to the left.",
                da="Robotten kan gå til højre. Skriv nu et `elif` til en tyv, der står til venstre.",
            ),
        ),
        Mistake(
            "not_kept",
            "if x < thief_x:\n    x + 1\nelif x > thief_x:\n    x - 1",
            Text(
                en="`x` never changes. To move the robot, write `x = x + 1`, not just `x + 1`.",
                da="`x` ændrer sig aldrig. "
                "Robotten flytter sig med `x = x + 1`, ikke med `x + 1` alene.",
            ),
        ),
        Mistake(
            "jumps",
            "x = thief_x",
            Text(
                en="The robot jumps all the way. It may take only one step each time.",
                da="Robotten hopper hele vejen. Den må kun tage ét skridt ad gangen.",
            ),
        ),
    ],
)
