"""The copies of the hand-ins that a teacher has uploaded. They outlast a restart, until cleared."""

import re
import shutil
from itertools import count
from pathlib import Path

from fangtyven.classroom.pages import ClassroomError
from fangtyven.files import saved_folder
from fangtyven.storage.file_names import KEPT_BY_WINDOWS


def folder() -> Path:
    return saved_folder() / "hand-ins"


def add(name: str, data: bytes) -> None:
    """Keep a file. Another with the same name stays, since it may be another Anna's."""
    safe = Path(re.sub(r'[\x00-\x1f\\/:*?"<>|]', "_", name).strip(" .") or "_")
    stem = f"_{safe.stem}" if KEPT_BY_WINDOWS.fullmatch(safe.stem) else safe.stem[:60]
    try:
        folder().mkdir(parents=True, exist_ok=True)
        for number in count():
            file = folder() / f"{stem}{f' ({number})' if number else ''}{safe.suffix[:10]}"
            if not file.exists():
                file.write_bytes(data)
            if file.is_file() and file.read_bytes() == data:
                return
    except OSError as cause:
        raise ClassroomError("file.unwritable", file=name, cause=cause.strerror) from cause


def clear() -> None:
    try:
        if folder().exists():
            shutil.rmtree(folder())
    except OSError as cause:
        raise ClassroomError("file.unwritable", file=folder(), cause=cause.strerror) from cause
