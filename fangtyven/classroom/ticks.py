"""Which bots the teacher lets run. A tick is for the code that was shown, and a doubt for the pupil.

They are kept in saved/ticks.json as digests, so no name or code outlasts the hand-ins.
"""

import hashlib
import os
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from fangtyven.classroom import ClassroomError
from fangtyven.classroom.league import bot_of
from fangtyven.classroom.pupils import Pupil
from fangtyven.storage import files
from fangtyven.storage.records import Format

TICKED, DOUBTED, UNSEEN = "ticked", "doubted", "unseen"
TICKS = Format("fangtyven ticks", 1, ClassroomError, "save")
ROOM = 2000  # bots
MAX_BYTES = 5_000_000


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


class Entrant(NamedTuple):
    """A pupil's bot, by what does not change with its label."""

    code: str
    file: str
    names: tuple[str, ...]  # the former ones too
    ids: tuple[str, ...]

    @staticmethod
    def of(pupil: Pupil) -> "Entrant":
        names = (pupil.work.name or pupil.name, *pupil.work.former_names)
        return Entrant(
            digest(bot_of(pupil)),
            digest(pupil.file),
            tuple(digest(name.casefold()) for name in names),
            tuple(map(digest, pupil.work.ids)),
        )

    def may_be_by(self, other: "Entrant") -> bool:
        """Version 1 hand-ins have no ids, so there a doubt goes for all of that name."""
        if self.ids and other.ids:
            return not set(self.ids).isdisjoint(other.ids)
        return not set(self.names).isdisjoint(other.names)


class Ticks:
    def __init__(self) -> None:
        self.file = files.saved_folder() / "ticks.json"
        self.known: dict[Entrant, str] = {}
        self.unsaved: dict[Entrant, str] = {}

    def load(self) -> None:
        """Another screen may have changed them. If they cannot be read, an error says so."""
        known = {}
        if os.path.isfile(self.file):  # noqa: PTH113 (Path.is_file raises in a locked folder)
            text = files.read_text(self.file, MAX_BYTES, ClassroomError)
            try:
                for code, file, names, ids, state in TICKS.record(text, self.file.name)["bots"]:
                    known[Entrant(code, file, tuple(names), tuple(ids))] = str(state)
            except (ClassroomError, ValueError, TypeError, KeyError):
                raise ClassroomError("teacher.ticks_damaged", file=self.file) from None
        self.known = known | self.unsaved

    def state(self, bot: Entrant, if_new: str) -> str:
        if bot in self.known:
            return self.known[bot]
        same_code = {other for other in self.known if other.code == bot.code}
        same_pupil = {other for other in self.known if other.may_be_by(bot)}
        states = {self.known[other] for other in same_code & same_pupil or same_code | same_pupil}
        for state in DOUBTED, UNSEEN:
            if state in states:
                return state
        return TICKED if same_code & same_pupil else if_new

    def decide(self, bot: Entrant, state: str, shown: Collection[Entrant]) -> None:
        """It goes for the same code in the pupil's earlier files too, should they come again."""
        with suppress(ClassroomError):
            self.load()
        earlier = (each for each in self.known if each.code == bot.code and each.may_be_by(bot))
        self.note(dict.fromkeys([*(each for each in earlier if each not in shown), bot], state))

    def note(self, states: dict[Entrant, str]) -> None:
        """They hold for this screen, also if they cannot be saved."""
        for bot, state in states.items():
            if self.known.get(bot) != state:
                self.unsaved[bot] = state
        if not self.unsaved:
            return
        self.known |= self.unsaved
        bots = [[*bot, state] for bot, state in self.known.items()][-ROOM:]
        try:
            files.make_folder(self.file.parent, ClassroomError)
            files.write_text(self.file, TICKS.text({"bots": bots}), ClassroomError)
        except ClassroomError as cause:
            raise ClassroomError("teacher.ticks_not_saved", cause=cause) from cause
        self.unsaved = {}
