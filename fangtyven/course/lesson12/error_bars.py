import random

from fangtyven.art import svg
from fangtyven.art.buildings import BLUE, RED
from fangtyven.art.shapes import Box, Disc, Line, Shape
from fangtyven.art.shapes import Text as Writing
from fangtyven.art.town import PAPER
from fangtyven.scenes.jailbreak import chance
from fangtyven.tutor import (
    Function,
    Mistake,
    Picture,
    Run,
    Text,
)
from fangtyven.tutor.exercise import tidy

EXPERIMENTS, THIEVES, TRIES = 20, 100, 3


def twenty_classes(run: Run) -> Picture:
    """The pupil's interval round each of many experiments whose true answer is known."""
    dice, truth, frame = random.Random(2), chance(TRIES), Box(-0.6, -0.4, 11.2, 6.3, PAPER)
    shapes: list[Shape] = [frame, Line(((10 * truth, -0.2), (10 * truth, 5)), dash=(0.1, 0.1))]
    shapes += [Writing(f"{10 * x}%", x, 5.4, 0.35) for x in range(0, 11, 2)]
    hits = 0
    for row in range(EXPERIMENTS):
        free = sum(dice.random() < truth for _ in range(THIEVES))
        low, high = (min(max(end, 0), 1) for end in run.again(wins=free, games=THIEVES))
        hits += (hit := low <= truth <= high)
        colour, y = BLUE if hit else RED, row / 4
        shapes += [
            Line(((10 * low, y), (10 * high, y)), colour, 0.08),
            Disc(10 * free / THIEVES, y, 0.09, colour),
        ]
    caption = Text(
        en=f"{EXPERIMENTS} experiments, each with {THIEVES} thieves who get {TRIES} tries in jail. "
        f"{hits} of your intervals hold the true chance, which is the dotted line.",
        da=f"{EXPERIMENTS} forsøg, hvert med {THIEVES} tyve, der får {TRIES} slag i fængslet. "
        f"{hits} af dine intervaller rummer den sande sandsynlighed, som er den stiplede linje.",
    )
    return Picture(svg.document(svg.elements(shapes), frame, 480), caption=caption)


INTERVAL = """
    def interval(wins, games):
        share = wins / games
        margin = %s
        return [share - margin, share + margin]
"""

exercise = Function(
    lesson=12,
    number=5,
    difficulty=2,
    title=Text(en="How sure are you?", da="Hvor sikker er du?"),
    task=Text(
        en="""
        Write `interval(wins, games)`. It returns a list of two numbers: the share of wins minus the
        margin, and the share plus the margin. Use the formula above.

        `interval(50, 100)` is `[0.4, 0.6]`.
        """,
        da="""
        Skriv `interval(wins, games)`. `wins` er antal sejre, og `games` er antal spil. Returner en
        liste med to tal: andelen af sejre minus usikkerheden, og andelen plus usikkerheden. Brug
        formlen herover.

        `interval(50, 100)` er `[0.4, 0.6]`.
        """,
    ),
    starter="def interval(wins, games):\n    ...",
    function="interval",
    cases=[
        {"wins": wins, "games": games}
        for wins, games in [(50, 100), (20, 100), (200, 400), (900, 1000), (13, 40), (5500, 10000)]
    ],
    tolerance=0.005,  # so that rounding, or 1.96 in place of 2, is right too
    picture=twenty_classes,
    hints=[
        Text(
            en="Take it in three steps: the share, the margin, and the list.",
            da="Tag det i tre trin: andelen, usikkerheden og listen.",
        ),
        Text(
            en="The formula's p is `wins / games`, and its n is `games`. A square root is `** 0.5`.",
            da="Formlens p er `wins / games`, og n er `games`. En kvadratrod er `** 0.5`.",
        ),
        Text(
            en="Put brackets round all that is under the root: `(share * (1 - share) / games) ** 0.5`.",
            da="Sæt parentes om alt det, der står under rodtegnet: `(share * (1 - share) / games) "
            "** 0.5`.",
        ),
    ],
    solution=INTERVAL % "2 * (share * (1 - share) / games) ** 0.5",
    explanation=Text(
        en="The margin is largest when the share is 0.5. "
        "There, the formula is the same as the rule of thumb.",
        da="Usikkerheden er størst, når andelen er 0.5. "
        "Der giver formlen det samme som tommelfingerreglen.",
    ),
    praise=Text(
        en="About 1 interval in 20 misses the truth, though nobody made a mistake.",
        da="Cirka 1 ud af 20 intervaller rammer ved siden af, selv om ingen har lavet en fejl.",
    ),
    other_solutions=[
        "import math\n" + tidy(INTERVAL % "1.96 * math.sqrt(wins * (games - wins) / games**3)")
    ],
    mistakes=[
        Mistake(
            "root_of_games",
            INTERVAL % "2 * share * (1 - share) / games ** 0.5",
            Text(
                en="The root is taken of `games` alone. Put brackets round the whole fraction.",
                da="Der bliver kun taget kvadratrod af `games`. Sæt parentes om hele brøken.",
            ),
        ),
        Mistake(
            "half_margin",
            INTERVAL % "(share * (1 - share) / games) ** 0.5",
            Text(
                en="The margin is half of what it should be. Remember the 2 in front of the root.",
                da="Usikkerheden er kun halvt så stor, som den skal være. "
                "Husk 2-tallet foran rodtegnet.",
            ),
        ),
        Mistake(
            "no_root",
            INTERVAL % "2 * share * (1 - share) / games",
            Text(
                en="The margin is far too small. The square root is missing.",
                da="Usikkerheden er alt for lille. Kvadratroden mangler.",
            ),
        ),
        Mistake(
            "rule_of_thumb",
            INTERVAL % "1 / games ** 0.5",
            Text(
                en="That is the rule of thumb, which fits only near 50%. Use the formula with p.",
                da="Det er tommelfingerreglen, som kun passer tæt på 50 %. Brug formlen med p.",
            ),
        ),
    ],
)
