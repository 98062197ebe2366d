"""Moves. A move is its text, such as "walk thief1 d7", with the parts picked out."""

import re
from functools import lru_cache
from typing import NoReturn

SQUARE = r"[a-z][0-9]{1,2}"
PIECE = r"thief[1-9]|officer[1-9]|car"
FORMS = [
    rf"start (?P<square>{SQUARE})",
    r"roll( (?P<number>-?[0-9]{1,9}))?",
    rf"(walk|ride) (?P<piece>{PIECE}) (?P<square>{SQUARE})",
    rf"drive (?P<square>{SQUARE})( from (?P<came_from>{SQUARE}))?",
    r"carry (?P<number>-?[0-9]{1,12})",
    r"buy (?P<ticket>train|boat|plane|nothing)",
    r"wait|pass",
]


class Move(str):
    """
    >>> move = read_move("Drive h6  from g6")
    >>> move.kind, move.piece, move.square, move.came_from
    ('drive', 'car', 'h6', 'g6')
    >>> move == "drive h6 from g6"
    True
    """

    kind: str = ""  # the first word; empty if the text is no move
    piece: str = ""
    square: str = ""
    came_from: str = ""
    ticket: str = ""
    number: int | None = None  # the pips of a given roll, or the kroner to carry

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(name)  # moves are shared between games

    def _repr_svg_(self) -> str:
        from fangtyven.art import svg

        return svg.move(self)


@lru_cache(maxsize=30_000)
def read_move(text: str) -> Move:
    move = Move(" ".join(text.lower().split()))
    for form in FORMS:
        if found := re.fullmatch(form, move):
            parts = {name: part for name, part in found.groupdict().items() if part}
            if "number" in parts:
                parts["number"] = int(parts["number"])
                move = Move(f"{move.split()[0]} {parts['number']}")
            if move.startswith("drive"):
                parts["piece"] = "car"
            vars(move).update(parts, kind=move.split()[0])
            break
    return move


ROLL, WAIT, PASS = read_move("roll"), read_move("wait"), read_move("pass")
