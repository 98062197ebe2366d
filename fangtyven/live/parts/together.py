"""What votes and pooled dice have in common: a round that the teacher leads, with a share from each.

A class has one round at a time. It ends by itself, so one that is left open greets nobody next week.
"""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from fangtyven.live import LiveError, limits
from fangtyven.live.messages import Message
from fangtyven.live.part import Part
from fangtyven.live.store import NotStored

if TYPE_CHECKING:
    from fangtyven.live.room import Room

WATCH = 30  # seconds between looks at the clock. One long timer would sleep when the laptop does


class Round(NamedTuple):
    topic: str
    id: int  # the teacher's page chooses it, so that one which is opened twice begins once
    name: str
    step: int
    touched: float  # when the teacher last did anything


class Together(Part):
    steps: int

    def __init__(self, room: "Room") -> None:
        super().__init__(room)
        self.round: Round | None = None
        self.shares: dict[int, str] = {}

    def names(self) -> Collection[str]:
        raise NotImplementedError

    def recount(self) -> None:
        """The round is another one, or a pupil has gone."""

    def begin(self) -> None:
        stored = Round(*found) if (found := self.store.setting("round")) else None
        if stored and stored.topic == self.topic and stored.name in self.names():
            self.take_up(stored)
        self.watch()

    def take_up(self, round: Round | None) -> None:
        self.round = round
        self.shares = dict(self.store.read("SELECT pupil, share FROM shares")) if round else {}
        self.recount()
        self.changed()

    def watch(self) -> None:
        self.timer = asyncio.get_running_loop().call_later(WATCH, self.watch)
        self.lapse()

    def lapse(self) -> None:
        if self.round and abs(time.time() - self.round.touched) > limits.LESSON:
            self.take_up(None)
            with suppress(NotStored):  # it is as old when it is read again
                self.replace(None)

    def noticed(self, pupil: int) -> None:
        self.lapse()

    def end(self) -> None:
        self.timer.cancel()

    def replace(self, round: Round | None) -> None:
        with self.store.together():
            self.store.write("DELETE FROM shares")
            self.store.set("round", round)
        for part in self.room.parts.values():
            if isinstance(part, Together) and part.round:
                part.take_up(None)
        if round:
            self.take_up(round)

    def round_in(self, message: Message) -> Round:
        if not self.round or self.round.id != message.number("round"):
            raise LiveError("live.round_over")
        return self.round

    def standing(self) -> dict[str, object]:
        assert self.round
        return {"round": self.round.id, "name": self.round.name, "step": self.round.step}

    def keep(self, pupil: int, share: str) -> None:
        self.store.write("REPLACE INTO shares VALUES (?, ?)", pupil, share)
        self.shares[pupil] = share
        self.changed([pupil])

    def teacher_open(self, message: Message) -> None:
        id, name = message.number("round"), message.one_of("name", self.names())
        if not self.round or self.round.id != id:
            self.replace(Round(self.topic, id, name, 0, time.time()))

    def teacher_step(self, message: Message) -> None:
        step = message.number("step", 0, self.steps - 1)
        round = self.round_in(message)._replace(step=step, touched=time.time())
        self.store.set("round", round)
        self.round = round
        self.changed()

    def teacher_end(self, message: Message) -> None:
        if self.round and self.round.id == message.number("round"):
            self.replace(None)

    def merge(self, gone: int, kept: int) -> None:
        """One child has one share."""
        self.store.write("UPDATE OR IGNORE shares SET pupil = ? WHERE pupil = ?", kept, gone)

    def forget(self, pupil: int, kept: int) -> None:
        if pupil in self.shares:
            self.take_up(self.round)
