"""Reading a board file. However it was typed, it loads, or the error names the place and the fix."""

import difflib
import json
import os
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from types import MappingProxyType
from typing import Any

from fangtyven.model.board import PLACES, WITH_LOOT, Board, BoardError, Tram, coordinates, square_at
from fangtyven.model.house_rules import SHORT_GAME, HouseRules
from fangtyven.storage import file_names
from fangtyven.storage.files import AnyPath, plain_lines, read_text, saved_folder

VERSION = 2
TOWNS = ("village", "city", "harbour", "coast")
NEEDED, OPTIONAL = ("name", "map"), ("loot", "tram", "short_game", "version")
SHORT_GAME_RANGES = {"round_limit": range(1, 101), "leftover_percent": range(101)}
SHIPPED = Path(__file__).with_name("boards")
MAX_BYTES = 64_000
MAX_SIDE = 26
MAX_LOOT = 1_000_000
MAX_NAME = 60

# Word processors curl quotes, join dots, and put odd spaces in.
STRAIGHT = str.maketrans({**dict.fromkeys("“”„″", '"'), **dict.fromkeys("‘’", "'")})  # noqa: RUF001
PLAIN = str.maketrans({"\xa0": " ", "\u202f": " ", "\u200b": "", "\ufeff": ""})


def towns_folder() -> Path:
    """Where the town editor saves."""
    return saved_folder() / "towns"


def find(source: AnyPath) -> Path:
    if isinstance(source, str) and source.strip().lower() in TOWNS:
        return SHIPPED / f"{source.strip().lower()}.toml"
    return file_names.find(source, ".toml", towns_folder())


def load(source: AnyPath) -> Board:
    if not isinstance(source, str | os.PathLike):
        raise BoardError("board.not_a_board", value=source)
    if (file := find(source)).parent == SHIPPED:  # with the standard library alone
        return parse(file.read_text(encoding="utf-8"))
    return parse(read_text(file, MAX_BYTES, BoardError))


