"""Chapter 2: walking. The search for routes is in paths.py."""

from fangtyven.model.board import Board
from fangtyven.model.events import Event, Refusal
from fangtyven.model.moves import PASS, Move
from fangtyven.model.state import State
from fangtyven.rules import Bans, Log

PIPS = range(1, 7)
TAKEN = Refusal("2.4", "taken")


def roll(state: State, die: int, log: Log) -> State:
    """Rule 2.1: roll one die. The move that follows must be exactly that long.

    >>> state = roll(position("P....H", {"thief1": "d1"}), 4, [])
    >>> state.phase, state.die
    ('move', 4)
    """
    log.append(Event("2.1", "roll", state.player, amount=die))
    return state.with_turn(state.player, "move", die)


def taken_squares(state: State) -> dict[str, Refusal]:
    """Rule 2.4: no move ends on another piece, except in a hideout. (For arrests, see 6.2.)

    >>> sorted(taken_squares(position("P....H", {"thief1": "d1", "thief2": "f1"})))
    ['a1', 'b1', 'd1']
    """
    places = state.board.places
    taken = {piece.square: TAKEN for piece in state.police}
    for thief in state.thieves:
        if thief.status == "in town" and places[thief.square] != "hideout":
            taken[thief.square] = TAKEN
    return taken


def moves_or_pass(moves: list[Move]) -> list[Move]:
    """Rule 2.5: a player must move. With no legal move, and only then, they pass.

    >>> moves_or_pass([])
    ['pass']
    """
    return moves or [PASS]


def ban(board: Board, rule: str, kind: str, *places: str) -> Bans:
    """One rule's ban on every square of these kinds.

    >>> ban(position("P....H").board, "5.3", "police_in_hideout", "hideout")["f1"].rule
    '5.3'
    """
    return {
        square: Refusal(rule, kind, detail=board.places[square]) for square in board.squares(*places)
    }


def closed_to_all(board: Board) -> Bans:
    """Rule 2.6: nobody walks into the houses, or into the station.

    >>> sorted(closed_to_all(position("P...H#").board))
    ['a1', 'f1']
    """
    return {**ban(board, "2.6", "houses", "houses"), **ban(board, "2.6", "station", "station")}
