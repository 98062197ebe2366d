"""What fills the squares that nobody can enter. It is pale, so that the others stand out."""

from fangtyven.art.shapes import Box, Disc, Line, Polygon, Shape, both_sides, mirrored, points, put

ROOFS = ("#cf8f7a", "#9aa5b5", "#c9a678", "#bd8583")
WALLS = ("#f6efdc", "#f3dfae", "#ecd3c6", "#dde6e6", "#f6efdc")
GLASS, WOOD, SHADOW = "#a5c3d4", "#ad9273", "#a3c48b"


def cottage(wall: str, roof: str) -> list[Shape]:
    return [
        Box(-0.34, 0.26, 0.74, 0.12, SHADOW, corner=0.06),
        Box(0.13, -0.33, 0.1, 0.2, WOOD),
        Box(-0.3, -0.04, 0.6, 0.36, wall),
        Polygon(mirrored(0, -0.33, 0.36, -0.03), roof, roof),
        Box(-0.21, 0.06, 0.15, 0.13, GLASS),
        Box(0.05, 0.08, 0.15, 0.24, WOOD),
    ]


def farmhouse(wall: str, roof: str) -> list[Shape]:
    """Half-timbered, as in a Danish market town."""
    return [
        Box(-0.38, 0.24, 0.82, 0.12, SHADOW, corner=0.06),
        Box(-0.35, -0.02, 0.7, 0.32, wall),
        Line(points(-0.12, 0, -0.12, 0.29, 0.12, 0, 0.12, 0.29), WOOD, 0.03),
        *both_sides(Box(0.18, 0.07, 0.11, 0.11, GLASS)),
        Polygon(mirrored(0.24, -0.26, 0.39, -0.01), roof, roof),
    ]


def town_house(wall: str, roof: str) -> list[Shape]:
    gable = mirrored(0.08, -0.42, 0.08, -0.33, 0.17, -0.33, 0.17, -0.24, 0.26, -0.24, 0.26, -0.14)
    return [
        Box(-0.3, 0.29, 0.66, 0.12, SHADOW, corner=0.06),
        Box(-0.26, -0.15, 0.52, 0.51, wall),
        Polygon(gable, roof),
        *both_sides(Box(0.06, -0.07, 0.12, 0.14, GLASS)),
        Box(-0.07, 0.15, 0.14, 0.21, WOOD),
    ]


TREE: list[Shape] = [
    Box(-0.04, 0.1, 0.08, 0.24, WOOD),
    Disc(0, -0.05, 0.24, "#82b36e"),
    Disc(-0.06, -0.11, 0.13, "#98c582"),
]
FIR: list[Shape] = [
    Box(-0.04, 0.2, 0.08, 0.15, WOOD),
    Polygon(mirrored(0, -0.38, 0.16, -0.08, 0.08, -0.08, 0.24, 0.22), "#72a777"),
]
POND: list[Shape] = [
    Box(-0.38, -0.24, 0.76, 0.52, "#a9d3e6", "#e4efd2", 0.05, 0.26),
    Polygon(points(-0.17, -0.02, 0.12, 0, 0.07, 0.12, -0.1, 0.12), "#fffdf5", "#fffdf5"),
    Disc(0.09, -0.06, 0.065, "#fffdf5"),
    Polygon(points(0.14, -0.09, 0.23, -0.05, 0.14, -0.02), "#f0b060"),
]
FLOWERS: list[Shape] = [
    *put(TREE, (0.14, -0.08), 0.95),
    *(Disc(x, y, 0.05, "#fffdf5") for x, y in points(-0.3, 0.05, -0.2, 0.28, -0.06, 0.2)),
]
GREENS = (
    [*put(TREE, (-0.17, -0.1), 0.9), *put(TREE, (0.18, 0.1), 0.85)],
    [*put(FIR, (0.17, -0.08), 0.9), *put(FIR, (-0.16, 0.08))],
    FLOWERS,
)


def scenery(choice: int) -> list[Shape]:
    """Any number gives a house or a bit of park, and always the same."""
    choice, kind = divmod(choice, 21)
    if kind == 20:
        return POND
    if kind < 7:
        return GREENS[kind % 3]
    house = (cottage, farmhouse, town_house)[kind % 3]
    return house(WALLS[choice % len(WALLS)], ROOFS[choice % len(ROOFS)])
