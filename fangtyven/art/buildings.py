"""The buildings, drawn around (0, 0). Each has its own picture, so colour is never the only sign."""

from fangtyven.art.shapes import (
    INK,
    WHITE,
    Box,
    Disc,
    Line,
    Polygon,
    Shape,
    Text,
    mirrored,
    points,
    star,
)

RED = "#d3242a"
GOLD = "#ffd23f"
BLUE = "#1d4fb8"

TRAIN: list[Shape] = [
    Polygon(
        points(-0.36, 0.17, -0.36, -0.28, -0.06, -0.28, -0.06, -0.08, 0.14, -0.08, 0.11, -0.3)
        + points(0.29, -0.3, 0.26, -0.08, 0.33, -0.05, 0.33, 0.07, 0.41, 0.17),
        WHITE,
    ),
    Box(-0.29, -0.21, 0.16, 0.14, RED),
    *(Disc(x, 0.22, 0.105, WHITE, RED) for x in (-0.22, 0.01, 0.24)),
]
BOAT: list[Shape] = [
    Polygon(mirrored(0.4, 0.1, 0.24, 0.33), WHITE),
    Polygon(points(0.02, -0.39, 0.32, 0.04, 0.02, 0.04), WHITE),
    Polygon(points(-0.04, -0.27, -0.04, 0.04, -0.28, 0.04), WHITE),
]
PLANE: list[Shape] = [
    Polygon(
        mirrored(
            *(0, -0.41, 0.06, -0.32, 0.06, -0.12, 0.4, 0.08, 0.4, 0.17, 0.06, 0.07),
            *(0.05, 0.25, 0.17, 0.33, 0.17, 0.39, 0, 0.35),
        ),
        WHITE,
    )
]
BANK: list[Shape] = [
    *(Box(x - 0.05, -0.2, 0.1, 0.3, WHITE) for x in (-0.28, -0.095, 0.095, 0.28)),
    Box(-0.39, 0.07, 0.78, 0.07, WHITE),
    Polygon(mirrored(0, -0.46, 0.42, -0.25, 0.42, -0.19), GOLD, INK, 0.03),
    Disc(0, -0.31, 0.06, WHITE, INK, 0.025),
    *(Disc(x, 0.3, 0.11, GOLD, INK, 0.025) for x in (-0.2, 0.2, 0)),
]
POST_OFFICE: list[Shape] = [
    Box(-0.33, -0.36, 0.66, 0.43, WHITE, INK, corner=0.04),
    Line(points(-0.31, -0.34, 0, -0.11, 0.31, -0.34)),
    Disc(0, -0.11, 0.06, RED),
]
AGENCY: list[Shape] = [
    Box(-0.13, -0.3, 0.26, 0.2, "", WHITE, 0.07, 0.05),
    Box(-0.37, -0.16, 0.74, 0.49, WHITE, corner=0.07),
    *(Box(x, -0.16, 0.05, 0.49, "#0a8fb5") for x in (-0.26, 0.21)),
    star(0, 0.085, 0.16, "#f29a1f", 8, 0.62),
]
LIGHTNING = points(0.16, -0.4, -0.26, 0.07, -0.03, 0.07, -0.14, 0.41, 0.27, -0.1, 0.03, -0.1)
TELEGRAPH: list[Shape] = [Polygon(LIGHTNING, WHITE)]
HIDEOUT: list[Shape] = [  # a crooked shed by night, with somebody in it
    Disc(0.31, -0.32, 0.09, "#fff3b8"),
    Polygon(points(-0.31, 0.4, -0.34, -0.08, -0.05, -0.34, 0.33, -0.03, 0.31, 0.4), "#d2a56b"),
    Line(points(-0.41, -0.04, -0.05, -0.37, 0.41, 0.01), "#f3dcb4", 0.08),
    Box(-0.24, -0.03, 0.48, 0.25, INK, corner=0.08),
    *(
        shape
        for x in (-0.1, 0.1)
        for shape in (Disc(x, 0.095, 0.08, WHITE), Disc(x + 0.03, 0.1, 0.04, INK))
    ),
    Line(points(-0.24, 0.34, 0.24, 0.29), "#7a5230", 0.05),
]
STATION: list[Shape] = [
    Box(-0.1, -0.44, 0.2, 0.16, "#9fd4ff", corner=0.07),
    Box(-0.38, -0.32, 0.76, 0.72, WHITE, corner=0.05),
    Polygon(mirrored(0, -0.27, 0.29, -0.19, 0.26, 0.16, 0, 0.36), BLUE),
    star(0, 0.02, 0.22, GOLD),
]
LOOKS: dict[str, tuple[str, list[Shape]]] = {
    "station": (BLUE, STATION),
    "hideout": ("#33263f", HIDEOUT),
    "bank": ("#14633a", BANK),
    "post office": ("#ff9a3c", POST_OFFICE),
    "agency": ("#0a8fb5", AGENCY),
    "telegraph": ("#7a3fb0", TELEGRAPH),
    "train": (RED, TRAIN),
    "boat": (RED, BOAT),
    "plane": (RED, PLANE),
}


def building(place: str) -> list[Shape]:
    colour, picture = LOOKS[place]
    return [Box(-0.48, -0.48, 0.96, 0.96, colour, INK, corner=0.13), *picture]


def digits(kroner: int) -> str:
    """A sum that reads the same in every language."""
    return f"{kroner:,}".replace(",", "\N{NARROW NO-BREAK SPACE}")


def sum_sign(kroner: int | None, colour: str = WHITE) -> list[Shape]:
    text = "?" if kroner is None else digits(kroner)
    size = min(0.36, 2.0 / len(text))
    return [Box(-0.55, 0.13, 1.1, 0.37, colour, INK, 0.03, 0.1), Text(text, 0, 0.315, size)]


def flag() -> list[Shape]:
    return [
        Line(points(-0.37, 0.1, -0.37, -0.45), INK, 0.05),
        Polygon(points(-0.37, -0.45, 0.1, -0.29, -0.37, -0.12), WHITE, INK),
    ]
