"""The ways into a class. The device makes its own token, so a reply that is lost costs nothing."""

import re

from fangtyven.live import LiveError, limits
from fangtyven.live.messages import Message
from fangtyven.live.parts.roll import new_code
from fangtyven.live.room import Room
from fangtyven.live.school import School

TOKEN = re.compile("[0-9a-f]{32}")
THIS_COMPUTER = ("127.0.0.1", "::1")


def token_in(message: Message) -> str:
    if not TOKEN.fullmatch(token := message.text("token")):
        raise message.wrong("token")
    return token


class Guesses:
    """At a code or a key. Once too many were wrong, even the right one is refused for a while."""

    def __init__(self) -> None:
        self.each, self.all = limits.Allowances(limits.GUESSES), limits.Allowance(limits.ALL_GUESSES)

    def allow(self, address: str) -> None:
        if min(self.each[address].left, self.all.left) < 1:
            raise LiveError("live.too_many_guesses")

    def wrong(self, address: str) -> None:
        self.each[address].spend()
        self.all.spend()


class Door:
    """Each `guest_` method answers a line that is nobody's. The next "hello" with its token gets in."""

    def __init__(self, school: School) -> None:
        self.school, self.guesses = school, Guesses()
        self.newcomers = limits.Allowances(limits.NEWCOMERS)

    def owner(self, message: Message) -> tuple[Room, int] | None:
        return self.school.opened_by(token_in(message))

    def guest_join(self, message: Message) -> None:
        name, address = message.name(), message.caller.address
        if not self.owner(message):
            if address not in THIS_COMPUTER and not self.newcomers[address].spend():
                raise LiveError("live.too_fast")
            code = next(code for code in iter(new_code, "") if not self.school.opened_by(code))
            self.school.chosen.roll.add(name, code, token_in(message))

    def guest_code(self, message: Message) -> None:
        if not self.owner(message):
            self.guesses.allow(address := message.caller.address)
            code = "".join(filter(str.isalnum, message.text("code").upper()))
            if not (found := self.school.opened_by(code)):
                self.guesses.wrong(address)
                raise LiveError("live.wrong_code")
            room, pupil = found
            room.roll.add_key(pupil, token_in(message))
