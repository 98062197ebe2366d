"""The notebooks that come with the package, and copying them to a work folder."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from fangtyven.launch import damage
from fangtyven.model.errors import UserError
from fangtyven.storage.files import DRAFTS, make_folder, sweep, write_bytes
from fangtyven.text.words import FALLBACK, LANGUAGES, notebook, say

PACKAGE = Path(__file__).parents[1]
OLD_DRAFTS = f".{'[0-9a-f]' * 32}.tmp"  # as version 0.1.0 named them


class FolderError(UserError):
    """The work folder cannot be written to."""


def root() -> Path:
    """The folder that holds `notebooks` and `exercises`: inside a wheel, or else the checkout."""
    return PACKAGE / "kit" if (PACKAGE / "kit").is_dir() else PACKAGE.parent


def files() -> list[Path]:
    """Every file that a pupil gets, relative to `root()`."""
    return sorted(
        file.relative_to(root())
        for part in ("notebooks", "exercises")
        for folder in (*LANGUAGES, "pictures")
        for file in (root() / part / folder).glob("[!.]*")
        if file.is_file()
    )


def start_notebook(lang: str) -> str:
    """The English one, for a language whose notebooks have not been built."""
    return notebook("notebooks/start", lang if (root() / "notebooks" / lang).is_dir() else FALLBACK)


def can_start(folder: Path, lang: str) -> bool:
    file = folder / start_notebook(lang)
    return os.access(file, os.R_OK) and not damage.cut_off(file)


def copy_missing(folder: Path) -> None:
    """Copy in the files that the folder lacks. One that is there may hold a pupil's work."""
    for name in files():
        if not os.path.lexists(folder / name):
            make_folder((folder / name).parent, FolderError)
            write_bytes(folder / name, (root() / name).read_bytes(), FolderError)


def repair(folder: Path, lang: str) -> Iterator[str]:
    """Replace each file that was cut off, and say so. Whatever a pupil wrote in it is kept."""
    for name in files():
        if not damage.cut_off(file := folder / name):
            continue
        remains, original = file.read_bytes(), (root() / name).read_bytes()
        saved = damage.last_saved(file)
        if not original.startswith(remains.rstrip(b"\0")):
            yield say("command.set_aside", lang, file=name, copy=set_aside(file, remains).name)
        write_bytes(file, saved or original, FolderError)
        yield say("command.restored" if saved else "command.repaired", lang, file=name)


def set_aside(file: Path, remains: bytes) -> Path:
    """A copy, so that the repair is tried again if the disk fills before it is done."""
    names = (file.with_name(f"{file.name}.{number}.txt") for number in count(1))
    copy = next(name for name in names if not name.exists() or name.read_bytes() == remains)
    write_bytes(copy, remains, FolderError)
    return copy


def sweep_drafts(folder: Path) -> None:
    for pattern in DRAFTS, OLD_DRAFTS:
        sweep(folder, f"**/{pattern}")