@lru_cache(maxsize=32)  # the same town is then the same object, and shares its cached walks
def parse(text: str) -> Board:
    if len(text) > MAX_BYTES:
        raise BoardError("board.too_long", limit=MAX_BYTES // 1000)
    text = unicodedata.normalize("NFC", plain_lines(text)).translate(PLAIN)
    town = read_keys(read_toml(text), NEEDED, OPTIONAL)
    if type(version := town.get("version", VERSION)) is not int or not 0 < version <= VERSION:
        written = f'"{version}"' if isinstance(version, str) else version
        raise BoardError("board.version", version=written, known=VERSION)
    board = Board(read_name(town["name"]), read_map(town["map"]), {}, (), "")
    for mistake in building_mistakes(board):
        raise mistake
    loot = read_loot(board, town.get("loot", {}), text)
    board = replace(board, loot=MappingProxyType(loot), trams=read_trams(board, town.get("tram", [])))
    board = replace(board, short_game=read_short_game(town.get("short_game", {})))
    return replace(board, text=tidy_text(board))


def is_plain_text(text: str) -> bool:
    return "\0" not in text and not text.startswith(("PK\x03", "{\\rtf", "%PDF"))


def read_toml(text: str) -> dict[str, Any]:
    if not is_plain_text(text):
        raise BoardError("board.not_text")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if (straight := text.translate(STRAIGHT)) != text:
            return read_toml(straight)
        raise typing_mistake(text, str(error)) from None
    except (RecursionError, ValueError):
        raise BoardError("board.not_text") from None


def typing_mistake(text: str, complaint: str) -> BoardError:
    """Turn the TOML reader's complaint into one that a pupil can act on."""
    lines = text.rstrip().split("\n")
    if text.count('"""') % 2:
        line = text[: text.rindex('"""')].count("\n") + 1
        return BoardError("board.unclosed", line=line)
    found = re.search(r"at line (\d+)", complaint)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    typed = lines[line - 1].strip()[:60]
    if re.search("overwrite|twice", complaint):
        return BoardError("board.twice_on_line", line=line, text=typed)
    if loot := re.fullmatch(r"([a-z]\d+)\s*=\s*(.*)", typed, re.IGNORECASE):
        return BoardError("board.bad_sum", square=loot[1].lower(), value=loot[2], most=MAX_LOOT)
    return BoardError("board.syntax", line=line, text=typed)


def lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    for key, count in Counter(key.strip().lower() for key in table).items():
        if count > 1:
            raise BoardError("board.twice", key=key)
    return {key.strip().lower(): value for key, value in table.items()}


def read_keys(
    table: dict[str, Any], needed: tuple[str, ...], optional: tuple[str, ...] = ()
) -> dict[str, Any]:
    table = lower_keys(table)
    known = needed + optional
    for key in table:
        if key in known:
            continue
        if re.fullmatch(r"[a-z]\d+", key):
            raise BoardError("board.stray_sum", square=key)
        if nearest := difflib.get_close_matches(key, known, n=1, cutoff=0.5):
            raise BoardError("board.misspelt", key=key, nearest=nearest[0])
        raise BoardError("board.unknown_key", key=key, known=", ".join(known))
    for key in needed:
        if key not in table:
            raise BoardError("board.tram_lacks" if "route" in known else "board.lacks", key=key)
    return table


def read_short_game(table: object) -> HouseRules:
    if not isinstance(table, dict):
        raise BoardError("board.bad_short_game")
    given = read_keys(table, (), tuple(SHORT_GAME_RANGES))
    for key, value in given.items():
        allowed = SHORT_GAME_RANGES[key]
        if type(value) is not int or value not in allowed:
            raise BoardError("board.short_game", key=key, least=allowed[0], most=allowed[-1])
    return replace(SHORT_GAME, **given)


def with_short_game(lines: list[str], rules: HouseRules) -> str:
    """A town with the usual short game is written as version 1, which any release can read."""
    if rules != SHORT_GAME:
        own = (f"{key} = {getattr(rules, key)}" for key in SHORT_GAME_RANGES)
        lines = [lines[0], f"version = {VERSION}", *lines[1:], "", "[short_game]", *own]
    return "\n".join(lines) + "\n"


def read_name(name: object) -> str:
    if not isinstance(name, str) or not 0 < len(name := " ".join(name.split())) <= MAX_NAME:
        raise BoardError("board.bad_name", value=str(name)[:MAX_NAME], most=MAX_NAME)
    return "".join(letter for letter in name if unicodedata.category(letter) != "Cc")


def read_map(text: object) -> tuple[str, ...]:
    if not isinstance(text, str) or not text.strip():
        raise BoardError("board.bad_map")
    rows = [row.strip().replace("…", "...") for row in text.split("\n") if row.strip()]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    if width > MAX_SIDE or len(rows) > MAX_SIDE:
        raise BoardError("board.too_large", width=width, height=len(rows), most=MAX_SIDE)
    for row, letters in zip(range(len(rows), 0, -1), rows, strict=True):
        for column, letter in enumerate(letters[:MAX_SIDE]):
            if letter.upper() not in PLACES or not letter.isascii():
                raise BoardError("board.letter", square=square_at(column, row - 1), letter=letter)
        if len(letters) != width:
            raise BoardError("board.ragged", row=row, text=letters[:40], n=len(letters), width=width)
    return tuple(row.upper() for row in rows)


def building_mistakes(board: Board) -> Iterator[BoardError]:
    """All of them, so that the town editor can mark each."""
    for place in "station", "hideout":
        if not board.squares(place):
            yield BoardError(f"board.no_{place}")
    for place in "station", "agency":
        if len(squares := board.squares(place)) > 1:
            yield BoardError(f"board.second_{place}", square=squares[1], squares=", ".join(squares))
    for square, place in board.places.items():
        if place not in ("street", "houses") and not board.neighbours[square]:
            yield BoardError("board.no_door", square=square)
    for station in board.squares("station"):
        if len(doors := board.neighbours[station]) > 1:
            yield BoardError("board.station_doors", square=station, doors=", ".join(doors))


def read_square(board: Board, text: object) -> str:
    if (square := str(text).strip().lower()) not in board.places:
        last = square_at(board.width - 1, board.height - 1)
        raise BoardError("board.no_square", value=str(text)[:40], last=last)
    return square


def read_loot(board: Board, table: object, text: str) -> dict[str, int]:
    if not isinstance(table, dict):
        raise BoardError("board.bad_loot")
    loot = {}
    for key, amount in lower_keys(table).items():
        square = read_square(board, key)
        if board.places[square] not in WITH_LOOT:
            banks = ", ".join(board.squares(*WITH_LOOT)) or "-"
            raise BoardError("board.sum_without_bank", square=square, banks=banks)
        if type(amount) is not int or not 0 < amount <= MAX_LOOT or amount % 1000:
            # Quote the file, since 20.000 has been read as 20.0.
            typed = re.search(rf"\b{square}\s*=[ \t]*([^\s#]+)", text, re.IGNORECASE)
            value = typed[1][:40] if typed else "?"
            raise BoardError("board.bad_sum", square=square, value=value, most=MAX_LOOT)
        loot[square] = amount
    for square in board.squares(*WITH_LOOT):
        if square not in loot:
            raise BoardError("board.no_sum", square=square)
    return dict(sorted(loot.items()))


def read_trams(board: Board, tables: object) -> tuple[Tram, ...]:
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise BoardError("board.bad_tram")
    trams: dict[str, Tram] = {}
    for table in tables:
        tram = read_tram(board, read_keys(table, ("name", "route", "stops")))
        if tram.name in trams:
            raise BoardError("board.same_tram", tram=tram.name)
        trams[tram.name] = tram
    return tuple(trams.values())


def read_tram(board: Board, table: dict[str, Any]) -> Tram:
    name = read_name(table["name"]).lower()
    for key in "route", "stops":
        if not isinstance(table[key], list) or not table[key]:
            raise BoardError("board.tram_list", tram=name, key=key)
    corners = [read_square(board, corner) for corner in table["route"]]
    squares = corners[:1]
    for here, there in pairwise(corners):
        squares += straight_run(name, here, there)
    if len(squares) < 2:
        raise BoardError("board.tram_list", tram=name, key="route")
    for square in squares:
        if board.places[square] != "street":
            raise BoardError("board.tram_off_street", tram=name, square=square)
    stops = tuple(dict.fromkeys(read_square(board, stop) for stop in table["stops"]))
    for stop in stops:
        if stop not in squares:
            raise BoardError("board.stop_off_line", tram=name, square=stop)
    return Tram(name, tuple(squares), stops)


def straight_run(tram: str, start: str, end: str) -> list[str]:
    """The squares after `start`, up to and including `end`."""
    (x, y), (end_x, end_y) = coordinates(start), coordinates(end)
    if x != end_x and y != end_y:
        raise BoardError("board.tram_bends", tram=tram, start=start, square=end)
    length = abs(end_x - x) + abs(end_y - y)
    return [
        square_at(x + (end_x - x) * step // length, y + (end_y - y) * step // length)
        for step in range(1, length + 1)
    ]


def corners_of(tram: Tram) -> list[str]:
    def bends(before: str, after: str) -> bool:
        return before == after or not (before[0] == after[0] or before[1:] == after[1:])

    squares = tram.squares
    triples = zip(squares, squares[1:], squares[2:], strict=False)
    return [squares[0], *(here for before, here, after in triples if bends(before, after)), squares[-1]]


def tidy_text(board: Board) -> str:
    def quoted(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    lines = [f"name = {quoted(board.name)}", 'map = """', *board.rows, '"""']
    if board.loot:
        lines += ["", "[loot]", *(f"{square} = {amount}" for square, amount in board.loot.items())]
    for tram in board.trams:
        lines += ["", "[[tram]]", f"name = {quoted(tram.name)}"]
        lines += [f"route = {quoted(corners_of(tram))}", f"stops = {quoted(tram.stops)}"]
    return with_short_game(lines, board.short_game)


def changed(board: Board, **parts: Any) -> Board:
    """The town with other `loot`, or another `short_game`."""
    return parse(tidy_text(replace(board, **parts)))
