"""The figures that a thief or the police can wear. Each is a head, with an outline of its own."""

from collections.abc import Callable, Iterable

from fangtyven.art.buildings import GOLD, RED
from fangtyven.art.shapes import (
    INK,
    WHITE,
    Box,
    Disc,
    Line,
    Polygon,
    Shape,
    both_sides,
    mirrored,
    points,
    star,
)

NAVY = "#10214d"
PEN = 0.04


def eyes(y: float, apart: float = 0.13, size: float = 0.075) -> list[Shape]:
    """They look to the side, for whoever may be coming."""
    return [
        shape
        for x in (-apart, apart)
        for shape in (Disc(x, y, size, WHITE), Disc(x + 0.3 * size, y, 0.5 * size, INK))
    ]


def masked(colour: str) -> list[Shape]:
    mask = Polygon(mirrored(0, -0.2, 0.17, -0.24, 0.35, -0.2, 0.31, -0.04, 0.14, 0, 0, -0.06), INK)
    return [Disc(0, -0.11, 0.31, colour, INK, PEN), mask, *eyes(-0.12)]


def bandit(colour: str) -> list[Shape]:
    brim = Box(-0.44, -0.32, 0.88, 0.09, INK, corner=0.045)
    crown = Polygon(mirrored(0, -0.46, 0.17, -0.51, 0.24, -0.3), colour, INK, PEN)
    return [*masked(colour), crown, brim]


def cat(colour: str) -> list[Shape]:
    ear = Polygon(points(0.05, -0.38, 0.33, -0.53, 0.3, -0.2), colour, INK, PEN)
    whiskers = Line(points(0.45, -0.02, 0.2, 0.05, 0.43, 0.11), INK, 0.025)
    nose = Polygon(mirrored(0.05, -0.01, 0, 0.05), RED)
    return [*both_sides(ear), *masked(colour), *both_sides(whiskers), nose]


def rabbit(colour: str) -> list[Shape]:
    ear = Polygon(
        points(0.03, -0.36, 0.13, -0.52, 0.33, -0.55, 0.46, -0.43, 0.44, -0.33, 0.3, -0.41, 0.2, -0.3),
        colour,
        INK,
        PEN,
    )
    return [
        *both_sides(ear),
        *masked(colour),
        Disc(0, 0, 0.04, RED),
        Box(-0.05, 0.04, 0.1, 0.07, WHITE, INK, 0.015),
    ]


def bear(colour: str) -> list[Shape]:
    ears = both_sides(Disc(0.27, -0.37, 0.14, colour, INK, PEN), Disc(0.28, -0.38, 0.06, INK))
    return [*ears, *masked(colour), Disc(0, 0.03, 0.05, INK)]


def robot(colour: str) -> list[Shape]:
    return [
        Line(points(0, -0.36, 0, -0.48), INK, 0.05),
        Disc(0, -0.48, 0.06, RED, INK, 0.03),
        Box(-0.41, -0.2, 0.82, 0.18, INK, corner=0.04),
        Box(-0.32, -0.37, 0.64, 0.54, colour, INK, PEN, 0.06),
        Box(-0.32, -0.23, 0.64, 0.22, INK),
        *eyes(-0.12),
    ]


def frog(colour: str) -> list[Shape]:
    return [
        Box(-0.4, -0.29, 0.8, 0.47, colour, INK, PEN, 0.23),
        *both_sides(Disc(0.19, -0.31, 0.17, INK)),
        Box(-0.2, -0.35, 0.4, 0.14, INK),
        *eyes(-0.31, 0.19, 0.1),
        Line(points(-0.25, -0.06, -0.12, 0.01, 0.12, 0.01, 0.25, -0.06), INK, 0.035),
    ]


CAP: list[Shape] = [
    Polygon(mirrored(0, -0.53, 0.36, -0.42, 0.26, -0.25), NAVY, WHITE, 0.035),
    Box(-0.3, -0.28, 0.6, 0.08, INK, corner=0.04),
    star(0, -0.385, 0.11, GOLD),
]


def constable() -> list[Shape]:
    moustache = Polygon(mirrored(0, -0.04, 0.1, -0.04, 0.18, 0.05, 0, 0.02), "#5a3a22")
    return [
        Disc(0, -0.1, 0.25, "#f2c79e", INK, PEN),
        *both_sides(Disc(0.1, -0.12, 0.038, INK)),
        moustache,
    ]


def dog() -> list[Shape]:
    return [
        Disc(0, -0.1, 0.25, "#e0b070", INK, PEN),
        *both_sides(
            Box(0.22, -0.27, 0.18, 0.38, "#6b4226", INK, 0.03, 0.09), Disc(0.1, -0.13, 0.038, INK)
        ),
        Disc(0, 0.02, 0.11, WHITE),
        Disc(0, -0.02, 0.055, INK),
    ]


def owl() -> list[Shape]:
    return [
        Box(-0.33, -0.3, 0.66, 0.45, "#a8794e", INK, PEN, 0.2),
        *both_sides(Disc(0.14, -0.08, 0.125, WHITE, INK, 0.02), Disc(0.13, -0.08, 0.055, INK)),
        Polygon(mirrored(0.06, 0, 0, 0.13), GOLD, INK, 0.02),
    ]


# A thief who has picked none wears the one with the seat's number, so no two look alike.
THIEVES: dict[str, Callable[[str], list[Shape]]] = {
    head.__name__: head for head in (bandit, cat, rabbit, bear, robot, frog)
}
POLICE: dict[str, Callable[[], list[Shape]]] = {head.__name__: head for head in (constable, dog, owl)}


def choices(player: str) -> Iterable[str]:
    """The figures that this player can pick from. Their names are in text/*/figure.toml."""
    return (POLICE if player == "police" else THIEVES).keys()
