"""The play table's saved games. Each has a name, and a new game never takes another's."""

import re
from itertools import count
from pathlib import Path

from fangtyven.files import saved_folder
from fangtyven.game import Game
from fangtyven.saving import SaveError

LONGEST_NAME = 40
KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def folder() -> Path:
    return saved_folder() / "games"


def saved_games() -> list[Path]:
    """The latest first."""
    files = [file for file in folder().glob("*.json") if file.is_file()]
    return sorted(files, key=lambda file: file.stat().st_mtime, reverse=True)


def free_file(name: str) -> Path:
    """A file for this name that no game has, and that is allowed on any system."""
    stem = " ".join(re.sub(r"[^\w-]", " ", name).split())[:LONGEST_NAME].strip() or "1"
    taken = {file.stem.casefold() for file in folder().glob("*.json")}
    numbered = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
    free = (n for n in numbered if n.casefold() not in taken and not KEPT_BY_WINDOWS.fullmatch(n))
    return folder() / f"{next(free)}.json"


class Autosave:
    """Keeps one game in one file. Give it the file that the game came from, or a name for a new one."""

    def __init__(self, name: str, file: Path | None = None) -> None:
        self.name, self.file = name, file
        self.written = self.on_disk()

    def on_disk(self) -> bytes | None:
        return self.file.read_bytes() if self.file and self.file.is_file() else None

    def save(self, game: Game) -> Path:
        try:
            folder().mkdir(parents=True, exist_ok=True)
            # If another window has played on in this file, both games are kept.
            if self.file is None or self.on_disk() not in (None, self.written):
                self.file = free_file(self.name)
            game.save(self.file)
            self.written = self.on_disk()
        except OSError as cause:
            raise SaveError("file.unwritable", file=folder(), cause=cause.strerror) from cause
        return self.file
