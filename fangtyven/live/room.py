"""One class: its file, its parts, and the pages that are open in it."""

from pathlib import Path
from typing import TypeVar

from fangtyven.live import limits
from fangtyven.live.messages import Caller
from fangtyven.live.news import News
from fangtyven.live.part import Part
from fangtyven.live.parts import PARTS
from fangtyven.live.parts.roll import Roll
from fangtyven.live.store import Store

SomePart = TypeVar("SomePart", bound=Part)


class Room:
    def __init__(self, file: Path) -> None:
        self.id, self.store = file.stem, Store(file)
        self.lines: dict[int, list[Caller]] = {}  # of each pupil who is online, the oldest first
        self.teachers: set[Caller] = set()
        self.projectors: set[Caller] = set()
        self.news = News(self)
        self.parts = {kind.topic: kind(self) for kind in PARTS}
        self.roll = self.part(Roll)
        self.store.on_trouble = lambda: self.roll.changed(())
        for part in self.parts.values():
            part.begin()

    @property
    def name(self) -> str:
        """Empty until the teacher has given one."""
        return str(self.store.setting("name", ""))

    def part(self, kind: type[SomePart]) -> SomePart:
        part = self.parts[kind.topic]
        assert isinstance(part, kind)
        return part

    def tell_all(self, line: Caller) -> None:
        self.news.tell(line, self.parts.values())

    def notice(self, pupil: int) -> None:
        for part in self.parts.values():
            part.noticed(pupil)

    def enter(self, line: Caller, pupil: int) -> None:
        # The oldest may be a sleeping tablet's.
        for oldest in self.lines.get(pupil, [])[: 1 - limits.LINES_EACH]:
            self.leave(oldest)
            oldest.hang_up()
        line.pupil = pupil
        self.lines.setdefault(pupil, []).append(line)
        self.notice(pupil)

    def leave(self, line: Caller) -> None:
        self.teachers.discard(line)
        self.projectors.discard(line)
        pupil, line.pupil = line.pupil, 0
        if line in self.lines.get(pupil, ()):
            self.lines[pupil].remove(line)
            if not self.lines[pupil]:
                del self.lines[pupil]
            self.notice(pupil)

    def remove(self, pupil: int, kept: int = 0) -> None:
        """Delete a pupil for good. With `kept`, all that is theirs goes to that pupil first."""
        with self.store.together():
            for part in self.parts.values() if kept else ():
                part.merge(pupil, kept)
            self.store.write("DELETE FROM pupils WHERE id = ?", pupil)
        for line in self.lines.pop(pupil, ()):
            line.pupil = 0
            line.hang_up()
        for part in self.parts.values():
            part.forget(pupil, kept)
        if kept:
            self.notice(kept)
        self.store.scrub()

    def close(self) -> None:
        lines = [
            *self.teachers,
            *self.projectors,
            *(line for each in self.lines.values() for line in each),
        ]
        self.lines, self.teachers, self.projectors = {}, set(), set()
        for line in lines:
            line.pupil = 0
            line.hang_up()
        for part in self.parts.values():
            part.end()
        self.store.close()
