"""A quick reckoning of where a piece can land, for weighing many moves. `danger.py` is the exact one.

A net is one long whole number, with a byte for each square and a bit for each side of the die, so
`|` lays two nets on top of each other, and a shift takes one step from every square at once. It
knows that a route cannot turn back, but not that it cannot cross itself, so it may hold too much.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

from fangtyven.bots.danger import SIDES
from fangtyven.bots.distance import squares
from fangtyven.bots.terms import Terms, terms_of
from fangtyven.engine import movement
from fangtyven.model.board import EXITS, Board, coordinates
from fangtyven.model.state import Ride, State, Thief
from fangtyven.rules import police, setting_up, trams, walking

ANY_ROLL = (1 << SIDES) - 1


@lru_cache(maxsize=32)
def numbers(board: Board) -> dict[str, int]:
    """Which byte is each square's. A spare one ends each row."""
    spots = {square: coordinates(square) for square in board.places}
    return {square: x + y * (board.width + 1) for square, (x, y) in spots.items()}


def together(nets: Iterable[int]) -> int:
    return reduce(or_, nets, 0)


def marks(board: Board, marked: Iterable[str]) -> int:
    """The lowest bit of each of these squares."""
    number = numbers(board)
    return together([1 << 8 * number[square] for square in marked])


def spread(board: Board, net: int) -> bytes:
    """For each square, by its number, the rolls that land there."""
    return net.to_bytes((board.width + 1) * board.height, "little")


@lru_cache(maxsize=128)
def layout(ground: movement.Ground) -> tuple[list[int], int, int, int]:
    """The squares with a way west, east, south and north; and those to pass, to end on, to hide in."""
    board, number = ground.board, numbers(ground.board)
    ways = [
        marks(
            board,
            [s for s, doors in board.neighbours.items() if number[s] + step in map(number.get, doors)],
        )
        for step in (-1, 1, -board.width - 1, board.width + 1)
    ]
    banned = (~marks(board, bans) for bans in (ground.no_passing, ground.closed))
    return ways, next(banned), next(banned), marks(board, ground.any_roll)


@lru_cache(maxsize=20_000)
def net_of(
    ground: movement.Ground, start: str, steps: tuple[int, ...], behind: str, blockers: int
) -> int:
    """`steps` has the length of the move for each side of the die."""
    board, row = ground.board, 8 * (ground.board.width + 1)
    (to_west, to_east, to_south, to_north), passable, ends, hideouts = layout(ground)
    west = east = south = north = marks(board, [start])
    ends &= ~west
    passable &= ~west & ~blockers
    allowed, hidden, landings = ~marks(board, [behind] if behind else []), 0, [0]
    for _ in range(max(steps)):
        across, along = west | east, south | north
        west, east = (
            ((west | along) & to_west) >> 8 & allowed,
            ((east | along) & to_east) << 8 & allowed,
        )
        south, north = (
            ((south | across) & to_south) >> row & allowed,
            ((north | across) & to_north) << row & allowed,
        )
        here, allowed = west | east | south | north, -1
        hidden |= here & hideouts
        landings.append((here | hidden) & ends)
        west, east, south, north = west & passable, east & passable, south & passable, north & passable
    return together([landings[length] << side for side, length in enumerate(steps)])


def thiefs_net(board: Board, ticket: str, start: str, blockers: int = 0) -> int:
    return net_of(movement.ground_for(board, "thief", ticket), start, (*walking.PIPS,), "", blockers)


@lru_cache(maxsize=20_000)
def police_net(terms: Terms, by_car: bool, start: str, behind: str) -> int:
    if by_car:
        return net_of(
            movement.ground_for(terms.board, "car"), start, (*terms.car_steps.values(),), behind, 0
        )
    ground = movement.ground_for(terms.board, "officer")
    for agency in squares(terms.board, "agency"):  # as it is with a thief inside
        ground = movement.opened(ground, agency)
    return net_of(ground, start, (*walking.PIPS,), "", 0)


@lru_cache(maxsize=4096)
def landings(board: Board, ticket: str, start: str) -> list[list[str]]:
    """Where each side of the die can take a thief in an empty town."""
    rolls = spread(board, thiefs_net(board, ticket, start))
    near = [(square, rolls[number]) for square, number in numbers(board).items() if rolls[number]]
    return [[square for square, bits in near if bits >> side & 1] for side in range(SIDES)]


def free_nets(state: State) -> dict[str, int]:
    """The net of each police piece that is free to move."""
    return {
        name: police_net(terms_of(state), name == "car", square, police.behind(state, name))
        for name, square in police.pieces_to_choose_from(state)
    }


@lru_cache(maxsize=1024)
def tram_net(board: Board, ride: Ride) -> int:
    return marks(board, trams.destinations(ride)) * ANY_ROLL


@lru_cache(maxsize=32)
def ways_out(board: Board) -> dict[str, list[str]]:
    """The squares that the police must hold to surround a thief, wherever that can be done."""
    empty, thief = setting_up.new_game(board, 1), Thief("thief1")
    return {
        square: movement.ways_out(empty, thief._replace(square=square))
        for square, place in board.places.items()
        if place not in EXITS and not trams.shelters(board, square)
    }


@lru_cache(maxsize=32)
def caught_from(board: Board) -> dict[str, tuple[str, ...]]:
    """Where one landing catches a thief on each square: there, at its only door, or by telegram."""
    doors = {square: ways for square, ways in ways_out(board).items() if len(ways) == 1}
    return {
        square: squares(board, "telegraph") if place in EXITS else (square, *doors.get(square, ()))
        for square, place in board.places.items()
    }


class Cordon:
    """Where the police stand, and where they can land in their next turn."""

    def __init__(self, board: Board, standing: Iterable[str], net: int) -> None:
        self.squares, self.net = frozenset(standing), spread(board, net)
        self.marks, self.number = marks(board, self.squares), numbers(board)
        self.ways_out, self.caught_from = ways_out(board), caught_from(board)

    def danger(self, square: str) -> float:
        """About the chance of arrest here."""
        rolls, ways = 0, self.ways_out.get(square, ())
        for spot in self.caught_from[square]:
            rolls |= self.net[self.number[spot]]
        if not self.squares.isdisjoint(ways):
            gaps = [way for way in ways if way not in self.squares]
            if len(gaps) <= 1:
                rolls |= self.net[self.number[gaps[0]]] if gaps else ANY_ROLL
        return rolls.bit_count() / SIDES
