"""The pupils' work. A pupil reads and changes only their own."""

import json
from typing import TYPE_CHECKING

from fangtyven.live import LiveError, limits
from fangtyven.live.messages import Message
from fangtyven.live.part import Part
from fangtyven.storage import pieces
from fangtyven.storage.answers import Answer, now
from fangtyven.storage.handin import HandIn
from fangtyven.storage.pieces import Record
from fangtyven.storage.pupils import NO_SCENES

if TYPE_CHECKING:
    from fangtyven.live.room import Room


class Contents:
    """What is stored for one pupil, the oldest first."""

    def __init__(self, texts: dict[str, str]) -> None:
        self.digests: dict[str, str] = {}
        self.sizes: dict[str, int] = {}
        for piece, text in texts.items():
            self.note(piece, text)

    def note(self, piece: str, text: str) -> None:
        self.digests.pop(piece, None)
        self.digests[piece], self.sizes[piece] = pieces.digest(text), len(text.encode())

    def has_room(self, piece: str, text: str) -> bool:
        """Games and towns have a room of their own, and so cannot keep an answer out."""
        saved = pieces.is_saved(piece)
        sizes = {name: size for name, size in self.sizes.items() if pieces.is_saved(name) == saved}
        sizes[piece] = len(text.encode())
        return (
            sizes[piece] <= pieces.LARGEST
            and len(sizes) <= limits.PIECES
            and sum(sizes.values()) <= limits.WORK
        )


class Read:
    """One pupil's work, as the teacher's pages use it. It is kept, since reading it takes a while."""

    def __init__(self, texts: dict[str, str]) -> None:
        self.answers: dict[str, Answer] = {}
        self.scenes, self.card = NO_SCENES, pieces.card_in()
        for piece, text in texts.items():
            self.note(piece, text)

    def note(self, piece: str, text: str) -> None:
        if piece.startswith(pieces.ANSWER):
            self.answers[piece.removeprefix(pieces.ANSWER)] = pieces.answer_in(piece, json.loads(text))
        elif piece == pieces.SCENES:
            self.scenes = pieces.scenes_in(json.loads(text))
        elif piece == pieces.CARD:
            self.card = json.loads(text)


class Work(Part):
    topic = "work"

    def __init__(self, room: "Room") -> None:
        super().__init__(room)
        self._contents: dict[int, Contents] = {}
        self._read: dict[int, Read] = {}

    def record(self, pupil: int, piece: str) -> Record:
        found = self.store.read("SELECT record FROM pieces WHERE pupil = ? AND name = ?", pupil, piece)
        return dict(json.loads(found[0][0])) if found else {}

    def texts(self, pupil: int) -> dict[str, str]:
        query = "SELECT name, record FROM pieces WHERE pupil = ? ORDER BY rowid"
        return dict(self.store.read(query, pupil))

    def contents(self, pupil: int) -> Contents:
        return self._contents.get(pupil) or self._contents.setdefault(
            pupil, Contents(self.texts(pupil))
        )

    def read(self, pupil: int) -> Read:
        return self._read.get(pupil) or self._read.setdefault(pupil, Read(self.texts(pupil)))

    def answer(self, pupil: int, exercise: str) -> Answer:
        return self.read(pupil).answers.get(exercise, Answer())

    def hand_in(self, pupil: int) -> HandIn:
        """With the ids and names from the pupil's devices, so that their own file makes no new row."""
        read, name = self.read(pupil), self.room.roll.members[pupil].name
        return HandIn(
            name,
            dict(read.answers),
            time=now(),
            ids=(f"{self.room.id}-{pupil}", *read.card["ids"]),
            former_names=tuple(other for other in read.card["names"] if other != name),
            scenes=read.scenes.outcomes,
            moved_scenes=read.scenes.moved,
        )

    def feedback(self, pupil: int, exercise: str) -> str:
        """What the tutor said to the pupil's latest attempt, as plain text, if that is known."""
        said = pieces.plain_in(pieces.Feedback, self.record(pupil, pieces.FEEDBACK + exercise))
        return said.text if said.source == pieces.digest(self.answer(pupil, exercise).source) else ""

    def owner(self, message: Message) -> int:
        """On a shared computer, the line may have become another's since the message was written."""
        if "of" in message and message.text("of") != f"{self.room.id}/{message.pupil}":
            raise LiveError("live.not_allowed")
        return message.pupil

    def merged(self, pupil: int, piece: str, record: Record) -> str:
        return pieces.text_of(pieces.merged(piece, self.record(pupil, piece), record))

    def write(self, pupil: int, piece: str, text: str) -> None:
        self.store.write("REPLACE INTO pieces VALUES (?, ?, ?)", pupil, piece, text)

    def pupil_put(self, message: Message) -> object:
        """The reply has the `record` too, if the class knows more than was sent."""
        pupil, piece, sent = self.owner(message), message.text("piece"), message.get("record", dict)
        text, contents = self.merged(pupil, piece, sent), self.contents(pupil)
        if (digest := pieces.digest(text)) != contents.digests.get(piece):
            if not contents.has_room(piece, text):
                raise LiveError("live.too_much_work")
            self.write(pupil, piece, text)
            contents.note(piece, text)
            if pupil in self._read:
                self._read[pupil].note(piece, text)
            self.changed([pupil])
            for part in self.room.parts.values():
                part.worked(pupil, piece)
            self.room.notice(pupil)
        return {"digest": digest} | (
            {} if text == pieces.text_of(sent) else {"record": json.loads(text)}
        )

    def pupil_get(self, message: Message) -> object:
        return self.record(self.owner(message), message.text("piece"))

    def pupil_list(self, message: Message) -> object:
        return list(self.contents(self.owner(message)).digests.items())

    def for_pupil(self, pupil: int, lang: str) -> object:
        return pieces.digest_of_all(self.contents(pupil).digests)

    def merge(self, gone: int, kept: int) -> None:
        for piece, text in self.texts(gone).items():
            self.write(kept, piece, self.merged(kept, piece, json.loads(text)))

    def forget(self, pupil: int, kept: int) -> None:
        for each in pupil, kept:
            self._contents.pop(each, None)
            self._read.pop(each, None)
        self.changed([kept])
