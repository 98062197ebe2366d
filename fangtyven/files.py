"""Reading files as people really save them, and writing files so that nothing is lost."""

import codecs
import os
import uuid
from pathlib import Path

from fangtyven.words import LANGUAGES, UserError

AnyPath = str | os.PathLike[str]


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends and no byte-order mark."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:  # UTF-16 with no mark: half of the first letter is zero
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return plain_lines(text)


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
    """Write the whole file or, if that fails, leave the old one as it was and raise `error`."""
    file = Path(path)
    draft = file.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        try:
            with draft.open("wb") as stream:
                stream.write(text.encode("utf-8", errors="replace"))
                stream.flush()
                os.fsync(stream.fileno())
            os.replace(draft, file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise error("file.unwritable", file=file, cause=cause.strerror or cause) from cause


def saved_folder() -> Path:
    """Where games and progress are kept: `saved` in the work folder. It may not exist yet."""
    if chosen := os.environ.get("FANGTYVEN_FOLDER"):
        return Path(chosen) / "saved"
    here = Path.cwd()
    in_kit = here.name in LANGUAGES and here.parent.name in ("notebooks", "exercises")
    return (here.parent.parent if in_kit else here) / "saved"
