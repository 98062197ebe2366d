"""Devices that wait for the teacher to say which pupil they are. Nothing is stored until the nod."""

import asyncio
import secrets
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from fangtyven.live import LiveError, limits
from fangtyven.live.messages import Message
from fangtyven.live.part import Part
from fangtyven.storage.answers import new_id
from fangtyven.storage.identity import same_name

if TYPE_CHECKING:
    from fangtyven.live.room import Room

NUMBERS = range(10, 100)
SILENCE = 6  # seconds, after which a device has given up


@dataclass
class Knock:
    name: str
    address: str
    number: int
    id: str = field(default_factory=new_id)  # a number may be another's by the time the teacher taps
    refused: bool = False
    timer: asyncio.TimerHandle | None = None


class Knocks(Part):
    topic = "knocks"

    def __init__(self, room: "Room") -> None:
        super().__init__(room)
        self.waiting: dict[str, Knock] = {}  # by token

    def add(self, token: str, name: str, address: str) -> None:
        others = self.waiting.values()
        from_there = sum(each.address == address for each in others)
        if len(others) >= limits.KNOCKS or from_there >= limits.KNOCKS_EACH:
            raise LiveError("live.many_knocks")
        free = sorted({*NUMBERS} - {each.number for each in others})
        self.waiting[token] = Knock(name, address, secrets.choice(free))
        self.changed(())

    def number_of(self, token: str) -> int:
        """Asking keeps the knock alive."""
        if (knock := self.waiting[token]).refused:
            raise LiveError("live.no_nod")
        if knock.timer:
            knock.timer.cancel()
        knock.timer = asyncio.get_running_loop().call_later(SILENCE, self.drop, token)
        return knock.number

    def drop(self, token: str) -> None:
        if self.waiting.pop(token, None):
            self.changed(())

    def token_in(self, message: Message) -> str:
        id = message.text("knock")
        return next((token for token, knock in self.waiting.items() if knock.id == id), "")

    def teacher_nod(self, message: Message) -> None:
        pupil = self.room.roll.pupil_in(message)
        if token := self.token_in(message):
            if not self.room.roll.opened_by(token):  # it may have found its code meanwhile
                self.room.roll.add_key(pupil, token)
            self.drop(token)

    def teacher_refuse(self, message: Message) -> None:
        if token := self.token_in(message):
            self.waiting[token].refused = True
            self.changed(())

    def noticed(self, pupil: int) -> None:
        if self.waiting:
            self.changed(())

    def forget(self, pupil: int, kept: int) -> None:
        self.noticed(pupil)

    def end(self) -> None:
        self.waiting.clear()

    def for_teacher(self, lang: str) -> object:
        if not (knocks := [knock for knock in self.waiting.values() if not knock.refused]):
            return None
        members = self.room.roll.members.items()
        return {
            "pupils": [
                {"id": pupil, "name": label, "online": pupil in self.room.lines}
                for pupil, label in self.room.roll.labels(lang).items()
            ],
            "knocks": [
                {
                    "id": knock.id,
                    "name": knock.name,
                    "number": knock.number,
                    "alike": [pupil for pupil, each in members if same_name(each.name, knock.name)],
                }
                for knock in knocks
            ],
        }
