"""The pieces: thieves in masks and stripes, officers in caps, and a car that shows its heading."""

from collections import defaultdict
from collections.abc import Container, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from fangtyven.art.buildings import BLUE, GOLD, RED, sum_sign
from fangtyven.art.figures import CAP, NAVY, POLICE, THIEVES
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
    both_sides,
    centre,
    mirrored,
    points,
    put,
    turned,
)
from fangtyven.engine.samples import hauls
from fangtyven.model.state import SEATS, State, owner
from fangtyven.rules.arrest import catchable

THIEF_COLOURS = ("#ff8a7a", "#7ddc7a", "#ffd95a", "#f5a3f0", "#7fe0e8")
HOUSE_SIGN = "#ecd9ff"
OUTDOORS, INDOORS = 1.2, 0.9  # a piece stands out from its square, but leaves a building to be seen

Figures = Mapping[str, str]  # what the players wear: {"thief1": "cat", "police": "owl"}
PLAIN: Figures = MappingProxyType({})


def colour_of(player: str) -> str:
    return THIEF_COLOURS[SEATS[player]] if player in SEATS else BLUE


def thief(name: str, figure: str = "") -> list[Shape]:
    head = THIEVES.get(figure) or list(THIEVES.values())[SEATS[name]]
    return [
        Disc(0, 0, 0.47, WHITE),
        Box(-0.35, 0.1, 0.7, 0.38, WHITE, INK, 0.04, 0.12),
        *(Box(-0.35, y, 0.7, 0.07, INK) for y in (0.2, 0.34)),
        *head(colour_of(name)),
        Disc(0, 0.3, 0.2, colour_of(name), INK, 0.035),
        Text(name[-1], 0, 0.3, 0.37),
    ]


def officer(sign: str, figure: str = "") -> list[Shape]:
    return [
        Box(-0.36, 0.06, 0.72, 0.43, BLUE, WHITE, 0.05, 0.14),
        *POLICE.get(figure, POLICE["constable"])(),
        *CAP,
        Text(sign, 0, 0.315, 0.37, WHITE),
    ]


def car(heading: Point | None) -> list[Shape]:
    """The car from above. With no heading yet, it has no arrow in front."""

    def part(fill: str, *half: float, stroke: str = "") -> Polygon:
        outline = [(y, x) for x, y in mirrored(*half)]
        return Polygon(turned(outline, heading or (1, 0)), fill, stroke)

    shapes: list[Shape] = [
        part(INK, 0.34, -0.34, 0.34, -0.16),
        part(INK, 0.34, 0.1, 0.34, 0.28),
        part(BLUE, 0.21, -0.46, 0.28, -0.39, 0.28, 0.31, 0.17, 0.43, stroke=INK),
        part("#bfe3ff", 0.16, -0.35, 0.21, -0.24, 0.21, 0.08, 0.19, 0.2, 0, 0.24, stroke=NAVY),
        part(WHITE, 0.21, -0.24, 0.21, 0.08, stroke=NAVY),
        part(RED, 0.16, -0.14, 0.16, -0.02),
        *(
            Disc(*lamp, 0.05, GOLD)
            for lamp in turned(points(0.35, -0.15, 0.35, 0.15), heading or (1, 0))
        ),
    ]
    if heading:
        shapes.append(part(GOLD, 0.2, 0.46, 0, 0.7, stroke=INK))
    return shapes


def direction(came_from: str, square: str) -> Point:
    (from_x, from_y), (x, y) = centre(came_from), centre(square)
    return x - from_x, y - from_y


ALARM: list[Shape] = [Disc(0.35, 0.3, 0.19, RED, WHITE), Text("!", 0.35, 0.3, 0.33, WHITE)]
BARS: list[Shape] = [
    shape
    for pen in ((INK, 0.08), (WHITE, 0.035))
    for shape in (
        *both_sides(Line(points(0.25, -0.48, 0.25, 0.48), *pen)),
        Box(-0.48, -0.48, 0.96, 0.96, "", *pen),
    )
]


