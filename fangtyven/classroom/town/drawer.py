"""Where towns are kept. A finished one is towns/NAME.toml, and unsaved changes are in towns/drafts."""

import re
from itertools import count
from pathlib import Path

from fangtyven import boardfile
from fangtyven.board import Board, BoardError
from fangtyven.files import read_text, saved_folder, write_text
from fangtyven.storage.file_names import KEPT_BY_WINDOWS, LONGEST_NAME

MAX_DRAFT_BYTES = 4 * boardfile.MAX_BYTES  # a draft may be too long to be a town


def finished(stem: str) -> Path:
    return saved_folder() / "towns" / f"{stem}.toml"


def drafted(stem: str) -> Path:
    return saved_folder() / "towns" / "drafts" / f"{stem}.toml"


def latest_first(*patterns: Path) -> list[str]:
    files = [file for each in patterns for file in each.parent.glob(each.name) if file.is_file()]
    files.sort(key=lambda file: file.stat().st_mtime_ns, reverse=True)
    return list(dict.fromkeys(file.stem for file in files))


def stems() -> list[str]:
    return latest_first(finished("[!.]*"), drafted("[!.]*"))


def free_stem(name: str, own: str = "") -> str:
    """A file name that any system allows, and that no town but `own` has."""
    stem = " ".join(re.sub(r"[^\w-]", " ", name).split())[:LONGEST_NAME].strip() or "1"
    taken = {each.casefold() for each in stems()}
    for number in count(1):
        free = f"{stem} ({number})" if number > 1 else stem
        if free.casefold() == own.casefold():
            return own
        if free.casefold() not in taken and not KEPT_BY_WINDOWS.fullmatch(free):
            break
    return free


def latest() -> Board:
    """The town that was saved last, or the village if none has been."""
    saved = latest_first(finished("[!.]*"))
    return Board.load(finished(saved[0]) if saved else "village")


class Sheet:
    """One town's files. It never writes over what another window has put there."""

    def __init__(self, stem: str) -> None:
        self.stem = stem
        self.seen = self.on_disk()

    def on_disk(self) -> str:
        files = [file for file in (drafted(self.stem), finished(self.stem)) if file.exists()]
        return read_text(files[0], MAX_DRAFT_BYTES, BoardError) if files else ""

    def keep(self, text: str) -> None:
        if len(text.encode(errors="replace")) > MAX_DRAFT_BYTES:
            raise BoardError("board.too_long", limit=boardfile.MAX_BYTES // 1000)
        self.step_aside()
        self.write(drafted(self.stem), text)

    def finish(self, text: str) -> Path:
        """Save under the town's name. A finished town of another name stays as it was."""
        name = Board.parse(text).name
        self.step_aside()
        draft, self.stem = drafted(self.stem), free_stem(name, own=self.stem)
        self.write(finished(self.stem), text)
        draft.unlink(missing_ok=True)
        self.seen = self.on_disk()
        return finished(self.stem)

    def step_aside(self) -> None:
        if self.on_disk() not in ("", self.seen):
            self.stem = free_stem(re.sub(r" \(\d+\)$", "", self.stem))

    def write(self, file: Path, text: str) -> None:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
        except OSError as cause:
            raise BoardError("file.unwritable", file=file, cause=cause.strerror) from cause
        write_text(file, text, BoardError)
        self.seen = self.on_disk()
