"""Where a piece can go. The chapters' bans are gathered here, for legal moves and refusals alike."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from fangtyven.engine import paths
from fangtyven.engine.paths import Route
from fangtyven.model.board import Board
from fangtyven.model.house_rules import PUBLISHED, HouseRuleError, HouseRules
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import State, Thief
from fangtyven.rules import Bans, arrest, escape, police, robbery, thieves, trams, walking

MOST_ROUTES = 500_000  # twelve steps on open ground have 324,932


@dataclass(frozen=True, eq=False)
class Ground:
    """What the town itself allows one kind of piece, wherever the other pieces stand."""

    board: Board
    closed: Bans  # squares where a move may not end
    no_passing: Bans  # squares that a move may not go through
    any_roll: Bans  # squares that need no exact roll

    @cached_property
    def walls(self) -> frozenset[str]:
        """The few squares in `no_passing` that a search can meet: houses have no doors."""
        return frozenset(square for square in self.no_passing if self.board.neighbours[square])


@lru_cache(maxsize=256)
def ground_for(board: Board, role: str, ticket: str = "") -> Ground:
    """The ground for "car", "officer", or a "thief" with this ticket."""
    closed = dict(walking.closed_to_all(board))
    if role == "thief":
        closed |= {**thieves.closed_to_thieves(board), **escape.closed_exits(board, ticket)}
        hideouts = robbery.ends_the_move(board)
        return Ground(board, closed, {**hideouts, **escape.ends_the_move(board), **closed}, hideouts)
    if role == "car":
        closed |= police.closed_to_the_car(board)
    else:
        closed |= {**robbery.closed_to_police(board), **police.closed_to_officers(board)}
    return Ground(board, closed, closed, {})


def ground_of(state: State, piece: str) -> Ground:
    if piece.startswith("thief"):
        return ground_for(state.board, "thief", state.thief(piece).ticket)
    return ground_for(state.board, "car" if piece == "car" else "officer")


def steps_of(piece: str, die: int, rules: HouseRules = PUBLISHED) -> int:
    return rules.ask(police.car_steps, die) if piece == "car" else die


def in_the_way(state: State, piece: str) -> Bans:
    """The pieces that this one may not pass."""
    if piece.startswith("thief"):
        return thieves.in_the_way(state, state.thief(piece))
    return police.in_the_way(state)


def occupied(state: State, piece: str) -> Bans:
    """The pieces that this one may not land on."""
    taken = walking.taken_squares(state)
    if not piece.startswith("thief"):
        taken |= arrest.innocents(state)
        for thief in arrest.on_the_run(state):
            del taken[thief.square]
    return taken


def ground_now(state: State, piece: str) -> Ground:
    """An arrest opens the agency to an officer (3.6)."""
    ground = ground_of(state, piece)
    if piece.startswith("officer"):
        for thief in state.thieves:
            if thief.square in ground.closed and thief in arrest.on_the_run(state):
                return opened(ground, thief.square)
    return ground


@lru_cache(maxsize=64)
def opened(ground: Ground, square: str) -> Ground:
    return replace(
        ground, closed={other: ban for other, ban in ground.closed.items() if other != square}
    )


def closed_now(state: State, piece: str) -> Bans:
    """The buildings where this piece may not end."""
    return ground_now(state, piece).closed


def routes(
    ground: Ground, start: str, steps: int, blocked: Container[str], behind: str = ""
) -> Iterator[Route]:
    """Every route that is as long as the roll allows, and passes none of the blocked squares."""
    found = paths.routes(ground.board, start, steps, blocked, behind, ground.any_roll)
    return found if 0 < steps <= 12 else within_limits(found, steps)


def within_limits(found: Iterator[Route], steps: int) -> Iterator[Route]:
    """Only a house rule makes the car stand still, or go further than twelve steps."""
    if steps:
        yield from islice(found, MOST_ROUTES)
        if next(found, None):
            raise HouseRuleError("house_rule.too_many_ways", name="car_steps", n=steps)


def move_along(piece: str, route: Route) -> Move:
    if piece == "car":
        return read_move(f"drive {route[-1]} from {route[-2]}")
    return read_move(f"walk {piece} {route[-1]}")


class Reach(NamedTuple):
    """What a roll can do from one square. Whoever stands there shares the search."""

    endings: tuple[Route, ...]  # the last two squares of each route that may end where it does
    passed: dict[str, None]  # a piece on any other square is in nobody's way


@lru_cache(maxsize=20_000)
def reach(ground: Ground, start: str, steps: int, behind: str, blockers: tuple[str, ...]) -> Reach:
    endings: set[Route] = set()
    passed: set[str] = set()
    for route in routes(ground, start, steps, ground.walls.union(blockers), behind):
        endings.add(route[-2:])
        passed.update(route[1:-1])
    # Not sets: the garbage collector would keep going through thousands of them.
    return Reach(tuple(end for end in endings if end[1] not in ground.closed), dict.fromkeys(passed))


@lru_cache(maxsize=50_000)
def arrivals(
    ground: Ground, piece: str, start: str, steps: int, behind: str, blockers: tuple[str, ...]
) -> tuple[Move, ...]:
    endings = reach(ground, start, steps, behind, blockers).endings
    return tuple(sorted({move_along(piece, ending) for ending in endings}))


def walks(
    ground: Ground, piece: str, start: str, steps: int, behind: str, blockers: Bans
) -> tuple[Move, ...]:
    """A move for each way that a route can end, taken squares too. Many positions share one search."""
    in_the_way: tuple[str, ...] = ()
    if blockers:
        passed = reach(ground, start, steps, behind, ()).passed
        in_the_way = tuple(filter(passed.__contains__, blockers))
    return arrivals(ground, piece, start, steps, behind, in_the_way)


def thief_moves(state: State, thief: Thief, die: int) -> list[Move]:
    """Every walk that the thief could make with this roll."""
    ground, blockers = ground_for(state.board, "thief", thief.ticket), thieves.in_the_way(state, thief)
    moves, taken = (
        walks(ground, thief.name, thief.square, die, "", blockers),
        walking.taken_squares(state),
    )
    return [move for move in moves if move.square not in taken]


def police_moves(state: State, die: int) -> list[Move]:
    """Every drive and walk that the police could make with this roll."""
    blockers, taken = police.in_the_way(state), occupied(state, "car")
    on_foot = ground_now(state, "officer")
    moves: list[Move] = []
    for piece, square in police.pieces_to_choose_from(state):
        if piece == "car":
            by_car, steps = ground_for(state.board, "car"), steps_of(piece, die, state.rules)
            moves += walks(by_car, piece, square, steps, police.behind(state, piece), blockers)
        else:
            moves += walks(on_foot, piece, square, die, "", blockers)
    return [move for move in moves if move.square not in taken]


def rides(state: State) -> list[Move]:
    """Every tram ride that the player could take now."""
    ride = trams.on_offer(state)
    if ride is None:
        return []
    taken = occupied(state, ride.piece)
    squares = [square for square in trams.destinations(ride) if square not in taken]
    return [read_move(f"ride {ride.piece} {square}") for square in squares]


def ways_out(state: State, thief: Thief) -> list[str]:
    """The neighbouring squares that the thief could step onto, if no police stood there."""
    closed = ground_for(state.board, "thief", thief.ticket).closed
    return [square for square in state.board.neighbours[thief.square] if square not in closed]


@lru_cache(maxsize=8)
def shortest_routes(
    ground: Ground, piece: str, start: str, steps: int, behind: str, blocked: frozenset[str]
) -> dict[Move, Route]:
    shortest: dict[Route, Route] = {}
    for route in routes(ground, start, steps, blocked, behind):
        ending = route[-2:] if piece == "car" else route[-1:]
        if len(route) < len(shortest.setdefault(ending, route)):
            shortest[ending] = route
    return {move_along(piece, route): route for route in shortest.values()}


def routes_of(state: State, piece: str) -> dict[Move, Route]:
    """A route for each walk or drive that the roll is right for, wherever it ends."""
    ground, steps = ground_of(state, piece), steps_of(piece, state.die, state.rules)
    blocked, behind = ground.walls.union(in_the_way(state, piece)), police.behind(state, piece)
    return shortest_routes(ground, piece, state.square_of(piece), steps, behind, blocked)


def route_of(state: State, move: Move) -> Route:
    """The squares that a legal walk, drive or ride goes over, from its start. Other moves have none."""
    if move.kind in ("walk", "drive"):
        return routes_of(state, move.piece)[move]
    if move.kind == "ride" and (ride := trams.on_offer(state)):
        lines = [line.squares for line in ride.lines if move.square in line.squares]
        return min((stretch(line, state.square_of(move.piece), move.square) for line in lines), key=len)
    return ()


def stretch(line: Route, start: str, end: str) -> Route:
    if line.index(start) > line.index(end):
        return stretch(line, end, start)[::-1]
    return line[line.index(start) : line.index(end) + 1]
