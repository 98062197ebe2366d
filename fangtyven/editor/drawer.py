"""Where towns are kept. A finished one is towns/NAME.toml, and unsaved changes are in towns/drafts."""

import os
import re
from contextlib import suppress
from pathlib import Path

from fangtyven.editor import wastebasket
from fangtyven.editor.draft import renamed
from fangtyven.editor.recognising import name_in
from fangtyven.model.board import Board, BoardError
from fangtyven.storage import boardfile, file_names, files
from fangtyven.storage.file_names import latest_first

MAX_DRAFT_BYTES = 4 * boardfile.MAX_BYTES  # a draft may be too long to be a town


def finished(stem: str) -> Path:
    return boardfile.towns_folder() / f"{stem}.toml"


def drafted(stem: str) -> Path:
    return boardfile.towns_folder() / "drafts" / f"{stem}.toml"


def every(*patterns: Path) -> list[Path]:
    return latest_first(file for each in patterns for file in each.parent.glob(each.name))


def stems() -> list[str]:
    return list(dict.fromkeys(file.stem for file in every(finished("[!.]*"), drafted("[!.]*"))))


def files_of(stem: str) -> list[Path]:
    """The draft first, if there is one. Unlike Path.is_file, this bears a locked folder."""
    return [file for file in (drafted(stem), finished(stem)) if os.path.isfile(file)]  # noqa: PTH113


def read(file: Path) -> str:
    return files.read_text(file, MAX_DRAFT_BYTES, BoardError)


def glance(town: list[Path]) -> str:
    """The text of a town's files, for a list. Opening the town says what is wrong with them."""
    with suppress(BoardError):
        return read(town[0]) if town else ""
    return ""


def free_stem(name: str, own: str = "") -> str:
    return file_names.free_stem(name, (stem for stem in stems() if stem != own))


def unnumbered(stem: str) -> str:
    return re.sub(r" \(\d+\)$", "", stem)


def latest() -> Board:
    """The town that was saved last, or the village if none has been."""
    return Board.load(next(iter(every(finished("[!.]*"))), "village"))


def bring_back(bag: Path) -> "Sheet":
    if not (town := wastebasket.contents(bag)):
        raise BoardError("editor.gone")
    stem = town[0].stem
    if file_names.folded(stem) in map(file_names.folded, stems()):
        stem = free_stem(unnumbered(stem))
    wastebasket.take_out(bag, stem)
    return Sheet(stem)


class Sheet:
    """One town's files, which follow its name. It never writes over what another window put there."""

    def __init__(self, stem: str) -> None:
        self.stem = stem
        self.seen = self.on_disk()
        self.name = name_in(self.seen)
        # An earlier release began a copy by giving a finished town's draft another name.
        saved_as = name_in(glance([finished(stem)]))
        self.is_copy = bool(self.name and saved_as and self.name != saved_as)
        self.name = self.name or saved_as

    @staticmethod
    def new(name: str) -> "Sheet":
        return Sheet(free_stem(name))

    def on_disk(self) -> str:
        return next(map(read, files_of(self.stem)), "")

    def keep(self, text: str) -> None:
        if len(text.encode(errors="replace")) > MAX_DRAFT_BYTES:
            raise BoardError("board.too_long", limit=boardfile.MAX_BYTES // 1000)
        self.step_aside()
        self.write(drafted(self.stem), text)
        if (name := name_in(text)) and name != self.name:
            self.rename(name)

    def finish(self, text: str) -> Path:
        self.keep(text)
        if not finished(self.stem).exists():
            self.move_to(free_stem(self.name, own=self.stem))
        files.move(drafted(self.stem), finished(self.stem), BoardError)
        return finished(self.stem)

    def rename(self, name: str) -> None:
        if (file := finished(self.stem)).exists():
            self.write(file, renamed(read(file), name))
        self.move_to(free_stem(name, own=self.stem))
        self.name = name

    def delete(self) -> Path | None:
        """Its place in the wastebasket, if it had any files."""
        if self.on_disk() not in ("", self.seen):
            raise BoardError("editor.changed_elsewhere")
        self.step_aside()
        town = files_of(self.stem)
        return wastebasket.throw_in(town) if town else None

    def move_to(self, stem: str) -> None:
        for file in files_of(self.stem):
            files.move(file, file.with_stem(stem), BoardError)
        self.stem = stem

    def step_aside(self) -> None:
        if self.on_disk() not in ("", self.seen):
            self.stem = free_stem(self.name or unnumbered(self.stem))
        elif self.is_copy and drafted(self.stem).exists():
            stem = free_stem(self.name)
            files.move(drafted(self.stem), drafted(stem), BoardError)
            self.stem = stem
        self.is_copy = False

    def write(self, file: Path, text: str) -> None:
        files.make_folder(file.parent, BoardError)
        files.write_text(file, text, BoardError)
        self.seen = self.on_disk()
