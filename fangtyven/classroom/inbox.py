"""The copies of the hand-ins that a teacher has uploaded. They outlast a restart, until cleared."""

import os
import re
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from fnmatch import fnmatch
from itertools import count
from pathlib import Path

from fangtyven.classroom import ClassroomError
from fangtyven.classroom.collecting import Pile
from fangtyven.storage import files
from fangtyven.storage.file_names import folded, stem_and_ending

LENT: list[Path] = []  # the folder, once there is one


def folder() -> Path:
    return files.saved_folder() / "hand-ins"


def lend(hand_ins: Mapping[str, str]) -> None:
    """A live class's bots, by their files' names. The tournament takes them in place of the uploads.

    On the site a temporary folder is in Python's memory, so no copy outlasts the tab.
    """
    if not LENT:
        LENT.append(Path(tempfile.mkdtemp()))
    files.remove(LENT[0], ClassroomError)
    files.make_folder(LENT[0], ClassroomError)
    for name, text in hand_ins.items():
        files.write_text(LENT[0] / Path(name).name, text, ClassroomError)


def add(name: str, data: bytes) -> None:
    """Keep a file, whole or not at all. Another of the same name stays: it may be another Anna's."""
    stem, ending = stem_and_ending(name)
    numbered = re.compile(rf"{re.escape(folded(stem))}( \(\d+\))?{re.escape(folded(ending))}")
    files.make_folder(folder(), ClassroomError)
    with files.changing(Path(name), ClassroomError):
        namesakes = (
            f for f in folder().iterdir() if numbered.fullmatch(folded(f.name)) and f.is_file()
        )
        beginnings = [file for file in sorted(namesakes) if data.startswith(file.read_bytes())]
        halves = [file for file in beginnings if file.stat().st_size < len(data)]
        if halves == beginnings:  # it is not there yet
            places = (folder() / f"{stem}{f' ({n})' if n else ''}{ending}" for n in count())
            file = halves.pop() if halves else next(place for place in places if not place.exists())
            files.write_bytes(file, data, ClassroomError)
    for half in halves:  # an earlier release left these when the disk was full
        files.remove(half, ClassroomError)


def add_all(uploads: list[tuple[str, bytes]]) -> None:
    """Keep as many as there is room for, and name the rest."""
    lost: list[tuple[str, ClassroomError]] = []
    for name, data in uploads:
        try:
            add(name, data)
        except ClassroomError as cause:
            lost.append((name, cause))
    if lost:
        names, kept = ", ".join(name for name, _ in lost), len(uploads) - len(lost)
        raise ClassroomError(
            "teacher.not_kept", n=len(uploads), kept=kept, names=names, cause=lost[0][1]
        )


def stamp(place: Path) -> set[tuple[str, int, int]]:
    """It changes when the files do, and is cheap enough to ask for every few seconds."""
    found = set()
    with suppress(OSError), os.scandir(place) as entries:
        for entry in entries:
            if not fnmatch(entry.name, files.DRAFTS):
                found.add((entry.name, entry.stat().st_size, entry.stat().st_mtime_ns))
    return found


def pile(place: Path) -> Pile | None:
    """None if it is empty. An upload that was ended halfway is no pupil's file."""
    files.sweep(place)
    if not os.path.isdir(place):  # noqa: PTH112 (Path.is_dir raises on a locked folder)
        return None
    found = Pile(place, ignore=list(place.glob(files.DRAFTS)))
    return found if found.found or found.skipped else None


def clear() -> None:
    try:
        files.remove(folder(), ClassroomError)
    except ClassroomError as cause:
        raise ClassroomError("teacher.not_removed", cause=cause) from cause
