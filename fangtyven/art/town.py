"""The town with nobody in it: streets, houses, buildings, tram lines, and square names on the edges."""

from string import ascii_lowercase
from zlib import crc32

from fangtyven.art import buildings
from fangtyven.art.scenery import scenery
from fangtyven.art.shapes import INK, WHITE, Box, Disc, Line, Polygon, Shape, Text, centre, points, put
from fangtyven.art.shapes import turned as facing
from fangtyven.model.board import Board
from fangtyven.text import words

MARGIN = 0.6  # room for the square names
PAPER = "#fbf6e9"
GRASS = "#b9d89f"
STREET = "#faf7f0"
KERB = "#aaa497"

# A line that is named after a colour, in any language, gets that colour.
TRAM_COLOURS = {
    "red": "#e0463c",
    "blue": "#2f86d9",
    "green": "#219653",
    "yellow": "#d9a400",
    "purple": "#9b51e0",
    "orange": "#ef7c1a",
}
DASHES = ((), (0.3, 0.2), (0.01, 0.2), (0.4, 0.18, 0.01, 0.18))


def frame(board: Board) -> Box:
    """The whole picture, margins included."""
    size = board.width + 2 * MARGIN, board.height + 2 * MARGIN
    return Box(-MARGIN, -board.height - MARGIN, *size, PAPER)


def town(board: Board) -> list[Shape]:
    shapes: list[Shape] = [
        frame(board),
        Box(0, -board.height, board.width, board.height, GRASS, corner=0.1),
    ]
    for square in board.squares("houses"):
        shapes += put(scenery(crc32(square.encode())), centre(square))
    streets = list(map(centre, board.squares("street")))
    # First the kerbs, which run together, and then a paving stone for each step.
    for layer in (
        Box(-0.54, -0.54, 1.08, 1.08, KERB, corner=0.08),
        Box(-0.465, -0.465, 0.93, 0.93, STREET, corner=0.1),
    ):
        shapes += [layer._replace(x=layer.x + x, y=layer.y + y) for x, y in streets]
    shapes += tram_lines(board)
    for square in board.squares(*buildings.LOOKS):
        shapes += put(
            [*doors(board, square), *buildings.building(board.places[square])], centre(square)
        )
    for square, kroner in board.loot.items():
        shapes += put(buildings.sum_sign(kroner), centre(square))
    return shapes + square_names(board)


def doors(board: Board, square: str) -> list[Shape]:
    """A doorstep on each street square that leads in."""
    x, y = centre(square)
    step = points(0.45, -0.2, 0.63, -0.14, 0.63, 0.14, 0.45, 0.2)
    colour = buildings.LOOKS[board.places[square]][0]
    return [
        Polygon(facing(step, (door_x - x, door_y - y)), colour, INK, 0.03)
        for door_x, door_y in map(centre, board.neighbours[square])
    ]


def colour_named(name: str) -> str:
    return words.typed("colours").get(name, name)


def tram_colour(name: str, number: int) -> str:
    colours = list(TRAM_COLOURS.values())
    return TRAM_COLOURS.get(colour_named(name), colours[number % len(colours)])


def tram_lines(board: Board) -> list[Shape]:
    """Each line has its own colour and its own dashes, and runs a little beside the others."""
    rails: list[Shape] = []
    stops: list[Shape] = []
    for number, tram in enumerate(board.trams):
        colour = tram_colour(tram.name, number)
        shift = (0, 0.15, -0.15, 0.28, -0.28)[number % 5]
        line = Line(tuple(map(centre, tram.squares)), colour, 0.11, DASHES[number % len(DASHES)])
        rails += put([line], (shift, shift))
        platforms = [Disc(*centre(stop), 0.15, WHITE, colour, 0.09) for stop in tram.stops]
        stops += put(platforms, (shift, shift))
    flags = [shape for stop in board.stops for shape in put(buildings.flag(), centre(stop))]
    return rails + stops + flags


def square_names(board: Board) -> list[Shape]:
    edge = MARGIN / 2
    letters = [
        Text(ascii_lowercase[column], column + 0.5, y - 0.04, 0.42, "#55503f")
        for column in range(board.width)
        for y in (edge, -board.height - edge)
    ]
    numbers = [
        Text(str(row + 1), x, -row - 0.5, 0.4, "#55503f")
        for row in range(board.height)
        for x in (-edge, board.width + edge)
    ]
    return [*letters, *numbers]
