"""A program's variables on the board: a name tag for one square, and dots for many."""

from collections.abc import Mapping, Sequence

from fangtyven.art.shapes import WHITE, Box, Disc, Shape, Text, centre
from fangtyven.model.board import Board

COLOURS = ("#c2006b", "#1d4fb8", "#17753a", "#9a4a00", "#6b2fb3", "#00707a")
CORNERS = ((0.3, 0.3), (-0.3, 0.3), (0.3, -0.3), (-0.3, -0.3))
LONGEST_NAME = 12


def tagged(
    squares: Mapping[str, str | Sequence[str]], board: Board, colours: Mapping[str, str]
) -> list[Shape]:
    """Names that share a square are stacked, and each list keeps to its own corner."""
    dots: list[Shape] = []
    tags: list[Shape] = []
    named: list[str] = []
    for name, found in squares.items():
        colour = colours[name]
        if isinstance(found, str):
            tags += tag(name[:LONGEST_NAME], found, colour, named.count(found), board)
            named.append(found)
        else:
            dx, dy = CORNERS[COLOURS.index(colour) % len(CORNERS)]
            dots += [Disc(x + dx, y + dy, 0.19, colour, WHITE) for x, y in map(centre, found)]
    return dots + tags


def tag(name: str, square: str, colour: str, others: int, board: Board) -> list[Shape]:
    (x, y), width, rim = centre(square), 0.27 * len(name) + 0.25, 0.47 - 0.09 * others
    middle = min(max(x, width / 2), board.width - width / 2)
    way = 1 if y < 2 - board.height else -1  # at the top of the town, it hangs below
    height = y + way * (0.74 + 0.54 * others)
    return [
        Box(x - rim, y - rim, 2 * rim, 2 * rim, "", colour, 0.1),
        Box(middle - width / 2, height - 0.26, width, 0.52, colour, WHITE, 0.03),
        Text(name, middle, height, 0.42, WHITE),
    ]
