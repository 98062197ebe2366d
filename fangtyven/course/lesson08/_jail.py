"""What this lesson's exercises share: the real jail rule, and pictures of a chance."""

from collections.abc import Sequence

from fangtyven.art import marks, pieces, svg
from fangtyven.art.buildings import BLUE, RED
from fangtyven.art.shapes import Box, Line, Shape, centre, put
from fangtyven.art.shapes import Text as Writing
from fangtyven.art.town import PAPER
from fangtyven.model.board import square_at
from fangtyven.scenes.jailbreak import chance
from fangtyven.scenes.reading import read_town
from fangtyven.text.words import number
from fangtyven.tutor import Phrase, Picture, Run

TRIES = range(1, 7)
CROWD = 36
YARD = ["P............H", *["#............#"] * 2]


def crowd(run: Run) -> Picture:
    """A thief in the street for each one that the pupil's chance lets out."""
    out, due = (round(share * CROWD) for share in (run.value, run.expected))
    shapes: list[Shape] = []
    for place in range(min(max(out, due), CROWD)):
        square = square_at(1 + place // 3, 2 - place % 3)
        shapes += put(pieces.thief("thief1"), centre(square)) if place < out else marks.cross(square)
        shapes += marks.ring(square) if place >= due else []
    caption = Phrase("_shared.crowd", crowd=CROWD, out=out, due=due)
    if not 0 <= run.value <= 1:
        caption = Phrase("_shared.no_share")
    return Picture(read_town(YARD), shapes, caption)


def bars(shares: Sequence[float], lang: str) -> Picture:
    """A bar for each number of tries, with a line across it at the true chance."""
    frame = Box(0.3, -4.7, 6.4, 5.4, PAPER)
    shapes: list[Shape] = [frame]
    for tries, share in zip(TRIES, shares, strict=True):
        top, true = -4 * min(max(share, 0), 1), -4 * chance(tries)
        shapes += [
            Box(tries - 0.33, top, 0.66, -top, BLUE),
            Line(((tries - 0.45, true), (tries + 0.45, true)), RED, 0.06),
            Writing(f"{number(100 * share, lang)}%", tries, min(top, true) - 0.25, 0.3),
            Writing(str(tries), tries, 0.35, 0.35),
        ]
    caption = Phrase("_shared.bars")
    return Picture(svg.document(svg.elements(shapes), frame, 340), caption=caption)
