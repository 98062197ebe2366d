"""Python's end of the page's line to a live class; extension/scripts/live/relay.js is the other."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from fangtyven.ui.panel import LOG, ONE_AT_A_TIME

TARGET = "fangtyven.class"
ONLINE = "online"  # the page's own topic: is the pupil in touch with the class?
OFFLINE = "offline"  # the error of a message that the server may or may not have heard

Listener = Callable[[Any], object]


class Reply(NamedTuple):
    ok: Any = None
    error: str = ""
    text: str = ""  # the error, in the page's language


class ClassLine:
    def __init__(self) -> None:
        self.page: Any = None
        self.news: dict[str, Any] = {}  # how each topic last stood; live/parts/ has the topics
        self.listeners: list[tuple[str, Listener]] = []
        self.waiting: dict[int, Callable[[Reply], object]] = {}
        self.ids = count(1)

    def register(self) -> None:
        from comm import get_comm_manager

        get_comm_manager().register_target(TARGET, self.opened)

    def opened(self, page: Any, _message: object) -> None:
        self.page = page
        page.on_msg(lambda message: self.heard(json.loads(message["content"]["data"]["json"])))

    @property
    def online(self) -> bool:
        return bool(self.news.get(ONLINE))

    def listen(self, topic: str, listener: Listener) -> Callable[[], None]:
        """Returns the way to stop listening."""
        self.listeners.append(entry := (topic, listener))

        def stop() -> None:
            self.listeners = [each for each in self.listeners if each is not entry]

        return stop

    def ask(
        self, action: str, then: Callable[[Reply], object] = lambda _: None, /, **facts: object
    ) -> None:
        if not self.page:
            then(Reply(error=OFFLINE))
            return
        self.waiting[id := next(self.ids)] = then
        self.page.send({"id": id, "do": action, "facts": facts})

    def tell(self, topic: str, state: object) -> None:
        """For the page itself."""
        if self.page:
            self.page.send({"news": topic, "state": state})

    def heard(self, message: dict[str, Any]) -> None:
        with ONE_AT_A_TIME:
            if topic := message.get("news"):
                self.news[topic] = message["state"]
                for listener in [listener for about, listener in self.listeners if about == topic]:
                    safely(listener, message["state"])
            elif then := self.waiting.pop(message.pop("id"), None):
                safely(then, Reply(**message))


def safely(action: Listener, value: object) -> None:
    try:
        action(value)
    except Exception:  # the other listeners must still hear
        LOG.exception("News from the class could not be handled")


LINE = ClassLine()
