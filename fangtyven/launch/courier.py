"""Keeps one pupil's satchel and their place in the class alike. live/parts/work.py is the other end.

It remembers no changes, only compares digests. So whatever is lost on the way is simply sent again.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from fangtyven.storage import pieces
from fangtyven.storage.handin import HandInError
from fangtyven.storage.pieces import Record
from fangtyven.storage.pupils import NotSaved
from fangtyven.storage.satchel import Satchel
from fangtyven.text.words import say
from fangtyven.ui.class_line import OFFLINE, ClassLine, Reply

AT_ONCE = 6  # messages on their way
PAUSE = 3  # seconds
SOON_OVER = (OFFLINE, "live.too_fast", "live.not_allowed")
NOT_KEPT = "live.not_kept"
LIST = ""  # what is on its way when that is no piece

Later = Callable[[float, Callable[[], object]], object]


def digest_of(record: Record) -> str:
    return pieces.digest(pieces.text_of(record)) if record else ""


class Courier:
    """`of` is the pupil's id in the class. `moved` is called whenever something has happened."""

    def __init__(
        self, satchel: Satchel, of: str, line: ClassLine, later: Later, moved: Callable[[], object]
    ) -> None:
        self.satchel, self.of, self.line, self.later, self.moved = satchel, of, line, later, moved
        self.ours: dict[str, str] = {}  # each piece's digest, here and in the class
        self.theirs: dict[str, str] = {}
        self.stamps: dict[Path, tuple[int, int]] = {}
        self.tried: dict[str, tuple[str, str]] = {}  # two digests that need not meet again
        self.refused: dict[str, str] = {}  # and why, if it was for good
        self.on_way: set[str] = set()
        self.arrived: set[str] = set()  # from another device; for the caller to empty
        self.must_list = True
        self.has_news = self.paused = self.unpacking = self.ended = False
        self.trouble = ""

    def look_at(self, written: Iterable[Path]) -> None:
        for piece in filter(None, map(self.satchel.piece_in, written)):
            self.read(piece)

    def look_around(self) -> None:
        """For what another tab, or an opened copy, has written."""
        before, self.stamps = self.stamps, {}
        for file in self.satchel.files():
            with suppress(OSError):
                self.stamps[file] = (stat := file.stat()).st_mtime_ns, stat.st_size
        self.look_at({file for file, _ in before.items() ^ self.stamps.items()})

    def read(self, piece: str) -> Record:
        self.ours[piece] = digest_of(record := self.satchel.read(piece))
        return record

    def digests(self, piece: str) -> tuple[str, str]:
        return self.ours.get(piece, ""), self.theirs.get(piece, "")

    @property
    def due(self) -> list[str]:
        """Games come last, and in the order that they were played: the latest is offered first."""
        unlike = (piece for piece in self.theirs | self.ours if len({*self.digests(piece)}) > 1)
        due = (piece for piece in unlike if self.tried.get(piece) != self.digests(piece))
        return sorted(due, key=pieces.is_saved)

    @property
    def state(self) -> dict[str, object]:
        due, refused = self.due, self.refused
        return {
            "busy": bool(due or self.on_way or self.must_list),
            "unsent": any(self.ours.get(piece) for piece in [*due, *refused]),
            "trouble": self.trouble or next(iter(refused.values()), ""),
        }

    def start_over(self) -> None:
        """The line is new, and the server may be too."""
        self.must_list, self.tried, self.refused = True, {}, {}

    def go(self) -> None:
        if self.ended:
            return
        if self.has_news and not self.on_way:
            self.has_news = False
            self.must_list |= self.line.news.get("work") != pieces.digest_of_all(self.theirs)
        if self.line.online and not self.paused and LIST not in self.on_way:
            if not self.must_list:
                for piece in [piece for piece in self.due if piece not in self.on_way]:
                    if len(self.on_way) < AT_ONCE:
                        self.exchange(piece)
            elif not self.on_way:
                self.ask(LIST, "list", self.listed)
        self.moved()

    def ask(self, about: str, verb: str, then: Callable[[Any], object], **facts: object) -> None:
        self.on_way.add(about)
        asked = partial(self.replied, about, self.digests(about), then)
        self.line.ask(f"work.{verb}", asked, of=self.of, **facts)

    def replied(
        self, about: str, digests: tuple[str, str], then: Callable[[Any], object], reply: Reply
    ) -> None:
        self.on_way.discard(about)
        if self.ended:
            return
        try:
            if not reply.error:
                self.trouble = ""
                self.refused.pop(about, None)
                then(reply.ok)
            elif reply.error in (*SOON_OVER, NOT_KEPT) or about == LIST:
                self.pause("" if reply.error in SOON_OVER else reply.text)
            else:
                self.tried[about], self.refused[about] = digests, reply.text
        except NotSaved as error:
            self.pause(error.text())
        except HandInError as error:
            self.tried[about], self.refused[about] = digests, error.text()
        self.go()

    def pause(self, trouble: str) -> None:
        def go_on() -> None:
            self.paused = False
            self.go()

        self.trouble = trouble
        if not self.paused:
            self.paused = True
            self.later(PAUSE, go_on)

    def listed(self, digests: list[tuple[str, str]]) -> None:
        self.theirs = {piece: digest for piece, digest in digests if pieces.NAME.fullmatch(piece)}
        self.must_list = False

    def exchange(self, piece: str) -> None:
        if not (record := self.read(piece)):
            self.ask(piece, "get", partial(self.take_in, piece, ""), piece=piece)
        elif len(pieces.text_of(record).encode(errors="replace")) > pieces.LARGEST:
            self.tried[piece], self.refused[piece] = self.digests(piece), say("live.too_much_work")
        else:
            self.ask(
                piece, "put", partial(self.put, piece, self.ours[piece]), piece=piece, record=record
            )

    def put(self, piece: str, sent: str, reply: Record) -> None:
        if "record" in reply:
            self.take_in(piece, sent, reply["record"])
        else:
            self.theirs[piece] = reply["digest"]

    def take_in(self, piece: str, sent: str, record: Record) -> None:
        before = digest_of(self.satchel.read(piece))
        try:
            self.unpacking = True
            if record:
                self.satchel.take_in(piece, record)
        finally:
            self.unpacking = False
        self.theirs[piece] = digest_of(record)
        if digest_of(self.read(piece)) != before:
            self.arrived.add(piece)
        if before == sent:  # else the pupil has worked on meanwhile
            self.tried[piece] = self.digests(piece)
