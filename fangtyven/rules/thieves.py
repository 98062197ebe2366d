"""Chapter 4: the thieves move."""

from fangtyven.model.board import Board
from fangtyven.model.events import Refusal
from fangtyven.model.state import State, Thief
from fangtyven.rules import Bans
from fangtyven.rules.arrest import catchable
from fangtyven.rules.walking import ban

WANTED = Refusal("4.2", "wanted")
FUGITIVE = Refusal("4.2", "fugitive")
CARRYING = Refusal("4.2", "carrying")


def in_the_way(state: State, thief: Thief) -> Bans:
    """Rules 4.1 and 4.2: thieves may pass each other, and the police too, unless they are catchable.

    >>> state = position("P....H", {"car": "c1"})
    >>> list(in_the_way(state, Thief("thief1"))), list(in_the_way(state, Thief("thief1", wanted=True)))
    ([], ['c1', 'a1'])
    """
    if not catchable(thief):
        return {}
    reason = WANTED if thief.wanted else FUGITIVE if thief.fugitive else CARRYING
    return {piece.square: reason for piece in state.police}


def closed_to_thieves(board: Board) -> Bans:
    """Rule 4.3: thieves never enter a telegraph office.

    Banks, post offices and the travel agency are open, and passing through one is no robbery.

    >>> list(closed_to_thieves(position(["P...H", "#AGT#"]).board))
    ['c1']
    """
    return ban(board, "4.3", "thief_in_telegraph", "telegraph")
