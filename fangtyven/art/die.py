"""The die on the board. It lies on the roofs near the player, where it hides no street."""

from functools import lru_cache
from math import dist
from typing import NamedTuple

from fangtyven.art import pieces
from fangtyven.art.buildings import GOLD
from fangtyven.art.shapes import INK, Box, Point, Shape, Text, centre, put
from fangtyven.model.board import Board
from fangtyven.model.state import State

DETOUR = 2.5  # squares further away that it goes, for room to be large


class Spot(NamedTuple):
    at: Point
    size: float

    def covers(self, point: Point) -> bool:
        return all(abs(a - b) <= 0.6 * self.size for a, b in zip(point, self.at, strict=True))

    def showing(self, pips: int) -> list[Shape]:
        return put(pieces.die(pips), self.at, self.size)

    def waiting(self) -> list[Shape]:
        """Lit like the squares that can be chosen, with pips round a question mark."""
        halo = Box(-0.56, -0.56, 1.12, 1.12, GOLD, INK, 0.04, 0.24)
        return put([halo, *pieces.die(4, 0.29), Text("?", 0, 0, 0.6)], self.at, self.size)


def spot(state: State) -> Spot:
    piece = "car" if state.player == "police" else state.player
    return spot_near(state.board, state.square_of(piece) or state.board.station)


@lru_cache(maxsize=1024)
def spot_near(board: Board, square: str) -> Spot:
    here = centre(square)
    return min(spots(board), key=lambda spot: dist(spot.at, here) + DETOUR * (spot.size < 1))


@lru_cache(maxsize=32)
def spots(board: Board) -> list[Spot]:
    """On one house or on a block of four; in a town with no houses, on its corner."""
    houses = dict.fromkeys(map(centre, board.squares("houses")))
    blocks = [
        Spot((x + 0.5, y + 0.5), 1.5)
        for x, y in houses
        if all(near in houses for near in ((x + 1, y), (x, y + 1), (x + 1, y + 1)))
    ]
    return [*blocks, *(Spot(at, 0.9) for at in houses)] or [Spot((-0.15, 0.15), 0.8)]
