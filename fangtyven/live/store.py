"""One class's SQLite file. A change is in it before anybody is told. One that fails leaves no trace."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from fangtyven.live import LiveError

VERSION = 1
APPLICATION = int.from_bytes(b"ftyv")  # SQLite's mark for whose file it is
SCHEMA = Path(__file__).with_name("schema.sql")
CAUSES = {
    sqlite3.SQLITE_FULL: "live.disk_full",
    sqlite3.SQLITE_BUSY: "live.in_use",
    sqlite3.SQLITE_NOTADB: "live.not_a_class",
    sqlite3.SQLITE_CORRUPT: "live.damaged",
}


class NotStored(LiveError):
    """The disk refused. The same change may be tried again."""


class Store:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.trouble: NotStored | None = None  # why the latest change failed
        self.on_trouble: Callable[[], object] = lambda: None
        with self.explained():
            self.db = sqlite3.connect(file, timeout=0, isolation_level=None)
            try:
                self.open()
            except (sqlite3.Error, LiveError):
                self.db.close()
                raise

    def open(self) -> None:
        self.db.execute("PRAGMA locking_mode = EXCLUSIVE")  # one server to a file
        ((application,),), ((version,),) = map(
            self.read, ["PRAGMA application_id", "PRAGMA user_version"]
        )
        is_new = not self.read("SELECT 1 FROM sqlite_master")
        if not is_new and application != APPLICATION:
            raise LiveError("live.not_a_class", file=self.file)
        if version > VERSION:
            raise LiveError("live.newer", file=self.file, version=version, known=VERSION)
        if self.read("PRAGMA quick_check(1)") != [("ok",)]:
            raise LiveError("live.damaged", file=self.file)
        # A commit survives the program's death. It waits for no disk, which would stall the class.
        for pragma in (
            "journal_mode = WAL",
            "synchronous = NORMAL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            self.db.execute(f"PRAGMA {pragma}")
        if is_new:
            marks = f"PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION};"
            self.db.executescript(f"BEGIN; {SCHEMA.read_text(encoding='utf-8')}\n{marks} COMMIT;")

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise  # our own fault
        except sqlite3.DatabaseError as cause:
            key = CAUSES.get(cause.sqlite_errorcode & 0xFF, "live.not_stored")
            raise NotStored(key, file=self.file, cause=cause) from cause

    def read(self, query: str, *values: object) -> list[Any]:
        return self.db.execute(query, values).fetchall()

    @contextmanager
    def together(self) -> Iterator[None]:
        """All the changes in this block are made, or none. Change what is in memory after it."""
        if self.db.in_transaction:
            yield
            return
        try:
            with self.explained(), self.db:
                self.db.execute("BEGIN")
                yield
        except NotStored as trouble:
            self.note(trouble)
            raise NotStored("live.not_kept") from trouble  # the file's place is for the teacher alone
        self.note(None)

    def note(self, trouble: NotStored | None) -> None:
        before, self.trouble = self.trouble, trouble
        if bool(before) != bool(trouble):
            self.on_trouble()

    def write(self, statement: str, *values: object) -> int:
        """Returns the id of the row that it has added."""
        with self.together():
            return self.db.execute(statement, values).lastrowid or 0

    def setting(self, name: str, otherwise: Any = None) -> Any:
        found = self.read("SELECT value FROM settings WHERE name = ?", name)
        return json.loads(found[0][0]) if found else otherwise

    def set(self, name: str, value: object) -> None:
        self.write("REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def scrub(self) -> None:
        """What has been deleted is blanked in the file, but lies in the log until that is emptied."""
        with suppress(sqlite3.OperationalError):  # on a full disk, it is left until the file is closed
            self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.db.close()
