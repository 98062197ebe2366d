"""A quick reckoning of danger, for weighing many moves at once. `danger.py` has the exact one.

A police piece's net is every square where it could catch a thief next turn, by which rolls, if the
town were otherwise empty. It is one long whole number, with a byte for each square and a bit for
each roll, so that `|` lays two nets on top of each other.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

from fangtyven.bots.danger import SIDES
from fangtyven.bots.distance import FAR, squares, steps_to
from fangtyven.bots.terms import Terms, terms_of
from fangtyven.engine import movement
from fangtyven.model.board import EXITS, Board
from fangtyven.model.state import PolicePiece, Ride, State, Thief
from fangtyven.rules import police, setting_up, trams, walking

ANY_ROLL = (1 << SIDES) - 1
OPEN = 16  # crossings between other crossings; our own towns have hardly any
BITS_SET = bytes(byte.bit_count() for byte in range(256))


@lru_cache(maxsize=32)
def numbers(board: Board) -> dict[str, int]:
    """Each square's place in a net."""
    open_squares = [square for square, doors in board.neighbours.items() if doors]
    return {square: number for number, square in enumerate(open_squares)}


@lru_cache(maxsize=32)
def catches(board: Board) -> dict[str, int]:
    """Who is caught by a landing on each square: there, shut in behind it, or at an exit."""
    empty, number = setting_up.new_game(board, 1), numbers(board)
    found = {square: 1 << 8 * number[square] for square in number}
    for square in number:
        ways = movement.ways_out(empty, Thief("thief1", "in town", square))
        if board.places[square] in EXITS:
            ways = list(squares(board, "telegraph"))
        elif len(ways) > 1 or board.places[square] == "hideout" or trams.shelters(board, square):
            continue
        for way in ways:
            found[way] |= 1 << 8 * number[square]
    return found


@lru_cache(maxsize=32)
def is_open_ground(board: Board) -> bool:
    """Has the town so many crossings side by side that the car's routes are countless?"""
    streets = set(squares(board, "street"))
    crossings = {
        square for square in streets if len(streets.intersection(board.neighbours[square])) > 2
    }
    return sum(len(crossings.intersection(board.neighbours[square])) > 1 for square in crossings) > OPEN


@lru_cache(maxsize=1024)
def rough_net_of_car(terms: Terms, start: str) -> int:
    """On open ground there is nearly always a detour that uses up two steps."""
    caught, away = catches(terms.board), steps_to(terms.board, start, "car")
    return together(
        caught[square] << bit
        for bit, steps in enumerate(terms.car_steps.values())
        for square in squares(terms.board, "street")
        if 0 < away.get(square, FAR) <= steps and away[square] % 2 == steps % 2
    )


@lru_cache(maxsize=8192)
def net_of(terms: Terms, by_car: bool, square: str, behind: str) -> int:
    board = terms.board
    if by_car and is_open_ground(board):
        return rough_net_of_car(terms, square)
    piece = PolicePiece("car" if by_car else "officer1", square)
    alone = setting_up.new_game(board, 1)._replace(police=(piece,), car_from=behind, rules=terms.rules)
    caught, net = catches(board), 0
    for bit, die in enumerate(walking.PIPS):
        for move in movement.police_moves(alone, die):
            net |= caught[move.square] << bit
        for agency in squares(board, "agency"):  # closed while empty, so it is not among the moves
            if not by_car and steps_to(board, agency, "officer").get(square, FAR) == die:
                net |= caught[agency] << bit
    return net


@lru_cache(maxsize=1024)
def net_by_tram(board: Board, ride: Ride) -> int:
    return together(catches(board)[square] * ANY_ROLL for square in trams.destinations(ride))


def free_nets(state: State) -> dict[str, int]:
    """The net of each piece that is free to move, with no tram rides."""
    terms = terms_of(state)
    return {
        name: net_of(terms, name == "car", square, police.behind(state, name))
        for name, square in police.pieces_to_choose_from(state)
    }


def together(nets: Iterable[int]) -> int:
    return reduce(or_, nets, 0)


def net_over(numbers: Iterable[int]) -> int:
    """A net that catches with any roll on the squares with these numbers."""
    return together([ANY_ROLL << 8 * number for number in numbers])


def bits_at(net: int, number: int) -> int:
    return net >> 8 * number & ANY_ROLL


def rolls_in(net: int, size: int) -> bytes:
    """For each square, by its number, how many rolls catch a thief there."""
    return net.to_bytes(size, "little").translate(BITS_SET)