def token(name: str, figure: str = "") -> list[Shape]:
    """A piece or a player, apart from any game."""
    if name == "car":
        return car(None)
    if name in SEATS:
        return thief(name, figure)
    return officer("P" if name == "police" else name[-1], figure)


def piece(state: State, name: str, figures: Figures = PLAIN) -> tuple[Shape, ...]:
    """A piece as it looks in this position."""
    if name == "car" and state.car_from:
        return tuple(car(direction(state.car_from, state.square_of("car"))))
    jailed = name in SEATS and state.thief(name).status == "in jail"
    hunted = name in SEATS and catchable(state.thief(name))
    return dressed(name, figures.get(owner(name), ""), jailed, hunted)


@lru_cache(maxsize=256)
def dressed(name: str, figure: str, jailed: bool, hunted: bool) -> tuple[Shape, ...]:
    return (*token(name, figure), *(BARS if jailed else ALARM if hunted else []))


def house_signs(state: State) -> list[Shape]:
    """Under a house rule for the haul, new signs cover the town's own, and say what a robbery gives."""
    sums = hauls(state.rules, state.board) if state.rules.haul else {}
    return [shape for at, haul in sums.items() for shape in put(sum_sign(haul, HOUSE_SIGN), centre(at))]


class Placed(NamedTuple):
    look: tuple[Shape, ...]
    at: Point
    size: float


def placed(state: State, figures: Figures = PLAIN, without: Container[str] = ()) -> list[Placed]:
    """Every piece on its square, from the back. Pieces that share a square are smaller."""
    crowds = defaultdict(list)
    for name in state.pieces:
        if name not in without and (square := state.square_of(name)):
            crowds[square].append(name)
    found = []
    for square, names in crowds.items():
        officers = [name for name in names if name.startswith("officer")]
        if len(officers) > 1:  # a full station would be a blur, so one officer stands for all
            crowd = [piece(state, name, figures) for name in names if name not in officers]
            sign = f"\N{MULTIPLICATION SIGN}{len(officers)}"
            crowd.insert(0, tuple(officer(sign, figures.get("police", ""))))
        else:
            crowd = [piece(state, name, figures) for name in names]
        found += huddle(crowd, centre(square), indoors=state.board.places[square] != "street")
    return sorted(found, key=lambda one: one.at[1])


def huddle(crowd: list[tuple[Shape, ...]], middle: Point, indoors: bool) -> list[Placed]:
    x, y = middle
    if len(crowd) == 1:
        return [
            Placed(crowd[0], (x, y - 0.15), INDOORS) if indoors else Placed(crowd[0], middle, OUTDOORS)
        ]
    across = 2 if len(crowd) <= 4 else 3
    rows = -(-len(crowd) // across)
    found = []
    for number, member in enumerate(crowd):
        row, column = divmod(number, across)
        at = x + (column - (across - 1) / 2) * 0.66, y + (row - (rows - 1) / 2) * 0.66
        found.append(Placed(member, at, 0.82))
    return found


def pieces(state: State, figures: Figures = PLAIN) -> list[Shape]:
    return house_signs(state) + [shape for one in placed(state, figures) for shape in in_place(one)]


@lru_cache(maxsize=128)
def in_place(one: Placed) -> list[Shape]:
    return put(*one)


def die(pips: int, out: float = 0.24) -> list[Shape]:
    """`out` is how far from the middle the pips are."""
    pairs = [(out, -out), (out, out), (out, 0.0)][: pips // 2]
    spots = [*pairs, *((-x, -y) for x, y in pairs), *[(0.0, 0.0)] * (pips % 2)]
    face = Box(-0.47, -0.47, 0.94, 0.94, WHITE, INK, 0.06, 0.17)
    return [face, *(Disc(x, y, 0.09, INK) for x, y in spots)]
