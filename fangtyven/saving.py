"""Save files: the town, the settings, the seed and the moves. Loading plays the moves again."""

import json
from pathlib import Path
from typing import Any

from fangtyven.board import Board
from fangtyven.files import AnyPath, changing, read_text, saved_folder, write_text
from fangtyven.game import Game
from fangtyven.rules import setting_up
from fangtyven.storage import file_names
from fangtyven.words import UserError

FORMAT = "fangtyven game"
VERSION = 1
MAX_BYTES = 2_000_000
FIELDS: dict[str, Any] = {
    "board": str,
    "thieves": int,
    "seed": int,
    "round_limit": int | None,
    "leftover_percent": int,
    "names": dict,
    "bots": dict,
    "moves": list,
}


class SaveError(UserError):
    """A game that cannot be saved, or a file that cannot be opened as one."""


def games_folder() -> Path:
    """Where the play table saves."""
    return saved_folder() / "games"


def folders() -> tuple[Path, ...]:
    return saved_folder(), games_folder()


def find(source: AnyPath) -> Path:
    return file_names.find(source, ".json", *folders())


def save(game: Game, path: AnyPath) -> None:
    first = game.history[0].before if game.history else game.state
    usual_start = setting_up.new_game(game.board, len(first.thieves))
    if first._replace(round_limit=None, leftover_percent=0) != usual_start:
        raise SaveError("save.scene")
    record = {
        "format": FORMAT,
        "version": VERSION,
        "board": game.board.text,
        "thieves": len(first.thieves),
        "seed": game.seed,
        "round_limit": first.round_limit,
        "leftover_percent": first.leftover_percent,
        "names": game.names,
        "bots": game.bots,
        "moves": [step.move for step in game.history],
    }
    text = json.dumps(record, ensure_ascii=False, indent=1) + "\n"
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise SaveError("file.too_large", file=Path(path).name, limit=MAX_BYTES // 1000)
    keep_other_files(Path(path))
    write_text(path, text, SaveError)


def keep_other_files(file: Path) -> None:
    """A save may replace an earlier save, but no file that this version cannot read."""
    with changing(file, SaveError):
        try:
            if file.is_file() and file.stat().st_size:
                read_record(file)
        except SaveError as cause:
            raise SaveError("save.in_the_way", cause=cause) from cause


def read_record(path: AnyPath) -> dict[str, Any]:
    file, text = Path(path).name, read_text(path, MAX_BYTES, SaveError)
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        ours = FORMAT in text or not text.strip()
        raise SaveError("save.cut_off" if ours else "save.foreign", file=file) from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise SaveError("save.foreign", file=file)
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise SaveError("save.bad_field", file=file, field="version")
    if version > VERSION:
        raise SaveError("save.newer", file=file, version=version, known=VERSION)
    for field, kind in FIELDS.items():
        if field not in record or not isinstance(record[field], kind):
            raise SaveError("save.bad_field", file=file, field=field)
    for field in "names", "bots":
        if not all(isinstance(value, str) for value in record[field].values()):
            raise SaveError("save.bad_field", file=file, field=field)
    return record


def load(path: AnyPath) -> Game:
    path = find(path)
    file, record = path.name, read_record(path)
    settings = {key: record[key] for key in ("thieves", "seed", "round_limit", "leftover_percent")}
    try:
        game = Game(Board.parse(record["board"]), **settings)
    except UserError as cause:
        raise SaveError("save.damaged", file=file, cause=cause) from cause
    for number, move in enumerate(record["moves"], start=1):
        try:
            game.play(move)
        except UserError as cause:
            raise SaveError("save.bad_move", file=file, number=number, cause=cause) from cause
    game.names, game.bots = record["names"], record["bots"]
    return game
