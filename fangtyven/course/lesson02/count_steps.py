from fangtyven.art import marks
from fangtyven.course._stage import TOWN, at, line, numbered, stage, stroll, xy
from fangtyven.engine import paths
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

TRIPS = [("b5", "f7"), ("b5", "d7"), ("f8", "k9"), ("f2", "l7"), ("c2", "j4"), ("h5", "l5")]


def by_the_streets(x: int, y: int, goal_x: int, goal_y: int) -> tuple[int, int, int]:
    return goal_x - x, goal_y - y, paths.distances(TOWN, at(x, y))[at(goal_x, goal_y)]


def trip(run: Run) -> list[Picture]:
    x, y, goal_x, goal_y = run.given.values()
    right, up, steps = run.value
    signs = [numbered(), marks.lit(at(goal_x, goal_y))]
    if not (end := at(x + right, y + up)):
        return [
            stage(
                TOWN,
                {"thief1": at(x, y)},
                signs,
                Text(
                    en="Your code sends the thief out of town.", da="Din kode sender tyven ud af byen."
                ),
            )
        ]
    caption = Text(
        en=f"{right} right and {up} up. Your code counts {steps} steps.",
        da=f"{right} til højre og {up} op. Din kode tæller {steps} skridt.",
    )
    return stroll(stage(TOWN, {}, signs, caption), "thief1", [at(x, y), *line(at(x, y), end)])


exercise = Script(
    lesson=2,
    number=5,
    difficulty=2,
    title=Text(en="How far is it?", da="Hvor langt er der?"),
    task=Text(
        en="""
        The thief stands at `x` and `y`. She wants to get to `goal_x` and `goal_y`.
        She walks right, and then up.

        Write a program with three variables:

        - `right`: how many squares she must go to the right.
        - `up`: how many squares she must go up.
        - `steps`: how many steps that is in all.

        From (2, 5) to (6, 7) is 4 right and 2 up. That is 6 steps.
        """,
        da="""
        Tyven står på `x` og `y`. Hun vil hen til sit mål, som ligger på `goal_x` og `goal_y`.
        Hun går først til højre og så op.

        Skriv et program med tre variabler:

        - `right`: hvor mange felter hun skal til højre.
        - `up`: hvor mange felter hun skal op.
        - `steps`: hvor mange skridt det er i alt.

        Fra (2, 5) til (6, 7) er der 4 til højre og 2 op. Det er 6 skridt.
        """,
    ),
    starter="right = ...\nup = ...\nsteps = ...",
    result=("right", "up", "steps"),
    cases=[
        dict(zip(("x", "y", "goal_x", "goal_y"), (*xy(start), *xy(goal)), strict=True))
        for start, goal in TRIPS
    ],
    expected=by_the_streets,
    picture=trip,
    hints=[
        Text(
            en="From x = 2 to x = 6 is 4 squares. Which sum with 6 and 2 gives 4?",
            da="Fra x = 2 til x = 6 er der 4 felter. Hvilket regnestykke med 6 og 2 giver 4?",
        ),
        Text(
            en="Take the thief's number from the goal's number: `right = goal_x - x`.",
            da="Træk tyvens tal fra målets tal: `right = goal_x - x`.",
        ),
        Text(
            en="Do the same with y. Then add `right` and `up`.",
            da="Gør det samme med y. Læg så `right` og `up` sammen.",
        ),
    ],
    solution="right = goal_x - x\nup = goal_y - y\nsteps = right + up",
    explanation=Text(
        en="Minus gives the distance along each axis. Nobody walks diagonally, so add the two.",
        da="Minus giver afstanden hen og afstanden op. "
        "Ingen må gå på skrå, så de to skal lægges sammen.",
    ),
    praise=Text(en="Now the thief knows what she must roll.", da="Nu ved tyven, hvad hun skal slå."),
    other_solutions=["steps = goal_x + goal_y - x - y\nup = goal_y - y\nright = steps - up"],
    mistakes=[
        Mistake(
            "wrong_order",
            "right = x - goal_x\nup = y - goal_y\nsteps = right + up",
            Text(
                en="The number is below 0, so the thief walks the wrong way. "
                "Put the goal first in the sum.",
                da="Tallet er under 0, så tyven går den forkerte vej. "
                "Skriv målet først i regnestykket.",
            ),
            when=lambda run: min(run.value) < 0,
        ),
        Mistake(
            "goal_as_steps",
            "right = goal_x\nup = goal_y\nsteps = right + up",
            Text(
                en="That is where the goal is, not how far away it is. "
                "Take away the thief's own x and y.",
                da="Det er målets plads og ikke afstanden derhen. Træk tyvens eget x og y fra.",
            ),
        ),
        Mistake(
            "adds",
            "right = x + goal_x\nup = y + goal_y\nsteps = right + up",
            Text(
                en="A distance is the difference between two numbers. Use minus in `right` and `up`.",
                da="En afstand er forskellen på to tal. Brug minus i `right` og `up`.",
            ),
        ),
        Mistake(
            "counts_start",
            "right = goal_x - x\nup = goal_y - y\nsteps = right + up + 1",
            Text(
                en="The square where she starts is not a step. Count only the moves.",
                da="Feltet, hun starter på, er ikke et skridt. Tæl kun, når hun flytter sig.",
            ),
        ),
        Mistake("hard_coded", "right = 4\nup = 2\nsteps = 6"),
    ],
)
