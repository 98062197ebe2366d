"""The town: its squares, its sums and its tram lines."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from string import ascii_lowercase
from types import MappingProxyType
from typing import NamedTuple

from fangtyven.model.errors import UserError
from fangtyven.model.house_rules import SHORT_GAME, HouseRules

PLACES = {
    "#": "houses",
    ".": "street",
    "P": "station",
    "H": "hideout",
    "B": "bank",
    "O": "post office",
    "A": "agency",
    "G": "telegraph",
    "T": "train",
    "S": "boat",
    "F": "plane",
}
EXITS = ("train", "boat", "plane")  # an exit is named after its ticket
WITH_LOOT = ("bank", "post office")


class BoardError(UserError, ValueError):
    """A town that cannot be read. The message names the place and the fix."""


def square_at(column: int, row: int) -> str:
    """
    >>> square_at(0, 0), square_at(3, 6)
    ('a1', 'd7')
    """
    return f"{ascii_lowercase[column]}{row + 1}"


def coordinates(square: str) -> tuple[int, int]:
    """
    >>> coordinates("d7")
    (3, 6)
    """
    return ascii_lowercase.index(square[0]), int(square[1:]) - 1


class Tram(NamedTuple):
    name: str
    squares: tuple[str, ...]  # every square of the line, in order
    stops: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """A town. Get one from `Board.load` or `Board.parse`, which check it."""

    name: str
    rows: tuple[str, ...]  # the map, top row first
    loot: Mapping[str, int]
    trams: tuple[Tram, ...]
    text: str  # the same town as a tidy board file
    short_game: HouseRules = SHORT_GAME  # what the table plays here, unless it is the full game

    @staticmethod
    def load(source: str | PathLike[str]) -> "Board":
        """Read a board file, or one of our towns: "city", "village", "harbour" or "coast"."""
        from fangtyven.storage import boardfile

        return boardfile.load(source)

    @staticmethod
    def parse(text: str) -> "Board":
        """Read the text of a board file."""
        from fangtyven.storage import boardfile

        return boardfile.parse(text)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def places(self) -> Mapping[str, str]:
        """What is on each square, as in {"a1": "houses", "b2": "street"}."""
        return MappingProxyType(
            {
                square_at(column, row): PLACES[letter]
                for row, letters in enumerate(reversed(self.rows))
                for column, letter in enumerate(letters)
            }
        )

    def squares(self, *places: str) -> tuple[str, ...]:
        """Every square of these kinds, as in `board.squares("bank", "post office")`."""
        return tuple(sorted(square for square, place in self.places.items() if place in places))

    def beside(self, square: str) -> Iterator[str]:
        """Rule 2.2: a square has neighbours left, right, below and above, never diagonally."""
        column, row = coordinates(square)
        for x, y in (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1):
            if 0 <= x < self.width and 0 <= y < self.height:
                yield square_at(x, y)

    def has_way(self, here: str, there: str) -> bool:
        """Rule 2.6: a building's doors are the street squares beside it. Houses have none."""
        places = self.places[here], self.places[there]
        return "street" in places and "houses" not in places

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        """The squares one step from each square. For a building, these are its doors."""
        return MappingProxyType(
            {
                here: tuple(there for there in self.beside(here) if self.has_way(here, there))
                for here in self.places
            }
        )

    @cached_property
    def station(self) -> str:
        return self.squares("station")[0]

    @cached_property
    def stops(self) -> Mapping[str, tuple[Tram, ...]]:
        """The lines that stop at each tram stop."""
        squares = sorted({stop for tram in self.trams for stop in tram.stops})
        return MappingProxyType(
            {stop: tuple(tram for tram in self.trams if stop in tram.stops) for stop in squares}
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Board.parse, (self.text,)

    def __repr__(self) -> str:
        return f"<Board {self.name!r}, {self.width} by {self.height}>"

    def _repr_svg_(self) -> str:
        from fangtyven.art import svg

        return svg.board(self)
