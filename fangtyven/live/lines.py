"""The WebSockets. docs/class-server.md describes what is said on them."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar

from tornado.iostream import StreamBufferFullError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from fangtyven.live import LOG, LiveError, limits
from fangtyven.live.handlers import Guarded
from fangtyven.live.messages import Message
from fangtyven.model.errors import UserError
from fangtyven.site.contents import PROTOCOL
from fangtyven.text.words import LANGUAGES

if TYPE_CHECKING:
    from fangtyven.live.room import Room

SLOWED = 0.02  # seconds that a line is not listened to after it has said too much


class Line(Guarded, WebSocketHandler):
    role: ClassVar[str]
    pupil = 0
    room: "Room | None" = None

    def prepare(self) -> None:
        super().prepare()
        lines = self.server.lines
        strangers = sum(line.address == self.address and line.is_stranger for line in lines)
        if len(lines) >= limits.LINES or strangers >= limits.STRANGERS_EACH:
            self.refuse(503, "live.busy")

    @property
    def is_stranger(self) -> bool:
        return not self.room

    def check_origin(self, origin: str) -> bool:
        return True  # `prepare` has

    def open(self, *args: str, **kwargs: str) -> None:
        self.told: dict[str, str] = {}
        self.refusals = limits.Allowance(limits.REFUSALS)
        self.server.lines.add(self)
        self.set_nodelay(True)
        assert self.ws_connection and self.ws_connection.stream
        self.ws_connection.stream.max_write_buffer_size = limits.UNREAD

    def on_close(self) -> None:
        self.server.lines.discard(self)
        self.leave()

    def leave(self) -> None:
        if self.room:
            self.room.leave(self)
        self.room, self.told = None, {}

    # To the page

    def send(self, text: str) -> None:
        try:
            # A write that fails means a closed lid, which `on_close` hears of.
            self.write_message(text).add_done_callback(
                lambda done: done.cancelled() or done.exception()
            )
        except (WebSocketClosedError, StreamBufferFullError):
            self.close()

    def tell(self, topic: str, state: object) -> None:
        text = json.dumps({"news": topic, "state": state})
        if text != self.told.get(topic) and (state is not None or topic in self.told):
            self.told[topic] = text
            self.send(text)

    def hang_up(self) -> None:
        self.room = None
        asyncio.get_running_loop().call_soon(self.close)  # after the reply that may be on its way

    # From the page

    @property
    def who(self) -> object:
        """A pupil's lines share their allowances."""
        return (self.room.id, self.pupil) if self.room and self.pupil else self

    def allows(self, size: int) -> bool:
        return self.server.messages[self.who].spend() and self.server.bytes[self.who].spend(size)

    def on_ping(self, data: bytes) -> None:
        if not self.allows(len(data)):
            self.close()

    on_pong = on_ping

    async def on_message(self, text: str | bytes) -> None:
        """A line is not listened to while it rests, so a busy one keeps only itself waiting."""
        began, allowed = time.thread_time(), self.allows(len(text))
        answered = self.answer(text, allowed)
        if not answered or not (allowed or self.refusals.spend()):
            self.close()
        rest = self.server.time[self.who].borrow(time.thread_time() - began)
        await asyncio.sleep(rest if answered and allowed else max(rest, SLOWED))

    def answer(self, text: str | bytes, allowed: bool) -> bool:
        """False if it is no message."""
        fields = None
        with suppress(ValueError, RecursionError):
            fields = json.loads(text)
        if not isinstance(fields, dict) or type(fields.get("id")) is not int:
            return False
        self.send(json.dumps({"id": fields["id"], **self.reply(fields, allowed)}))
        return True

    def reply(self, fields: dict[str, Any], allowed: bool) -> dict[str, object]:
        try:
            if not allowed:
                raise LiveError("live.too_fast")
            if (lang := fields.get("lang")) in LANGUAGES and lang != self.lang:
                self.lang = str(lang)
                self.tell_all()
            message = Message(fields, self)
            return {"ok": self.action(message.text("do"))(message)}
        except UserError as error:
            return {"error": error.key, "text": error.text(self.lang)}
        except Exception:
            LOG.exception("A message could not be answered")
            return {"error": "live.fault", "text": LiveError("live.fault").text(self.lang)}

    def action(self, name: str) -> Callable[[Message], object]:
        if name in ("hello", "ping"):
            return self.hello if name == "hello" else lambda _: None
        topic, _, verb = name.partition(".")
        role = self.role_in(topic) if self.room else "guest"
        parts = {
            "door": self.server.door,
            "school": self.school,
            **(self.room.parts if self.room else {}),
        }
        if not callable(action := getattr(parts.get(topic), f"{role}_{verb}", None)):
            raise LiveError("live.not_allowed")
        return action  # type: ignore[no-any-return]

    def role_in(self, topic: str) -> str:
        return self.role

    def hello(self, message: Message) -> object:
        """All the news comes before the reply."""
        if message.number("protocol") != PROTOCOL:
            raise LiveError("live.other_version")
        self.leave()
        self.enter(message)
        self.tell_all()
        chosen = self.school.chosen
        return {
            "in": bool(self.room),
            "class": chosen.name,
            "elsewhere": self.room not in (None, chosen),
        }

    def enter(self, message: Message) -> None:
        raise NotImplementedError

    def tell_all(self) -> None:
        if self.room:
            self.room.tell_all(self)


class PupilsLine(Line):
    role = "pupil"

    def enter(self, message: Message) -> None:
        if "token" in message and (found := self.server.door.owner(message)):
            self.room, pupil = found
            self.room.enter(self, pupil)


class TeachersLine(Line):
    role = "teacher"

    def enter(self, message: Message) -> None:
        if not self.school.is_key(message.text("key")):
            raise LiveError("live.no_key")
        self.room = self.school.chosen
        self.room.teachers.add(self)

    def tell_all(self) -> None:
        if self.room:
            self.tell("school", self.school.for_teacher(self.lang))
        super().tell_all()


class ProjectorsLine(Line):
    """With the key it can lead the votes and the dice. It is still told only what all may read."""

    role = "projector"
    is_stranger = True

    def enter(self, message: Message) -> None:
        self.leads = "key" in message and self.school.is_key(message.text("key"))
        self.room = self.school.chosen
        self.room.projectors.add(self)

    def role_in(self, topic: str) -> str:
        return "teacher" if self.leads and topic in ("vote", "dice") else self.role
