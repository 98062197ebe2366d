"""A town that is being drawn. Unlike a `Board` it may be wrong, and every change gives a new draft."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import product
from typing import Any, NamedTuple

from fangtyven.engine import paths
from fangtyven.model.board import PLACES, WITH_LOOT, Board, BoardError, Tram, coordinates, square_at
from fangtyven.model.house_rules import SHORT_GAME, HouseRules
from fangtyven.storage import boardfile
from fangtyven.storage.boardfile import MAX_SIDE
from fangtyven.storage.files import plain_lines

HOUSES, STREET = "#", "."
ONLY_ONE = "PA"  # painting one of these moves it


class Line(NamedTuple):
    """A tram line as it is written in a board file."""

    name: str
    route: list[str]
    stops: list[str]


class Draft(NamedTuple):
    name: str
    rows: tuple[str, ...]  # as typed: they may be ragged, and hold any letter
    loot: Mapping[str, int]
    lines: tuple[Line, ...] = ()
    short_game: HouseRules = SHORT_GAME

    @staticmethod
    def read(text: str) -> "Draft | None":
        """None if a draft cannot hold all that the text says. `Board.parse` then tells why."""
        text = unicodedata.normalize("NFC", plain_lines(text)).translate(boardfile.PLAIN)
        if len(text) > boardfile.MAX_BYTES:
            return None
        try:
            table = boardfile.read_toml(text)
            town = boardfile.read_keys(table, boardfile.NEEDED, boardfile.OPTIONAL)
            rows = (row.strip().replace("…", "...") for row in town["map"].split("\n") if row.strip())
            draft = Draft(
                town["name"],
                tuple("".join(c.upper() if c.isascii() else c for c in row) for row in rows),
                boardfile.lower_keys(town.get("loot", {})),
                tuple(line_in(each) for each in town.get("tram", [])),
                boardfile.read_short_game(town.get("short_game", {})),
            )
        except (BoardError, AttributeError, TypeError):
            return None
        fits = (
            isinstance(draft.name, str)
            and 0 < max(map(len, draft.rows), default=0) <= 2 * MAX_SIDE
            and draft.width <= MAX_SIDE >= draft.height
            and all(type(amount) is int for amount in draft.loot.values())
            and all(re.fullmatch(r"[a-z][0-9]+", square) for square in draft.loot)
            and town.get("version", 1) in range(1, boardfile.VERSION + 1)
        )
        return draft if fits else None

    @property
    def text(self) -> str:
        def quoted(value: object) -> str:
            return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")

        lines = [f"name = {quoted(self.name)}", 'map = """', *(quoted(row)[1:-1] for row in self.rows)]
        lines += ['"""', "", "[loot]", *(f"{square} = {n}" for square, n in sorted(self.loot.items()))]
        for line in self.lines:
            lines += [
                "",
                "[[tram]]",
                *(f"{key} = {quoted(each)}" for key, each in line._asdict().items()),
            ]
        return boardfile.with_short_game(lines, self.short_game)

    @property
    def width(self) -> int:
        """That of most of the rows."""
        lengths = [len(row) for row in self.rows]
        return max(lengths, key=lengths.count)

    @property
    def height(self) -> int:
        return len(self.rows)

    def ground(self) -> Board:
        """The map alone, unchecked, with houses wherever it cannot be read."""
        rows = tuple(
            "".join(c if c in PLACES else HOUSES for c in row.ljust(self.width)[: self.width])
            for row in self.rows
        )
        return Board(self.name, rows, {}, (), "\n".join(rows))

    def resized(self, width: int, height: int) -> "Draft":
        """The town grows and shrinks at the top and the right, so that squares keep their names."""
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise BoardError("editor.size", most=MAX_SIDE)
        rows = ("",) * (height - self.height) + self.rows[-height:]
        resized = self._replace(rows=tuple(row.ljust(width, HOUSES)[:width] for row in rows))
        gone = self.ground().places.keys() - resized.ground().places.keys()
        return resized._replace(loot={s: amount for s, amount in self.loot.items() if s not in gone})

    def painted(self, squares: Iterable[str], letter: str, amount: int = 0) -> "Draft":
        """`amount` is the sum, if the letter is one that has a sum."""
        rows = [row.replace(letter, HOUSES) if letter in ONLY_ONE else row for row in self.rows]
        loot = dict(self.loot)
        for square in squares:
            x, y = coordinates(square)
            row = rows[-1 - y].ljust(x + 1, HOUSES)
            rows[-1 - y] = row[:x] + letter + row[x + 1 :]
            loot.pop(square, None)
            if PLACES[letter] in WITH_LOOT:
                loot[square] = amount
        return self._replace(rows=tuple(rows), loot=loot)

    def line(self, name: str) -> Line | None:
        return next((line for line in self.lines if line.name == name), None)

    def with_line(self, name: str, line: Line | None) -> "Draft":
        lines = [line if each.name == name else each for each in self.lines]
        return self._replace(lines=tuple(filter(None, lines if self.line(name) else [*lines, line])))

    def with_stop(self, name: str, square: str, first: str = "") -> "Draft":
        """Add or remove a stop on the line, or lay rails to a new one. A new line begins at `first`."""
        ground = self.ground()
        if line := self.line(name):
            tram = boardfile.read_tram(ground, line._asdict())
        else:
            tram = Tram(name, (first,), (first,))
        squares = [*tram.squares]
        if square not in squares:
            squares += rails(ground, squares[-1], square)
        stops = [stop for stop in tram.stops if stop != square] + [square] * (square not in tram.stops)
        corners = boardfile.corners_of(tram._replace(squares=tuple(squares)))
        return self.with_line(name, Line(name, corners, stops) if stops else None)


def renamed(text: str, name: str) -> str:
    """A text that cannot be read stays as it is."""
    draft = Draft.read(text)
    return draft._replace(name=name).text if draft else text


def line_in(table: dict[str, Any]) -> Line:
    line = Line(**boardfile.read_keys(table, Line._fields))
    if not isinstance(line.route, list) or not isinstance(line.stops, list):
        raise TypeError
    route, stops = ([square.strip().lower() for square in each] for each in line[1:])
    return Line(boardfile.read_name(line.name).lower(), route, stops)


def rails(ground: Board, start: str, end: str) -> list[str]:
    """The squares after `start` on a shortest way along the streets. It goes straight when it can."""
    buildings = {square for square, place in ground.places.items() if place != "street"}
    away = paths.distances(ground, end, buildings)
    if buildings & {start, end} or start not in away:
        raise BoardError("editor.no_rails", start=start, end=end)
    way = [start, start]
    while way[-1] != end:
        before, here = way[-2:]
        closer = [s for s in ground.neighbours[here] if s not in buildings and away[s] < away[here]]
        way.append(min(closer, key=lambda step: step[0] != before[0] and step[1:] != before[1:]))
    return way[2:]


def rectangle(corner: str, opposite: str) -> list[str]:
    """
    >>> rectangle("b2", "a1")
    ['a1', 'a2', 'b1', 'b2']
    """
    sides = zip(coordinates(corner), coordinates(opposite), strict=True)
    return [square_at(x, y) for x, y in product(*(range(min(ends), max(ends) + 1) for ends in sides))]
