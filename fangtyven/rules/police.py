"""Chapter 3: the police move."""

from fangtyven.model.board import EXITS, PLACES, Board
from fangtyven.model.events import Event
from fangtyven.model.state import PolicePiece, State
from fangtyven.rules import Bans, Log, jail, trams
from fangtyven.rules.walking import ban


def pieces_to_choose_from(state: State) -> list[PolicePiece]:
    """Rule 3.1: the police see the die, and then move one piece: the car or any one officer.

    >>> state = position("P....H", thieves=2, jail={"thief1": 3}, guards={"thief1": "officer1"})
    >>> [piece.name for piece in pieces_to_choose_from(state)]
    ['car', 'officer2', 'officer3']
    """
    guards = jail.guards(state)
    return [piece for piece in state.police if piece.name not in guards]


def car_steps(die: int) -> int:
    """Rule 3.2: the car moves twice the die.

    >>> car_steps(4)
    8
    """
    return 2 * die


def drive(state: State, square: str, came_from: str, log: Log) -> State:
    """Rule 3.3: the car never reverses, so it remembers the square that it came from.

    >>> state = drive(position("P....H", {"car": "b1"}), "d1", "c1", [])
    >>> state.square_of("car"), state.car_from
    ('d1', 'c1')
    """
    log.append(Event("3.2", "drive", "car", square, state.rules.ask(car_steps, state.die)))
    return state.with_police("car", square)._replace(car_from=came_from)


def behind(state: State, piece: str) -> str:
    """Rule 3.3: the car's first step may not be onto the square that it last came from.

    >>> behind(position("P....H", {"car": "d1"}, car_from="c1"), "car")
    'c1'
    """
    return state.car_from if piece == "car" else ""


def closed_to_the_car(board: Board) -> Bans:
    """Rule 3.4: the car keeps to the street.

    >>> sorted(closed_to_the_car(position("P....H").board))
    ['a1', 'f1']
    """
    return ban(board, "3.4", "car_off_street", *(set(PLACES.values()) - {"street"}))


def in_the_way(state: State) -> Bans:
    """Rule 3.5: the police may pass each other, and any thief who is not on a tram stop.

    >>> red = {"route": ["c1", "e1"], "stops": ["c1"]}
    >>> list(in_the_way(position("P....H", {"thief1": "c1", "thief2": "d1"}, trams={"red": red})))
    ['c1']
    """
    return trams.thieves_on_stops(state)


def closed_to_officers(board: Board) -> Bans:
    """Rule 3.6: officers may pass through, or stop in, banks, post offices and telegraph offices.

    They never enter an exit, and enter the travel agency only to make an arrest (6.2).

    >>> sorted(closed_to_officers(position(["P...H", "#AGT#"]).board))
    ['b1', 'd1']
    """
    return {
        **ban(board, "3.6", "officer_in_agency", "agency"),
        **ban(board, "3.6", "officer_in_exit", *EXITS),
    }
