"""A pupil's computer with no browser: the real Python, and a stand-in for the page and the clock."""

import json
import secrets
from contextlib import contextmanager

import pytest
from class_driver import Refused

from fangtyven.launch.member import Member
from fangtyven.storage import files
from fangtyven.ui.class_line import OFFLINE, ClassLine


class Computer:
    def __init__(self, served, folder):
        self.served, self.folder, self.caller = served, folder, None
        self.sent = []  # each request, as its action and its piece
        self.wake()

    def wake(self):
        """A new Python."""
        self.watchers, self.requests, self.timers, self.told = [], [], [], {}
        self.line = ClassLine()
        self.line.page = self
        self.member = Member(self.line, lambda seconds, act: self.timers.append((seconds, act)))

    @contextmanager
    def here(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("FANGTYVEN_FOLDER", str(self.folder))
            patch.setattr(files, "WATCHERS", self.watchers)
            yield

    @contextmanager
    def working(self):
        with self.here():
            yield
        self.settle()

    def send(self, message):
        if "news" in message:
            self.told[message["news"]] = message["state"]
        else:
            self.requests.append(json.loads(json.dumps(message)))

    def tell(self, topic, state):
        with self.here():
            self.line.heard({"news": topic, "state": state})

    def join(self, name, instead=""):
        return self.take(self.served.join(name), arriving=True, instead=instead)

    def come_back(self, other):
        caller = self.served.call()
        caller.token = secrets.token_hex(16)
        caller.ask("door.code", code=other.roll["code"], token=caller.token)
        return self.take(caller.hello(token=caller.token), arriving=True)

    def take(self, caller, arriving=False, key=None, instead=""):
        self.tell("online", False)
        self.caller, self.roll = caller, caller.news["roll"]
        self.key = key or self.roll["id"]
        self.tell("seat", {**self.roll, "key": self.key, "arriving": arriving, "instead": instead})
        self.tell("online", True)
        return self.settle()

    def go_offline(self):
        self.last, self.caller = self.caller, None
        self.tell("online", False)

    def go_online(self):
        return self.take(self.served.again(self.caller or self.last), key=self.key)

    def pass_on(self, lose_reply=False):
        request = self.requests.pop(0)
        reply = {"error": OFFLINE}
        if self.caller:
            self.sent.append((request["do"], request["facts"].get("piece")))
            try:
                reply = {"ok": self.caller.ask(request["do"], **request["facts"])}
            except Refused as refused:
                reply = {"error": refused.key, "text": refused.text}
        with self.here():
            self.line.heard({"id": request["id"], **({"error": OFFLINE} if lose_reply else reply)})

    def wait(self, seconds=1):
        due = [timer for timer in self.timers if timer[0] <= seconds]
        self.timers[:] = [timer for timer in self.timers if timer[0] > seconds]
        with self.here():
            for _, act in due:
                act()
        return bool(due)

    def hear(self):
        if not self.caller:
            return False
        self.caller.ask("ping")
        if is_news := self.caller.news["work"] != self.line.news.get("work"):
            self.tell("work", self.caller.news["work"])
        return is_news

    def settle(self):
        """Until nothing more happens within a second."""
        for _ in range(1000):
            if self.requests:
                self.pass_on()
            elif not self.wait() and not self.hear():
                return self
        raise AssertionError(f"It never comes to rest: {self.sent[-6:]}")

    def pause(self):
        self.wait(60)
        return self.settle()

    @property
    def sync(self):
        return self.told["sync"]
