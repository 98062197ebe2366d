"""Who is in the class, and what opens their work: a device's token, or the personal code."""

import hashlib
import secrets
from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from fangtyven.classroom.collecting import Found
from fangtyven.classroom.pupils import named
from fangtyven.live import LiveError, limits
from fangtyven.live.messages import Message
from fangtyven.live.part import Part
from fangtyven.storage.answers import now
from fangtyven.storage.file_names import hand_in_name
from fangtyven.storage.handin import HandIn

if TYPE_CHECKING:
    from fangtyven.live.room import Room

LETTERS = "CDFHJKMNPRTVWXY3479"  # none that looks like another, and no vowels to spell words with
CODE_LENGTH = 6


class Member(NamedTuple):
    name: str
    code: str
    joined: str


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))


class Roll(Part):
    topic = "roll"

    def __init__(self, room: "Room") -> None:
        super().__init__(room)
        rows = self.store.read("SELECT id, name, code, joined FROM pupils")
        self.members = {pupil: Member(*rest) for pupil, *rest in rows}
        self._labels: dict[str, dict[int, str]] = {}  # in each language, until a name changes

    @property
    def is_open(self) -> bool:
        """To newcomers."""
        return bool(self.store.setting("open", True))

    def file_of(self, pupil: int) -> str:
        """The name of their hand-in. Namesakes are numbered in the order of their files."""
        return f"{pupil:04}-{hand_in_name(self.members[pupil].name)}"

    def labels(self, lang: str) -> dict[int, str]:
        """Everybody in alphabetical order, and called as in the overview: "Anna (2)"."""
        if lang not in self._labels:
            files, namesakes = {}, defaultdict(list)
            for pupil, (name, *_) in self.members.items():
                files[file := self.file_of(pupil)] = pupil
                namesakes[name.casefold()].append(Found(file, HandIn(name, {})))
            self._labels[lang] = {files[each.file]: each.name for each in named(namesakes, lang)}
        return self._labels[lang]

    def pupil_in(self, message: Message, field: str = "pupil") -> int:
        """Whom a message from the teacher is about."""
        if (pupil := message.number(field)) not in self.members:
            raise LiveError("live.no_pupil")
        return pupil

    def opened_by(self, secret: str) -> int:
        found = self.store.read("SELECT pupil FROM keys WHERE hash = ?", hashed(secret))
        return int(found[0][0]) if found else 0

    def add_key(self, pupil: int, secret: str) -> None:
        self.store.write("INSERT INTO keys VALUES (?, ?)", hashed(secret), pupil)

    def add(self, name: str, code: str, token: str) -> int:
        if not self.is_open:
            raise LiveError("live.closed")
        if len(self.members) >= limits.PUPILS:
            raise LiveError("live.class_full", limit=limits.PUPILS)
        member = Member(name, code, now())
        with self.store.together():
            pupil = self.store.write(
                "INSERT INTO pupils (name, code, joined) VALUES (?, ?, ?)", *member
            )
            self.add_key(pupil, code)
            self.add_key(pupil, token)
        self.members[pupil], self._labels = member, {}
        return pupil

    def teacher_open(self, message: Message) -> None:
        self.store.set("open", message.get("open", bool))
        self.changed(())

    def teacher_rename(self, message: Message) -> None:
        pupil, name = self.pupil_in(message), message.name()
        self.store.write("UPDATE pupils SET name = ? WHERE id = ?", name, pupil)
        self.members[pupil] = self.members[pupil]._replace(name=name)
        self._labels = {}
        self.room.notice(pupil)

    def teacher_code(self, message: Message) -> str:
        """Only when asked for, since the wall may be on the projector."""
        return self.members[self.pupil_in(message)].code

    def teacher_merge(self, message: Message) -> None:
        if (gone := self.pupil_in(message)) == (kept := self.pupil_in(message, "into")):
            raise message.wrong("into")
        self.room.remove(gone, kept)

    def teacher_remove(self, message: Message) -> None:
        self.room.remove(self.pupil_in(message))

    def noticed(self, pupil: int) -> None:
        self.changed([pupil])

    def merge(self, gone: int, kept: int) -> None:
        self.store.write("UPDATE keys SET pupil = ? WHERE pupil = ?", kept, gone)

    def forget(self, pupil: int, kept: int) -> None:
        del self.members[pupil]
        self._labels = {}
        self.changed(())

    def for_pupil(self, pupil: int, lang: str) -> object:
        name, code, _ = self.members[pupil]
        return {"id": f"{self.room.id}/{pupil}", "name": name, "code": code, "class": self.room.name}

    def for_projector(self, lang: str) -> dict[str, object]:
        counts = {"pupils": len(self.members), "online": len(self.room.lines)}
        return {"class": self.room.name, "open": self.is_open, **counts}

    def for_teacher(self, lang: str) -> object:
        trouble = self.store.trouble
        return self.for_projector(lang) | {"trouble": trouble.text(lang) if trouble else ""}
