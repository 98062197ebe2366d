"""The teacher sends everybody to one page, or pauses the screens. Both wear off by themselves."""

import time
from typing import TYPE_CHECKING

from tornado.ioloop import PeriodicCallback

from fangtyven.live import limits
from fangtyven.live.messages import Message
from fangtyven.live.part import Part
from fangtyven.text import register

if TYPE_CHECKING:
    from fangtyven.live.room import Room

WATCH_MS = 1000  # and no one timer for the end, which would not count the time that a laptop sleeps
PAGES = [register.HOME, *(page.name for page in register.PAGES if page.group != "teacher")]


class Steering(Part):
    topic = "steering"

    def __init__(self, room: "Room") -> None:
        super().__init__(room)
        # The page, and when. A device goes once for each time.
        self.sending = self.store.setting("sent")
        self.pause_ends = float(self.store.setting("pause ends", 0))
        self.told = self.state
        self.watch = PeriodicCallback(self.tell, WATCH_MS)

    def begin(self) -> None:
        self.watch.start()

    def end(self) -> None:
        self.watch.stop()

    @property
    def state(self) -> dict[str, object]:
        now = time.time()
        holds = self.sending and 0 <= now - self.sending["time"] < limits.LESSON
        # Not for years, if the clock is set back.
        paused = 0 < self.pause_ends - now <= limits.PAUSE
        return {"sent": self.sending if holds else None, "paused": self.pause_ends if paused else None}

    def tell(self) -> None:
        if self.told != (state := self.state):
            self.told = state
            self.changed()

    def teacher_send(self, message: Message) -> None:
        """With no page, latecomers are no longer sent."""
        sending = None
        if "page" in message:
            sending = {"page": message.one_of("page", PAGES), "time": time.time()}
        self.store.set("sent", sending)
        self.sending = sending
        self.tell()

    def teacher_pause(self, message: Message) -> None:
        ends = time.time() + limits.PAUSE if message.get("paused", bool) else 0
        self.store.set("pause ends", ends)
        self.pause_ends = ends
        self.tell()

    def for_pupil(self, pupil: int, lang: str) -> object:
        return self.state

    def for_teacher(self, lang: str) -> object:
        return self.state
