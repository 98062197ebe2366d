"""Chapter 5: robbery and hideouts."""

from fangtyven.model.board import Board
from fangtyven.model.events import Event
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import State, Thief
from fangtyven.rules import Bans, Log
from fangtyven.rules.walking import ban


def haul(loot: int) -> int:
    """Rules 5.1 and 5.2: a robber gets all that there is.

    >>> haul(8000)
    8000
    """
    return loot


def rob(state: State, thief: Thief, log: Log) -> State:
    """Rule 5.1: a thief who stops in a bank or a post office takes the sum on it, and is wanted.

    >>> state = position(["P...H", "##B##"], {"thief1": "c1"}, loot={"c1": 8000})
    >>> thief = rob(state, state.thief("thief1"), []).thief("thief1")
    >>> thief.money, thief.wanted
    (8000, True)
    """
    loot = state.rules.ask(haul, state.board.loot[thief.square])
    place = state.board.places[thief.square]
    log.append(Event("5.1", "robbery", thief.name, thief.square, loot, detail=place))
    return state.with_thief(thief._replace(money=thief.money + loot, wanted=True))


def rob_agency(state: State, thief: Thief, log: Log) -> State:
    """Rule 5.2: a thief who stops in the travel agency takes what the other thieves paid there.

    >>> state = position(["P...H", "##A##"], {"thief1": "c1"}, thieves=2, paid={"thief2": 3000})
    >>> rob_agency(state, state.thief("thief1"), []).thief("thief1").money
    3000
    """
    others = [other for other in state.thieves if other.name != thief.name]
    pile = sum(other.paid for other in others)
    if pile == 0:
        log.append(Event("5.2", "empty_agency", thief.name, thief.square))
        return state
    loot = state.rules.ask(haul, pile)
    log.append(Event("5.2", "robbery", thief.name, thief.square, loot, detail="agency"))
    for other in others:
        state = state.with_thief(other._replace(paid=0))
    return state.with_thief(thief._replace(money=thief.money + loot, wanted=True))


def closed_to_police(board: Board) -> Bans:
    """Rule 5.3: only thieves enter hideouts.

    >>> list(closed_to_police(position("P....H").board))
    ['f1']
    """
    return ban(board, "5.3", "police_in_hideout", "hideout")


def ends_the_move(board: Board) -> Bans:
    """Rule 5.4: a thief needs no exact roll to enter a hideout, but the move ends there.

    >>> list(ends_the_move(position("P....H").board))
    ['f1']
    """
    return ban(board, "5.4", "no_short_cut", "hideout")


def within_reach(thief: Thief) -> int:
    """The money that a thief in a hideout can choose from: pockets, and their own pile there.

    >>> within_reach(Thief("thief1", square="f1", money=2000, hidden=(("f1", 6000),)))
    8000
    """
    return thief.money + dict(thief.hidden).get(thief.square, 0)


def carries(thief: Thief) -> list[Move]:
    """
    >>> carries(Thief("thief1", money=2000))
    ['carry 0', 'carry 1000', 'carry 2000']
    """
    most = within_reach(thief)
    return [read_move(f"carry {amount}") for amount in (*range(0, most, 1000), most)]


def carry(state: State, thief: Thief, amount: int, log: Log) -> State:
    """Rule 5.5: the thief chooses how much to carry out. The rest is safe in this hideout.

    >>> state = position("P....H", {"thief1": "f1"}, money={"thief1": 8000})
    >>> thief = carry(state, state.thief("thief1"), 3000, []).thief("thief1")
    >>> thief.money, thief.hidden
    (3000, (('f1', 5000),))
    """
    pile = within_reach(thief) - amount
    piles = dict(thief.hidden) | {thief.square: pile}
    hidden = tuple((hideout, kroner) for hideout, kroner in sorted(piles.items()) if kroner)
    log.append(Event("5.5", "carry", thief.name, thief.square, amount))
    if pile:
        log.append(Event("5.5", "hide", thief.name, thief.square, pile))
    return state.with_thief(thief._replace(money=amount, hidden=hidden))


def enter_hideout(state: State, thief: Thief, log: Log) -> State:
    """Rule 5.6: entering a hideout ends being wanted and being a fugitive.

    >>> thief = Thief("thief1", "in town", "f1", wanted=True)
    >>> enter_hideout(position("P....H"), thief, []).thief("thief1").wanted
    False
    """
    if thief.wanted or thief.fugitive:
        log.append(Event("5.6", "lie_low", thief.name, thief.square))
    return state.with_thief(thief._replace(wanted=False, fugitive=False))
