"""The ways into a class. The device makes its own token, so a reply that is lost costs nothing."""

import re

from fangtyven.live import LiveError, limits
from fangtyven.live.messages import Message
from fangtyven.live.parts.knocks import Knocks
from fangtyven.live.parts.roll import hashed, new_code
from fangtyven.live.room import Room
from fangtyven.live.school import School
from fangtyven.storage.identity import same_name

TOKEN = re.compile("[0-9a-f]{32}")
THIS_COMPUTER = ("127.0.0.1", "::1")


def token_in(message: Message) -> str:
    if not TOKEN.fullmatch(token := message.text("token")):
        raise message.wrong("token")
    return token


class Guesses:
    """At a code. Once too many were wrong, even the right one is refused for a while."""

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

    def count(self, message: Message) -> None:
        address = message.caller.address
        if address not in THIS_COMPUTER and not self.newcomers[address].spend():
            raise LiveError("live.too_fast")

    def guest_join(self, message: Message) -> None:
        """With `unless_known`, a child who has only changed device is not made a second pupil."""
        name, members = message.name(), self.school.chosen.roll.members.values()
        if not self.owner(message):
            self.count(message)
            if "unless_known" in message and any(same_name(name, each.name) for each in members):
                raise LiveError("live.namesake", name=name)
            code = next(code for code in iter(new_code, "") if not self.school.opened_by(code))
            self.school.chosen.roll.add(name, code, token_in(message))

    def guest_code(self, message: Message) -> None:
        if not self.owner(message):
            self.guesses.allow(address := message.caller.address)
            code = "".join(filter(str.isalnum, message.text("code").upper()))
            if not (found := self.school.opened_by(code)):
                self.guesses.wrong(address)
                raise LiveError("live.wrong_code")
            self.count(message)
            room, pupil = found
            room.roll.add_key(pupil, token_in(message))

    def guest_knock(self, message: Message) -> int:
        """The number to show the teacher, or 0 once they have nodded. The device keeps asking."""
        if self.owner(message):
            return 0
        knocks, token = self.school.chosen.part(Knocks), token_in(message)
        if token not in knocks.waiting:
            knocks.add(token, message.name() if "name" in message else "", message.caller.address)
        return knocks.number_of(token)

    def pupil_leave(self, message: Message) -> None:
        """This token is to open nothing any more."""
        if (found := self.owner(message)) and message.caller in found[0].lines.get(found[1], ()):
            found[0].store.write("DELETE FROM keys WHERE hash = ?", hashed(token_in(message)))
