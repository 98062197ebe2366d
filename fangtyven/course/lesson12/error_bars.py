import math
import random

from fangtyven.art import svg
from fangtyven.art.buildings import BLUE, RED
from fangtyven.art.shapes import Box, Disc, Line, Shape
from fangtyven.art.shapes import Text as Writing
from fangtyven.art.town import PAPER
from fangtyven.scenes.jailbreak import chance
from fangtyven.tutor import Changed, Function, Mistake, Phrase, Picture, Run, table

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
    caption = Phrase(
        "error_bars.caption", experiments=EXPERIMENTS, thieves=THIEVES, tries=TRIES, hits=hits
    )
    return Picture(svg.document(svg.elements(shapes), frame, 480), caption=caption)


def solution(wins, games):
    share = wins / games
    margin = 2 * (share * (1 - share) / games) ** 0.5
    return [share - margin, share + margin]


def another_way(wins, games):
    share = wins / games
    margin = 1.96 * math.sqrt(wins * (games - wins) / games**3)
    return [share - margin, share + margin]


def half_margin(wins, games):
    share = wins / games
    margin = (share * (1 - share) / games) ** 0.5
    return [share - margin, share + margin]


exercise = Function(
    number=5,
    difficulty=2,
    function="interval",
    cases=table(
        "wins, games", [(50, 100), (20, 100), (200, 400), (900, 1000), (13, 40), (5500, 10000)]
    ),
    tolerance=0.005,
    picture=twenty_classes,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake(
            "root_of_games",
            Changed("(share * (1 - share) / games) ** 0.5", "share * (1 - share) / games ** 0.5"),
        ),
        Mistake("half_margin", half_margin),
        Mistake(
            "no_root", Changed("(share * (1 - share) / games) ** 0.5", "share * (1 - share) / games")
        ),
        Mistake(
            "rule_of_thumb", Changed("2 * (share * (1 - share) / games) ** 0.5", "1 / games ** 0.5")
        ),
    ],
)
