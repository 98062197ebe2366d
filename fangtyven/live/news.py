"""Tells each open page how things stand, once for any number of changes."""

import asyncio
from collections.abc import Iterable
from typing import TYPE_CHECKING

from fangtyven.live import LOG
from fangtyven.live.messages import Caller
from fangtyven.live.part import Part

if TYPE_CHECKING:
    from fangtyven.live.room import Room

GATHER = 0.1  # seconds. The teacher's and the projector's news is about everybody, and so costs more


class News:
    def __init__(self, room: "Room") -> None:
        self.room = room
        self.for_pupils: dict[Part, set[int]] = {}
        self.for_watchers: dict[Part, None] = {}

    def about(self, part: Part, pupils: Iterable[int] | None) -> None:
        loop = asyncio.get_running_loop()
        if not self.for_pupils:
            loop.call_soon(self.tell_pupils)
        if not self.for_watchers:
            loop.call_later(GATHER, self.tell_watchers)
        self.for_pupils.setdefault(part, set()).update(self.room.lines if pupils is None else pupils)
        self.for_watchers[part] = None

    def tell_pupils(self) -> None:
        due, self.for_pupils = self.for_pupils, {}
        for part, pupils in due.items():
            for line in [line for pupil in pupils for line in self.room.lines.get(pupil, ())]:
                self.tell(line, [part])

    def tell_watchers(self) -> None:
        due, self.for_watchers = self.for_watchers, {}
        for line in [*self.room.teachers, *self.room.projectors]:
            self.tell(line, due)

    def tell(self, line: Caller, parts: Iterable[Part]) -> None:
        for part in parts:
            try:
                if line in self.room.teachers:
                    line.tell(part.topic, part.for_teacher(line.lang))
                elif line in self.room.projectors:
                    line.tell(part.topic, part.for_projector(line.lang))
                elif line in self.room.lines.get(line.pupil, ()):
                    line.tell(part.topic, part.for_pupil(line.pupil, line.lang))
            except Exception:  # the other topics and pages must still hear
                LOG.exception("The news of %s could not be told", part.topic)
