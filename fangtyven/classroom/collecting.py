"""Reading a folder of hand-ins as it really comes. Each file is read, or listed with its cause."""

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from fangtyven.classroom import ClassroomError
from fangtyven.model.errors import UserError
from fangtyven.storage import files, handin
from fangtyven.storage.handin import HandIn, HandInError

MAX_FILES = 5000  # folders and the contents of zip files count too
MAX_ZIP_MB = 100
MAX_TOTAL_MB = 300  # read or unpacked
MAX_ZIP_DEPTH = 3
MAX_ANSWERS = 300  # in one hand-in
MB = 1_000_000

# What computers leave in folders by themselves.
CLUTTER = re.compile(
    r"\._.*|__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|\.ipynb_checkpoints|\.git", re.IGNORECASE
)
ZIP_START = (b"PK\x03\x04", b"PK\x05\x06")
OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}  # Word's and LibreOffice's files are zip files too
OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz")
ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


class Found(NamedTuple):
    file: str  # from the top of the folder, as in "7b.zip/Anna/fangtyven-Anna.json"
    work: HandIn


class Skipped(NamedTuple):
    file: str
    cause: UserError


class Pile:
    """All that lies in a folder, a zip file or one hand-in file. `ignore` names our own output."""

    def __init__(self, path: files.AnyPath, ignore: Collection[Path] = ()) -> None:
        self.found: list[Found] = []
        self.skipped: list[Skipped] = []
        self._seen = {os.path.realpath(file) for file in ignore}
        self._files = self._bytes = 0
        top = Path(path).expanduser()
        if not os.path.exists(top):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            raise ClassroomError("overview.no_folder", folder=path)
        self._try("" if top.is_dir() else legible(top.name), partial(self._visit, top))

    @classmethod
    def of(cls, found: list[Found]) -> "Pile":
        """Hand-ins that lie in no folder."""
        pile = cls.__new__(cls)
        pile.found, pile.skipped = found, []
        return pile

    def _try(self, file: str, read: Callable[[str], None]) -> None:
        self._files += 1
        if self._files > MAX_FILES:
            raise ClassroomError("overview.too_many", limit=MAX_FILES)
        name, cause = PurePosixPath(file).name, None
        try:
            read(file)
        except HandInError as error:
            cause = error.with_traceback(None)  # or its frames would keep the file's bytes
        except OSError as error:
            cause = HandInError("file.unreadable", file=name, cause=error.strerror or error)
        except ZIP_FAULTS:
            cause = HandInError("overview.broken_zip", file=name)
        if cause:
            self.skipped.append(Skipped(file, cause))

    def _visit(self, path: Path, file: str) -> None:
        if (real := os.path.realpath(path)) in self._seen:  # a link may lead in a circle
            return
        self._seen.add(real)
        if path.is_dir():
            for child in sorted(path.iterdir()):
                if not CLUTTER.fullmatch(child.name):
                    self._try(f"{file}/{legible(child.name)}".lstrip("/"), partial(self._visit, child))
        elif path.is_file():
            with path.open("rb") as stream:
                self._read(stream, file, depth=0)
        else:
            raise HandInError("overview.not_a_file", file=PurePosixPath(file).name)

    def _read(self, stream: IO[bytes], file: str, depth: int) -> None:
        name = PurePosixPath(file).name
        ending = PurePosixPath(name.lower()).suffix
        data = self._take(stream, handin.MAX_BYTES + 1)
        if data.startswith(ZIP_START):
            self._unpack(data + self._take(stream, MAX_ZIP_MB * MB + 1 - len(data)), file, depth + 1)
        elif ending in OTHER_ARCHIVES:
            raise HandInError("overview.unpack", file=name)
        elif ending == ".ipynb" and data and handin.FORMAT.encode() not in data[:100]:
            raise HandInError("handin.notebook", file=name)
        elif len(data) > handin.MAX_BYTES and ending != ".json":
            raise HandInError("handin.other", file=name)
        else:
            work = handin.parse(data, name)
            if len(work.answers) > MAX_ANSWERS:
                raise HandInError("overview.too_many_answers", file=name, limit=MAX_ANSWERS)
            self.found.append(Found(file, work))

    def _take(self, stream: IO[bytes], most: int) -> bytes:
        """A zip file can lie about its sizes, so only what is really read is counted."""
        left = MAX_TOTAL_MB * MB - self._bytes
        data = stream.read(min(most, left + 1)) if left > 0 else b"?"
        self._bytes += len(data)
        if len(data) > left:
            raise HandInError("overview.too_much", limit=MAX_TOTAL_MB)
        return data

    def _unpack(self, data: bytes, file: str, depth: int) -> None:
        name = PurePosixPath(file).name
        if len(data) > MAX_ZIP_MB * MB:
            raise HandInError("overview.large_zip", file=name, limit=MAX_ZIP_MB)
        if depth > MAX_ZIP_DEPTH:
            raise HandInError("overview.deep_zip", file=name, limit=MAX_ZIP_DEPTH)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if OFFICE_PARTS.intersection(archive.namelist()):
                raise HandInError("handin.other", file=name)
            members = [(name_in_zip(member), member) for member in archive.infolist()]
            members = [
                (path, member)
                for path, member in members
                if not path.endswith("/") and not any(map(CLUTTER.fullmatch, path.split("/")))
            ]
            if not members:
                raise HandInError("handin.empty", file=name)
            if self._files + len(members) > MAX_FILES:
                raise HandInError("overview.too_many", limit=MAX_FILES)
            for path, member in sorted(members, key=lambda pair: pair[0]):
                self._try(f"{file}/{path}", partial(self._read_member, archive, member, depth))

    def _read_member(
        self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, depth: int, file: str
    ) -> None:
        if member.flag_bits & 1:
            raise HandInError("overview.locked", file=PurePosixPath(file).name)
        # The rarer methods unpack with no bound on memory.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise HandInError("overview.unpack", file=PurePosixPath(file).name)
        with archive.open(member) as stream:
            self._read(stream, file, depth)


def name_in_zip(member: zipfile.ZipInfo) -> str:
    """A zip seldom says how names are encoded: a Mac uses UTF-8, and Danish Windows code page 850."""
    name = member.filename
    if not member.flag_bits & 0x800 and name == member.orig_filename.replace(os.sep, "/"):
        raw = name.encode("cp437")
        try:
            name = raw.decode()
        except UnicodeDecodeError:
            name = raw.decode("cp850")
    return legible(name.replace("\\", "/"))


def legible(name: str) -> str:
    """A file's name with æ, ø and å in one spelling, and nothing that a terminal would obey.

    >>> legible("A\\u030ase\\x1b.json"), legible("S\\udcf8ren")
    ('Åse?.json', 'Søren')
    """
    text = unicodedata.normalize("NFC", files.decode(name.encode(errors="surrogateescape")))
    return "".join(letter if letter.isprintable() else "?" for letter in text)
