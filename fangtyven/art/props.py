"""The things that turn up when something happens, drawn around (0, 0)."""

from fangtyven.art import buildings
from fangtyven.art.buildings import GOLD, RED
from fangtyven.art.shapes import (
    INK,
    WHITE,
    Box,
    Disc,
    Line,
    Polygon,
    Shape,
    Text,
    both_sides,
    flipped,
    mirrored,
    points,
    put,
    star,
)

STEEL = "#c9d1dc"

NOTE: list[Shape] = [
    Box(-0.36, -0.2, 0.72, 0.4, "#8fdc8a", INK, 0.04, 0.03),
    Disc(0, 0, 0.12, WHITE, "#14633a", 0.04),
    *both_sides(Disc(0.24, 0, 0.04, "#14633a")),
]
BELL: list[Shape] = [
    Disc(0, 0.32, 0.1, INK),
    Disc(0, -0.39, 0.06, GOLD, INK),
    Polygon(
        mirrored(0, -0.36, 0.14, -0.32, 0.23, -0.18, 0.27, 0.1, 0.39, 0.23, 0.39, 0.29), GOLD, INK, 0.05
    ),
    Line(points(-0.1, -0.2, -0.15, 0.08), WHITE, 0.05),
]
CUFFS: list[Shape] = [
    Line(points(-0.17, -0.1, -0.1, -0.24, 0.1, -0.24, 0.17, -0.1), INK, 0.06),
    *both_sides(Disc(0.23, 0.08, 0.17, "", INK, 0.13), Disc(0.23, 0.08, 0.17, "", STEEL, 0.07)),
]
CELL_DOOR: list[Shape] = [
    *(
        Line(points(x, -0.5, x, 0.5), *pen)
        for x in (-0.25, 0, 0.25)
        for pen in ((INK, 0.08), (STEEL, 0.035))
    ),
    *(Box(-0.5, -0.5, 1, 1, "", *pen) for pen in ((INK, 0.1), (STEEL, 0.045))),
    Box(0.3, -0.13, 0.26, 0.26, GOLD, INK, 0.04, 0.05),
    Disc(0.43, 0, 0.045, INK),
]
BANG: list[Shape] = [star(0, 0, 0.6, GOLD, 9, 0.62)._replace(stroke=RED, pen=0.05)]
PUFF: list[Shape] = [
    Disc(x, y, size, "#f4f4f4")
    for x, y, size in ((-0.22, 0.08, 0.25), (0.22, 0.1, 0.23), (0, -0.12, 0.3))
]
BOLT: list[Shape] = [Polygon(buildings.LIGHTNING, GOLD, INK, 0.05)]
HOURGLASS: list[Shape] = [
    Polygon(mirrored(0.25, -0.38, 0.22, -0.18, 0.04, 0, 0.22, 0.18, 0.25, 0.38), WHITE, INK, 0.05),
    Polygon(mirrored(0.13, -0.16, 0.02, -0.02, 0.02, 0.18, 0.2, 0.34), GOLD),
    *(Box(-0.32, y, 0.64, 0.1, "#8a5a2b", INK, 0.04, 0.04) for y in (-0.45, 0.35)),
]
CROWN: list[Shape] = [
    Polygon(mirrored(0, -0.3, 0.16, 0, 0.4, -0.22, 0.32, 0.25), GOLD, INK, 0.05),
    Disc(0, 0.1, 0.07, RED),
]
VEHICLES: dict[str, list[Shape]] = {
    "train": [
        *put(PUFF, (0.36, -0.5), 0.3),
        *put(PUFF, (-0.42, -0.6), 0.42),
        Polygon(points(0.4, -0.1, 0.36, -0.34, 0.56, -0.34, 0.52, -0.1), INK),
        Box(0.2, -0.16, 0.46, 0.34, "#14633a", INK, 0.03, 0.1),
        Polygon(
            points(-0.32, -0.06, 0.24, -0.06, 0.24, 0.14, 0.68, 0.14, 0.76, 0.28, -0.32, 0.28),
            RED,
            INK,
            0.03,
        ),
        *(
            Disc(x, 0.28, size, GOLD, INK, 0.05)
            for x, size in ((-0.08, 0.15), (0.26, 0.1), (0.52, 0.1))
        ),
    ],
    "boat": [
        *put(PUFF, (-0.6, -0.5), 0.36),
        Box(-0.46, -0.34, 0.18, 0.34, GOLD, INK, 0.03),
        Polygon(points(-0.6, -0.03, 0.3, -0.03, 0.72, -0.13, 0.46, 0.3, -0.5, 0.3), RED, INK, 0.03),
        *(Disc(x, 0.1, 0.05, WHITE, INK, 0.02) for x in (-0.3, 0, 0.3)),
        *(Disc(x / 5, 0.32, 0.12, "#4aa8e0", WHITE, 0.03) for x in range(-4, 4)),
    ],
    "plane": [
        Line(points(0.66, -0.24, 0.66, 0.36), INK, 0.05),
        Polygon(points(-0.78, -0.34, -0.6, -0.34, -0.42, -0.02, -0.72, 0.06), RED, INK, 0.03),
        Polygon(
            points(-0.74, -0.03, 0.26, -0.05, 0.5, -0.1, 0.64, 0.06, 0.5, 0.24, -0.05, 0.26),
            WHITE,
            INK,
            0.03,
        ),
        Polygon(points(0.3, 0.09, -0.08, 0.09, -0.32, 0.46, -0.08, 0.46), RED, INK, 0.03),
    ],
}


def wave(colour: str) -> list[Shape]:
    """A ring that spreads, as a sound does."""
    return [Disc(0, 0, 0.5, "", colour, 0.06)]


def glow(colour: str) -> list[Shape]:
    return [Disc(0, 0, 0.5, colour)]


def confetti(colour: str) -> list[Shape]:
    return [Box(-0.2, -0.11, 0.4, 0.22, colour, INK, 0.03)]


def sign(text: str, colour: str = GOLD) -> list[Shape]:
    width = 0.26 * len(text) + 0.3
    return [Box(-width / 2, -0.31, width, 0.62, colour, INK, 0.05, 0.2), Text(text, 0, 0, 0.46)]


def tram(colour: str) -> list[Shape]:
    """From the side. Its passenger looks out of the middle window, at (0, -0.1)."""
    return [
        Line(points(-0.2, -0.72, 0.2, -0.72, 0, -0.72, 0.14, -0.6, 0, -0.48), INK, 0.05),
        *both_sides(Disc(0.42, 0.38, 0.13, INK, WHITE, 0.03)),
        Box(-0.78, -0.48, 1.56, 0.86, colour, INK, 0.05, 0.18),
        Box(-0.33, -0.4, 0.66, 0.6, "#e6f4fb", INK, 0.03, 0.06),
        *both_sides(
            Box(0.41, -0.34, 0.28, 0.36, "#e6f4fb", INK, 0.03, 0.06), Disc(0.62, 0.2, 0.06, GOLD)
        ),
    ]


def vehicle(way_out: str, to_the_right: bool) -> list[Shape]:
    """The train, boat or plane from the side. Its passenger sits behind it, at (0, -0.22)."""
    return [shape if to_the_right else flipped(shape) for shape in VEHICLES[way_out]]
