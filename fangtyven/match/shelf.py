"""The play table's saved games. Each has a name, and a new game never takes another's."""

import time
from contextlib import suppress
from pathlib import Path

from fangtyven.engine.game import Game
from fangtyven.storage.file_names import free_stem, latest_first
from fangtyven.storage.files import changing, make_folder, write_text
from fangtyven.storage.saving import SaveError, games_folder

A_MOMENT = 10 * 60  # seconds; the next class has had its break


def saved_games() -> list[Path]:
    return latest_first(games_folder().glob("*.json"))


def free_file(name: str) -> Path:
    taken = (file.stem for file in games_folder().glob("*.json"))
    return games_folder() / f"{free_stem(name, taken)}.json"


def bookmark() -> Path:
    """It holds the name of the saved game that is on the table, until that ends or is left."""
    return games_folder() / "playing.txt"


def is_in_play(file: Path) -> bool:
    """Was this game going on a moment ago?"""
    with suppress(OSError):
        recent = abs(time.time() - file.stat().st_mtime) < A_MOMENT
        return recent and bookmark().read_bytes() == file.name.encode()
    return False


def missing_rules(game: Game) -> list[str]:
    """The house rules whose functions a game from a file needs, to be played on."""
    return [name for name, formula in game.rules.formulas.items() if formula.function is None]


class Autosave:
    """Keeps one game in one file. Give it the file that the game came from, or a name for a new one."""

    def __init__(self, name: str, file: Path | None = None) -> None:
        self.name, self.file = name, file
        self.written = self.on_disk()
        self.trouble: SaveError | None = None  # why the latest save failed

    def on_disk(self) -> bytes | None:
        return self.file.read_bytes() if self.file and self.file.is_file() else None

    def keep(self, game: Game) -> None:
        """A game goes on even if it cannot be saved."""
        try:
            self.save(game)
            self.trouble = None
        except SaveError as error:
            self.trouble = error

    def save(self, game: Game) -> None:
        make_folder(games_folder(), SaveError)
        with changing(self.file or games_folder(), SaveError):
            # If another window has played on in this file, both games are kept.
            if self.file is None or self.on_disk() not in (None, self.written):
                self.file = free_file(self.name)
            game.save(self.file)
            self.written = self.on_disk()

    def mark(self, in_play: bool) -> None:
        with suppress(SaveError):  # the game is then offered as a card
            if self.file and in_play != is_in_play(self.file):
                write_text(bookmark(), self.file.name * in_play, SaveError)
