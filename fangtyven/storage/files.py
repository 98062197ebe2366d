"""Reading files as people really save them, and writing files so that nothing is lost."""

import errno
import os
import shutil
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from fangtyven.model.errors import UserError
from fangtyven.text.words import LANGUAGES

AnyPath = str | os.PathLike[str]

NARROW = ["utf_8", "utf_16", "cp1252"]  # "utf_16" is tried only after its mark
WIDE = ["utf_32", "utf_16", "utf_16_le", "utf_16_be"]
NO_TEXT = "\0"  # no reader takes this for its kind of file
DRAFTS = ".fangtyven-*.tmp"
PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # seconds
HELD_ON_WINDOWS = (5, 32, 33)  # access denied, sharing violation, lock violation
CAUSES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "file.full"),
    **dict.fromkeys((errno.EROFS, errno.EACCES, errno.EPERM), "file.read_only"),
    **dict.fromkeys((errno.EEXIST, errno.ENOTDIR), "file.in_the_way"),
    errno.ENOENT: "file.no_folder",
}

WATCHERS: list[Callable[[Path], object]] = []  # are told of each file that has been written


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends and no byte-order mark."""
    from charset_normalizer import from_bytes

    # A map of # and . is too odd a text to be turned down for its looks, or to be told from Chinese.
    # And what can be read as UTF-8 is that, however rare its letters.
    encodings = WIDE if b"\0" in data else NARROW
    found = from_bytes(data, cp_isolation=encodings, threshold=100, preemptive_behaviour=False)
    best = min(found, key=lambda match: match.encoding != "utf_8", default=NO_TEXT)
    return plain_lines(str(best))


def plain_lines(text: str) -> str:
    # Ctrl-Z is how old Windows programs end a file.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: AnyPath, limit: int, error: type[UserError]) -> str:
    """The text of a file of at most `limit` bytes. Anything else raises `error`."""
    file = Path(path)
    try:
        if not file.is_file():
            raise error("file.folder" if file.is_dir() else "file.missing", file=file)
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as cause:
        raise error("file.unreadable", file=file, cause=cause.strerror) from cause
    if len(data) > limit:
        raise error("file.too_large", file=file.name, limit=limit // 1000)
    return decode(data)


def write_text(path: AnyPath, text: str, error: type[UserError]) -> None:
    write_bytes(path, text.encode(errors="replace"), error)


def write_bytes(path: AnyPath, data: bytes, error: type[UserError]) -> None:
    """Write the whole file or, if that fails, leave the old one as it was and raise `error`."""
    file = Path(path)
    draft = file.parent / f".fangtyven-{uuid.uuid4().hex[:12]}.tmp"

    def write() -> None:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        patiently(lambda: os.replace(draft, file))

    sweep_once(file.parent)
    with changing(file, error):
        try:
            write()
        except FileNotFoundError:  # another notebook has just swept the draft away
            write()
        finally:
            with suppress(OSError):
                draft.unlink()
    for watcher in WATCHERS:
        watcher(file)


def make_folder(folder: Path, error: type[UserError]) -> None:
    with changing(folder, error):
        folder.mkdir(parents=True, exist_ok=True)


def move(file: Path, target: Path, error: type[UserError]) -> None:
    with changing(file, error):
        patiently(lambda: os.replace(file, target))
    for watcher in WATCHERS:
        watcher(target)


def remove(path: Path, error: type[UserError]) -> None:
    """Delete a file, or a folder with all that is in it. It need not be there."""
    with changing(path, error):
        patiently(lambda: shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True))


def patiently(change: Callable[[], object]) -> None:
    """On Windows, a virus scanner or OneDrive holds each new file for a moment."""
    for pause in PAUSES:
        try:
            change()
            return
        except PermissionError:
            time.sleep(pause)
    change()


@contextmanager
def changing(file: Path, error: type[UserError]) -> Iterator[None]:
    """Whatever the system refuses in this block is raised as `error`, with its cause in plain words."""
    try:
        yield
    except OSError as cause:
        held = getattr(cause, "winerror", None) in HELD_ON_WINDOWS
        key = "file.held" if held else CAUSES.get(cause.errno, "file.unwritable")
        raise error(key, file=file, cause=cause.strerror or cause) from cause


def sweep(folder: Path, pattern: str = DRAFTS) -> None:
    """Delete the drafts that a program left when it was ended in the middle of writing."""
    with suppress(OSError):
        for draft in folder.glob(pattern):
            with suppress(OSError):
                draft.unlink()


sweep_once = cache(sweep)


def saved_folder() -> Path:
    """Where games and progress are kept: `saved` in the work folder. It may not exist yet."""
    if chosen := os.environ.get("FANGTYVEN_FOLDER"):
        return Path(chosen) / "saved"
    here = Path.cwd()
    return (here.parent.parent if is_kit_folder(here) else here) / "saved"


def is_kit_folder(folder: Path) -> bool:
    return folder.name in LANGUAGES and folder.parent.name in ("notebooks", "exercises")
