"""Chapter 1: setting up, and whose turn it is."""

from fangtyven.model.board import Board
from fangtyven.model.errors import whole_number
from fangtyven.model.events import Event
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import SEATS, PolicePiece, State, Thief
from fangtyven.rules import Log


def new_thieves(count: int) -> tuple[Thief, ...]:
    """Rule 1.1: one to five thieves play against the police. Everybody starts with 0 kr.

    >>> [(thief.name, thief.money) for thief in new_thieves(2)]
    [('thief1', 0), ('thief2', 0)]
    """
    whole_number("thieves", count, least=1, most=len(SEATS))
    return tuple(Thief(f"thief{number}", money=0) for number in range(1, count + 1))


def new_police(board: Board, thieves: int) -> tuple[PolicePiece, ...]:
    """Rule 1.3: one officer more than there are thieves, and the car outside the station's door.

    >>> dict(new_police(position("P....H").board, thieves=1))
    {'car': 'b1', 'officer1': 'a1', 'officer2': 'a1'}
    """
    (door,) = board.neighbours[board.station]
    officers = [PolicePiece(f"officer{n + 1}", board.station) for n in range(thieves + 1)]
    return (PolicePiece("car", door), *officers)


def new_game(board: Board, thieves: int) -> State:
    """
    >>> new_game(position("P....H").board, thieves=2).players
    ('police', 'thief1', 'thief2')
    """
    return State(board, new_thieves(thieves), new_police(board, thieves), "thief1", "start")


def starts(board: Board) -> list[Move]:
    """
    >>> starts(position(["P...H", "##H##"]).board)
    ['start c1', 'start e2']
    """
    return [read_move(f"start {hideout}") for hideout in board.squares("hideout")]


def start(state: State, hideout: str, log: Log) -> State:
    """Rule 1.2: each thief chooses a hideout to start in, in seat order. They may share one.

    >>> state = start(position("P....H", thieves=2), "f1", [])
    >>> state.square_of("thief1"), state.player
    ('f1', 'thief2')
    """
    thief = state.thief(state.player)
    log.append(Event("1.2", "start", thief.name, hideout))
    state = state.with_thief(thief._replace(status="in town", square=hideout))
    for thief in state.thieves:
        if thief.status == "unplaced":
            return state.with_turn(thief.name, "start")
    log.append(Event("1.4", "round", amount=state.round))
    return state.with_turn("police", "roll")


def next_thief(state: State, after: str) -> Thief | None:
    """Rule 1.4: the police go first, then the thieves in seat order. That is one round.

    A thief who is waiting at an exit, abroad or out gets no turn.

    >>> state = position("P....H", {"thief1": "d1", "thief2": "e1"})
    >>> next_thief(state, "police").name, next_thief(state, "thief1").name
    ('thief1', 'thief2')
    """
    later = state.thieves if after == "police" else state.thieves[SEATS[after] + 1 :]
    for thief in later:
        if thief.status in ("in town", "in jail"):
            return thief
    return None
