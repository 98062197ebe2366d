"""Chapter 8: trams."""

from fangtyven.model.board import Board
from fangtyven.model.events import Event, Refusal
from fangtyven.model.state import Ride, State, owner
from fangtyven.rules import Bans, Log

ON_STOP = Refusal("8.4", "thief_on_stop")


def on_offer(state: State) -> Ride | None:
    """
    >>> red = {"route": ["c1", "e1"], "stops": ["c1"]}
    >>> on_offer(position("P....H", {"thief1": "c1"}, trams={"red": red}, may_ride="thief1")).piece
    'thief1'
    """
    for ride in state.rides:
        if owner(ride.piece) == state.player:
            return ride
    return None


def reach_stop(state: State, piece: str, square: str, log: Log) -> State:
    """Rule 8.1: a piece whose walk ends on a tram stop may ride in that player's next turn.

    >>> red = {"route": ["c1", "e1"], "stops": ["c1"]}
    >>> state = position("P....H", {"thief1": "c1"}, trams={"red": red})
    >>> [ride.piece for ride in reach_stop(state, "thief1", "c1", []).rides]
    ['thief1']
    """
    if square not in state.board.stops:
        return state
    log.append(Event("8.1", "at_stop", piece, square))
    return state._replace(rides=(*state.rides, Ride(piece, state.board.stops[square])))


def destinations(ride: Ride) -> list[str]:
    """Rule 8.1: the ride may go to any square of the line, whatever stands on the way.

    >>> red = {"route": ["c1", "e1"], "stops": ["c1"]}
    >>> destinations(Ride("thief1", position("P....H", trams={"red": red}).board.trams))
    ['c1', 'd1', 'e1']
    """
    return sorted({square for line in ride.lines for square in line.squares})


def lapse(state: State, *pieces: str) -> State:
    """
    >>> lapse(position("P....H")._replace(rides=(Ride("thief1", ()),)), "thief1").rides
    ()
    """
    return state._replace(rides=tuple(ride for ride in state.rides if ride.piece not in pieces))


def get_off(state: State, ride: Ride, square: str, log: Log) -> State:
    """Rules 8.2 and 8.3: a first ride to a stop on a new line gives one more ride, on that line.

    After any other ride, the player must roll.

    >>> red = {"route": ["b1", "d1"], "stops": ["b1"]}
    >>> blue = {"route": ["d1", "e1"], "stops": ["d1"]}
    >>> state = position("P....H", trams={"red": red, "blue": blue})
    >>> (ride,) = get_off(state, Ride("thief1", state.board.stops["b1"]), "d1", []).rides
    >>> [line.name for line in ride.lines]
    ['blue']
    """
    stopping_here = state.board.stops.get(square, ())
    new_lines = tuple(line for line in stopping_here if line not in ride.lines)
    if ride.taken > 0:
        new_lines = ()
    if new_lines:
        log.append(Event("8.2", "change", ride.piece, square))
    state = lapse(state, ride.piece)
    return state._replace(rides=(*state.rides, Ride(ride.piece, new_lines, ride.taken + 1)))


def thieves_on_stops(state: State) -> Bans:
    """Rule 8.4: the police cannot pass a thief who stands on a stop, catchable or not.

    >>> red = {"route": ["c1", "e1"], "stops": ["c1"]}
    >>> list(thieves_on_stops(position("P....H", {"thief1": "c1"}, trams={"red": red})))
    ['c1']
    """
    stops = state.board.stops
    return {thief.square: ON_STOP for thief in state.thieves if thief.square in stops}


def shelters(board: Board, square: str) -> bool:
    """Rule 8.5: a thief on a stop cannot be surrounded. They can still be landed on.

    >>> red = {"route": ["c1", "e1"], "stops": ["c1"]}
    >>> town = position("P....H", trams={"red": red}).board
    >>> shelters(town, "c1"), shelters(town, "d1")
    (True, False)
    """
    return square in board.stops
