"""A position in the game. It never changes: a move makes a new one."""

from typing import Literal, NamedTuple

from fangtyven.model.board import Board, Tram
from fangtyven.model.house_rules import PUBLISHED, HouseRules

Status = Literal["unplaced", "in town", "in jail", "waiting", "abroad", "out"]

# What the player must do now. In "roll" a tram ride may be on offer; in "jail", waiting is.
Phase = Literal["start", "roll", "move", "carry", "buy", "sentence", "jail", "over"]


class Thief(NamedTuple):
    name: str
    status: Status = "unplaced"
    square: str = ""  # empty while unplaced, abroad or out
    money: int = 0  # carried, or taken abroad
    wanted: bool = False
    fugitive: bool = False
    ticket: str = ""
    hidden: tuple[tuple[str, int], ...] = ()  # (hideout, kroner) for each pile
    paid: int = 0  # this thief's part of the pile in the travel agency
    arrests: int = 0
    sentence: int = 0  # turns left to miss; 0 in jail means that it is not rolled yet
    guard: str = ""


class PolicePiece(NamedTuple):
    name: str
    square: str


class Ride(NamedTuple):
    """What the tram offers a player in their next turn."""

    piece: str
    lines: tuple[Tram, ...]  # none once the rides are used up
    taken: int = 0  # rides in a row so far


class State(NamedTuple):
    board: Board
    thieves: tuple[Thief, ...]
    police: tuple[PolicePiece, ...]  # the car, then the officers who are still in the game
    player: str  # empty once the game is over
    phase: Phase
    die: int = 0  # the roll to move by
    round: int = 1
    car_from: str = ""
    rewards: int = 0
    rides: tuple[Ride, ...] = ()
    rules: HouseRules = PUBLISHED

    @property
    def round_limit(self) -> int | None:
        return self.rules.round_limit

    @property
    def players(self) -> tuple[str, ...]:
        return ("police", *(thief.name for thief in self.thieves))

    @property
    def pieces(self) -> tuple[str, ...]:
        return (*(piece.name for piece in self.police), *(thief.name for thief in self.thieves))

    def thief(self, name: str) -> Thief:
        return self.thieves[SEATS[name]]

    # The three changes that every turn makes. Slicing is quicker than `_replace`.

    def with_turn(self, player: str, phase: Phase, die: int = 0) -> "State":
        return tuple.__new__(State, (*self[:3], player, phase, die, *self[6:]))

    def with_thief(self, thief: Thief) -> "State":
        thieves = list(self.thieves)
        thieves[SEATS[thief.name]] = thief
        return tuple.__new__(State, (self.board, tuple(thieves), *self[2:]))

    def with_police(self, name: str, square: str) -> "State":
        moved = PolicePiece(name, square)
        police = [moved if piece.name == name else piece for piece in self.police]
        return tuple.__new__(State, (self.board, self.thieves, tuple(police), *self[3:]))

    def square_of(self, name: str) -> str:
        """Where a piece stands; empty if it is not on the board."""
        pieces = self.thieves if name in SEATS else self.police
        for piece in pieces:
            if piece.name == name:
                return piece.square
        return ""


SEATS = {f"thief{seat + 1}": seat for seat in range(5)}


def owner(piece: str) -> str:
    """The player who moves this piece."""
    return piece if piece in SEATS else "police"
