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
    put,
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
    Polygon(mirrored(0, -0.43, 0.38, -0.24), GOLD),
    *(Box(x - 0.045, -0.21, 0.09, 0.25, GOLD) for x in (-0.26, -0.087, 0.087, 0.26)),
    Box(-0.38, 0.04, 0.76, 0.06, GOLD),
]
POST_OFFICE: list[Shape] = [
    Box(-0.31, -0.36, 0.62, 0.41, WHITE, INK),
    Line(points(-0.31, -0.36, 0, -0.11, 0.31, -0.36)),
]
AGENCY: list[Shape] = [
    Box(-0.13, -0.3, 0.26, 0.2, "", WHITE, 0.07),
    Box(-0.35, -0.15, 0.7, 0.47, WHITE),
    *(Box(x, -0.15, 0.06, 0.47, "#0a8fb5") for x in (-0.22, 0.16)),
]
LIGHTNING = points(0.16, -0.4, -0.26, 0.07, -0.03, 0.07, -0.14, 0.41, 0.27, -0.1, 0.03, -0.1)
TELEGRAPH: list[Shape] = [Polygon(LIGHTNING, WHITE)]
HIDEOUT: list[Shape] = [
    Polygon(mirrored(0, -0.41, 0.43, -0.04, 0.31, -0.04, 0.31, 0.37), "#c79a62"),
    Box(-0.23, 0, 0.46, 0.22, INK),
    *(Disc(x, 0.11, 0.065, WHITE) for x in (-0.1, 0.1)),
]
LOOKS: dict[str, tuple[str, list[Shape]]] = {
    "station": (BLUE, [star(0, 0.03, 0.4, GOLD)]),
    "hideout": ("#4a3426", HIDEOUT),
    "bank": ("#14633a", BANK),
    "post office": ("#ff9a3c", POST_OFFICE),
    "agency": ("#0a8fb5", AGENCY),
    "telegraph": ("#7a3fb0", TELEGRAPH),
    "train": (RED, TRAIN),
    "boat": (RED, BOAT),
    "plane": (RED, PLANE),
}
ROOFS = ("#cf9a86", "#a9b0ba", "#c8ad8a", "#c08f8a")


def building(place: str) -> list[Shape]:
    colour, picture = LOOKS[place]
    return [Box(-0.48, -0.48, 0.96, 0.96, colour, INK), *picture]


def digits(kroner: int) -> str:
    """A sum that reads the same in every language."""
    return f"{kroner:,}".replace(",", "\N{NARROW NO-BREAK SPACE}")


def sum_sign(kroner: int | None, colour: str = WHITE) -> list[Shape]:
    text = "?" if kroner is None else digits(kroner)
    size = min(0.36, 2.0 / len(text))
    return [Box(-0.55, 0.13, 1.1, 0.37, colour, INK, 0.03), Text(text, 0, 0.315, size)]


def scenery(choice: int) -> list[Shape]:
    """A house or some trees. They are pale, so that the squares that matter stand out."""
    if choice % 5 == 0:
        tree: list[Shape] = [Box(-0.04, 0.1, 0.08, 0.22, "#a58a6b"), Disc(0, -0.05, 0.23, "#8fbb79")]
        return [*put(tree, (-0.17, -0.1), 0.9), *put(tree, (0.18, 0.1), 0.8)]
    roof = mirrored(0.2 if choice % 3 else 0, -0.33, 0.38, -0.03)
    return [
        Box(-0.3, -0.04, 0.6, 0.37, "#efe8d6"),
        Polygon(roof, ROOFS[choice % len(ROOFS)]),
        Box(-0.21, 0.06, 0.14, 0.13, "#b1c8d4"),
        Box(0.05, 0.08, 0.15, 0.25, "#bba88f"),
    ]


def flag() -> list[Shape]:
    return [
        Line(points(-0.37, 0.1, -0.37, -0.45), INK, 0.05),
        Polygon(points(-0.37, -0.45, 0.1, -0.29, -0.37, -0.12), WHITE, INK),
    ]
