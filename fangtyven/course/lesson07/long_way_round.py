from itertools import pairwise

from fangtyven.art import marks
from fangtyven.course._stage import TOWN
from fangtyven.course.lesson07._route import film
from fangtyven.engine import movement, paths
from fangtyven.tutor import Mistake, Picture, Problem, Run, Script, Text

START, GOAL, DIE = "h5", "k4", 6
CLOSED = movement.ground_for(TOWN, "thief").no_passing


def listing(squares: str) -> str:
    return f"route = {squares.split()}".replace("'", '"')


def judge(run: Run) -> Problem | None:
    """The engine decides. The rest finds the words for a route that it refuses."""
    route = run.value
    if not isinstance(route, list | tuple):
        return Problem("wrong_value")
    if tuple(route) in paths.routes(TOWN, START, DIE, CLOSED) and route[-1] == GOAL:
        return None
    for square in route:
        if square not in TOWN.places:
            return Problem("no_square", typed=str(square)[:30])
    if not route or route[0] != START:
        return Problem("no_start")
    for steps, (here, there) in enumerate(pairwise(route), 1):
        if there in route[:steps]:
            return Problem("twice", there=there)
        if there not in TOWN.beside(here):
            return Problem("jump", here=here, there=there)
        if there in CLOSED or not TOWN.has_way(here, there):
            return Problem("no_way", there=there)
    return Problem("wrong_length", steps=len(route) - 1) if route[-1] == GOAL else Problem("wrong_end")


def walked(run: Run) -> list[Picture]:
    there = run.problem and run.problem.facts.get("there")
    steps = len(run.value) - 1
    caption = Text(
        en=f"Steps in your route: {steps}. The die: {DIE}.",
        da=f"Skridt i din rute: {steps}. Terningen: {DIE}.",
    )
    return film(run.value, caption, [marks.lit(GOAL), marks.cross(there) if there else []])


exercise = Script(
    lesson=7,
    number=2,
    difficulty=1,
    title=Text(en="The long way round", da="Omvejen"),
    task=Text(
        en="""
        The thief is on h5, and wants to rob the post office on k4.
        The route in the code takes 4 steps, but she has rolled **6**.

        Run the cell to see the route.
        Then change the list, so that she ends on k4 after exactly 6 steps.
        No diagonals, and no square twice.
        """,
        da="""
        Tyven står på h5 og vil røve posthuset på k4.
        Ruten i koden er på 4 skridt, men hun har slået **6**.

        Kør cellen, og se ruten. Ret så listen, så hun ender på k4 efter præcis 6 skridt.
        Hun må ikke gå på skrå eller bruge et felt to gange.
        """,
    ),
    starter=listing("h5 i5 j5 j4 k4"),
    result="route",
    judge=judge,
    picture=walked,
    hints=[
        Text(
            en="The post office has more than one door. Look at the small steps around it.",
            da="Posthuset har mere end én dør. Se på de små trappetrin rundt om det.",
        ),
        Text(
            en="6 steps need 7 squares in the list, since h5 comes first.",
            da="6 skridt kræver 7 felter i listen, for h5 står først.",
        ),
        Text(
            en="Go on along row 5, past the post office. Come in from l4.",
            da="Fortsæt ad række 5 forbi posthuset. Gå ind fra l4.",
        ),
    ],
    solution=listing("h5 i5 j5 k5 l5 l4 k4"),
    explanation=Text(
        en="She walks round the post office, and in by the far door.",
        da="Hun går rundt om posthuset og ind ad den fjerneste dør.",
    ),
    praise=Text(
        en="A detour can save a roll that is too high.",
        da="En omvej kan redde et slag, der er for højt.",
    ),
    other_solutions=[listing("h5 i5 j5 k5 l5") + '\nroute.append("l4")\nroute.append("k4")'],
    mistakes=[
        Mistake(
            "twice",
            listing("h5 i5 j5 j4 j3 j4 k4"),
            Text(
                en="She comes to {there} twice. Find a detour where she does not turn back.",
                da="Hun kommer til {there} to gange. Find en omvej, hvor hun ikke vender om.",
            ),
        ),
        Mistake(
            "jump",
            listing("h5 i5 j5 k5 l4 k4"),
            Text(
                en="{here} and {there} are not side by side. "
                "Every square on the way must be in the list.",
                da="{here} og {there} ligger ikke side om side. "
                "Alle felter på vejen skal med i listen.",
            ),
        ),
        Mistake(
            "no_way",
            listing("h5 i5 j5 j4 j3 k3 k4"),
            Text(
                en="She cannot go onto {there}. Keep to the streets.",
                da="Hun kan ikke gå ind på {there}. Hold dig på gaderne.",
            ),
        ),
        Mistake(
            "no_start",
            listing("i5 j5 k5 l5 l4 k4"),
            Text(
                en='The list must begin where she stands: `"h5"`.',
                da='Listen skal begynde der, hvor hun står: `"h5"`.',
            ),
        ),
        Mistake(
            "wrong_length",
            listing("h5 i5 j5 k5 k4"),
            Text(
                en="She gets there in {steps} steps, but the die shows 6. Try another door.",
                da="Hun når frem på {steps} skridt, men terningen viser 6. Prøv en anden dør.",
            ),
        ),
        Mistake(
            "wrong_end",
            listing("h5 i5 j5 k5 l5 l4"),
            Text(
                en='The steps are legal. But the last square must be `"k4"`.',
                da='Skridtene er lovlige. Men det sidste felt skal være `"k4"`.',
            ),
        ),
        Mistake(
            "no_square",
            listing("h5 i5 j5 k5 15 14 k4"),
            Text(
                en="`{typed}` is not a square. "
                "Use a small letter and a number, with commas between squares. "
                "The letter after k is a small L.",
                da="`{typed}` er ikke et felt. "
                "Brug et lille bogstav og et tal, og sæt komma mellem felterne. "
                "Bogstavet efter k er et lille L.",
            ),
        ),
    ],
)
