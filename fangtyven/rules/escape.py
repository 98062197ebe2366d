"""Chapter 9: the escape."""

from fangtyven.model.board import EXITS, Board
from fangtyven.model.events import Event
from fangtyven.model.house_rules import PUBLISHED, HouseRules
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import State, Thief
from fangtyven.rules import Bans, Log
from fangtyven.rules.arrest import Arrest
from fangtyven.rules.walking import ban

FARES = {"train": 1000, "boat": 1000, "plane": 3000}


def fare(ticket: str) -> int:
    """Rule 9.1: what each ticket costs.

    >>> fare("plane")
    3000
    """
    return FARES[ticket]


def tickets_for(board: Board, thief: Thief, rules: HouseRules = PUBLISHED) -> list[str]:
    """Rule 9.1: a thief in the agency may buy a new ticket, for a kind of exit that the town has.

    >>> tickets_for(position(["P...H", "#ATF#"]).board, Thief("thief1", money=2000))
    ['train']
    """
    on_sale = [ticket for ticket in EXITS if ticket in board.places.values() and ticket != thief.ticket]
    return [ticket for ticket in on_sale if rules.ask(fare, ticket) <= thief.money]


def purchases(state: State, thief: Thief) -> list[Move]:
    """
    >>> purchases(position(["P...H", "#ATF#"]), Thief("thief1", money=3000))
    ['buy nothing', 'buy plane', 'buy train']
    """
    return [
        read_move(f"buy {ticket}")
        for ticket in sorted([*tickets_for(state.board, thief, state.rules), "nothing"])
    ]


def buy(state: State, thief: Thief, ticket: str, log: Log) -> State:
    """Rule 9.1: the fare stays in a pile in the agency. An old ticket is lost, with no refund.

    >>> state = position(["P...H", "#ATF#"], {"thief1": "b1"}, money={"thief1": 5000})
    >>> thief = buy(state, state.thief("thief1"), "plane", []).thief("thief1")
    >>> thief.ticket, thief.money
    ('plane', 2000)
    """
    if ticket == "nothing":
        log.append(Event("9.1", "no_ticket", thief.name, thief.square))
        return state
    price = state.rules.ask(fare, ticket)
    log.append(Event("9.1", "ticket", thief.name, thief.square, price, detail=ticket))
    bought = thief._replace(ticket=ticket, money=thief.money - price, paid=thief.paid + price)
    return state.with_thief(bought)


def closed_exits(board: Board, ticket: str) -> Bans:
    """Rule 9.2: an exit is open only to a thief with its kind of ticket.

    >>> list(closed_exits(position(["P...H", "#ATF#"]).board, "train"))
    ['d1']
    """
    return ban(board, "9.2", "needs_ticket", *(kind for kind in EXITS if kind != ticket))


def ends_the_move(board: Board) -> Bans:
    """
    >>> list(ends_the_move(position(["P...H", "#ATF#"]).board))
    ['c1', 'd1']
    """
    return ban(board, "9.2", "through_exit", *EXITS)


def wait_at_exit(state: State, thief: Thief, log: Log) -> State:
    """Rule 9.2: after the exact last step into the exit, the thief waits there, in nobody's way.

    >>> thief = Thief("thief1", "in town", "c1", ticket="train")
    >>> wait_at_exit(position(["P...H", "#ATF#"]), thief, []).thief("thief1").status
    'waiting'
    """
    log.append(Event("9.2", "at_exit", thief.name, thief.square, detail=thief.ticket))
    return state.with_thief(thief._replace(status="waiting"))


def telegram(state: State, moved: str) -> Arrest | None:
    """Rule 9.3: an officer who moves into a telegraph office now catches every waiting thief.

    >>> telegram(position(["P...H", "#G###"], {"officer1": "b1"}), "officer1")
    Arrest(rule='9.3', kind='telegram', piece='officer1')
    """
    if moved and state.board.places[state.square_of(moved)] == "telegraph":
        return Arrest("9.3", "telegram", moved)
    return None


def go_abroad(state: State, thief: Thief, log: Log) -> State:
    """Rule 9.4: with no telegram, the waiting thief is abroad and safe.

    >>> thief = Thief("thief1", "waiting", "c1", money=9000)
    >>> thief = go_abroad(position(["P...H", "#ATF#"]), thief, []).thief("thief1")
    >>> thief.status, thief.money
    ('abroad', 9000)
    """
    log.append(Event("9.4", "abroad", thief.name, thief.square, thief.money))
    safe = thief._replace(status="abroad", square="", wanted=False, fugitive=False)
    return state.with_thief(safe)
