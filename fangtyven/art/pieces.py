"""The pieces: round thieves in masks, officers in caps, and a car that shows where it is heading."""

from collections import defaultdict

from fangtyven.art.buildings import BLUE, GOLD, RED, sum_sign
from fangtyven.art.shapes import (
    INK,
    WHITE,
    Box,
    Disc,
    Line,
    Point,
    Polygon,
    Shape,
    Text,
    centre,
    mirrored,
    points,
    put,
    turned,
)
from fangtyven.engine.samples import hauls
from fangtyven.model.state import SEATS, State
from fangtyven.rules.arrest import catchable

THIEF_COLOURS = ("#ff8a7a", "#7ddc7a", "#ffd95a", "#f5a3f0", "#7fe0e8")
HOUSE_SIGN = "#ecd9ff"


def colour_of(player: str) -> str:
    return THIEF_COLOURS[SEATS[player]] if player in SEATS else BLUE


def thief(name: str) -> list[Shape]:
    return [
        Disc(0, 0, 0.44, colour_of(name), INK, 0.06),
        Polygon(mirrored(0.3, -0.33, 0.44, -0.1, 0.1, -0.06, 0, -0.11), INK),
        Disc(-0.16, -0.2, 0.07, WHITE),
        Disc(0.16, -0.2, 0.07, WHITE),
        Text(name[-1], 0, 0.17, 0.48),
    ]


def officer(sign: str) -> list[Shape]:
    return [
        Polygon(mirrored(0.33, -0.2, 0.36, 0.22, 0, 0.48), BLUE, WHITE, 0.06),
        Polygon(mirrored(0, -0.49, 0.43, -0.35, 0.33, -0.15), "#10214d", WHITE, 0.05),
        Disc(0, -0.32, 0.08, GOLD),
        Text(sign, 0, 0.11, 0.48 if len(sign) == 1 else 0.4, WHITE),
    ]


def car(heading: Point | None) -> list[Shape]:
    """The car from above. With no heading yet, it has no arrow in front."""

    def part(fill: str, *half: float, stroke: str = "") -> Polygon:
        outline = [(y, x) for x, y in mirrored(*half)]
        return Polygon(turned(outline, heading or (1, 0)), fill, stroke)

    shapes: list[Shape] = [
        part(INK, 0.32, -0.34, 0.32, -0.16),
        part(INK, 0.32, 0.1, 0.32, 0.28),
        part(WHITE, 0.2, -0.46, 0.26, -0.4, 0.26, 0.3, 0.15, 0.42, stroke=INK),
        part(BLUE, 0.16, -0.33, 0.2, -0.22, 0.2, 0.1, 0.15, 0.22),
        part(WHITE, 0.2, -0.22, 0.2, 0.07),
        part(RED, 0.17, -0.13, 0.17, -0.02),
    ]
    if heading:
        shapes.append(part(GOLD, 0.24, 0.42, 0, 0.74, stroke=INK))
    return shapes


def direction(came_from: str, square: str) -> Point:
    (from_x, from_y), (x, y) = centre(came_from), centre(square)
    return x - from_x, y - from_y


ALARM: list[Shape] = [Disc(0.35, 0.3, 0.19, RED, WHITE), Text("!", 0.35, 0.3, 0.33, WHITE)]
BARS: list[Shape] = [
    Box(-0.46, -0.46, 0.92, 0.92, "", INK, 0.08),
    *(Line(points(x, -0.46, x, 0.46), INK, 0.07) for x in (-0.22, 0.22)),
]


def token(name: str) -> list[Shape]:
    """A piece or a player, apart from any game."""
    if name == "car":
        return car(None)
    return thief(name) if name in SEATS else officer("P" if name == "police" else name[-1])


def piece(state: State, name: str) -> list[Shape]:
    """A piece as it looks in this position."""
    if name == "car" and state.car_from:
        return car(direction(state.car_from, state.square_of("car")))
    if name not in SEATS:
        return token(name)
    who = state.thief(name)
    return thief(name) + (BARS if who.status == "in jail" else ALARM if catchable(who) else [])


def house_signs(state: State) -> list[Shape]:
    """Under a house rule for the haul, new signs cover the town's own, and say what a robbery gives."""
    sums = hauls(state.rules, state.board) if state.rules.haul else {}
    return [shape for at, haul in sums.items() for shape in put(sum_sign(haul, HOUSE_SIGN), centre(at))]


def pieces(state: State, without: str = "") -> list[Shape]:
    """Every piece on its square. Pieces that share a square are drawn smaller."""
    crowds = defaultdict(list)
    for name in state.pieces:
        if name != without and (square := state.square_of(name)):
            crowds[square].append(name)
    shapes = house_signs(state)
    for square, names in crowds.items():
        officers = [name for name in names if name.startswith("officer")]
        if len(officers) > 1:  # a full station would be a blur, so one officer stands for all
            crowd = [piece(state, name) for name in names if name not in officers]
            crowd.insert(0, officer(f"\N{MULTIPLICATION SIGN}{len(officers)}"))
        else:
            crowd = [piece(state, name) for name in names]
        shapes += put(huddle(crowd, indoors=state.board.places[square] != "street"), centre(square))
    return shapes


def huddle(crowd: list[list[Shape]], indoors: bool) -> list[Shape]:
    if len(crowd) == 1:
        return put(crowd[0], (0, -0.08), 0.86) if indoors else crowd[0]
    across = 2 if len(crowd) <= 4 else 3
    rows = -(-len(crowd) // across)
    shapes = []
    for number, member in enumerate(crowd):
        row, column = divmod(number, across)
        at = (column - (across - 1) / 2) * 0.56, (row - (rows - 1) / 2) * 0.56
        shapes += put(member, at, 0.68)
    return shapes


def die(pips: int) -> list[Shape]:
    pairs = [(0.24, -0.24), (0.24, 0.24), (0.24, 0.0)][: pips // 2]
    spots = [*pairs, *((-x, -y) for x, y in pairs), *[(0.0, 0.0)] * (pips % 2)]
    return [Box(-0.47, -0.47, 0.94, 0.94, WHITE, INK, 0.07), *(Disc(x, y, 0.09, INK) for x, y in spots)]
