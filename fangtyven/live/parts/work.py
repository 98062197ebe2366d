"""The pupils' work. A pupil reads and changes only their own."""

import json

from fangtyven.live import LiveError, limits
from fangtyven.live.messages import Message
from fangtyven.live.part import Part
from fangtyven.storage import pieces
from fangtyven.storage.answers import Answer, now
from fangtyven.storage.handin import HandIn
from fangtyven.storage.pieces import Record


class Work(Part):
    topic = "work"

    def record(self, pupil: int, piece: str) -> Record:
        found = self.store.read("SELECT record FROM pieces WHERE pupil = ? AND name = ?", pupil, piece)
        return dict(json.loads(found[0][0])) if found else {}

    def texts(self, pupil: int) -> dict[str, str]:
        return dict(self.store.read("SELECT name, record FROM pieces WHERE pupil = ?", pupil))

    def answer(self, pupil: int, exercise: str) -> Answer:
        return pieces.answer_in(exercise, self.record(pupil, pieces.ANSWER + exercise))

    def hand_in(self, pupil: int) -> HandIn:
        answers = {
            piece.removeprefix(pieces.ANSWER): pieces.answer_in(piece, json.loads(text))
            for piece, text in self.texts(pupil).items()
            if piece.startswith(pieces.ANSWER)
        }
        scenes, moved = pieces.scenes_in(self.record(pupil, pieces.SCENES))
        name, ids = self.room.roll.members[pupil].name, (f"{self.room.id}-{pupil}",)
        return HandIn(name, answers, time=now(), ids=ids, scenes=scenes, moved_scenes=moved)

    def feedback(self, pupil: int, exercise: str) -> str:
        """What the tutor said to the pupil's latest attempt, as plain text, if that is known."""
        return ""

    def take_in(self, pupil: int, piece: str, record: Record) -> str:
        text = pieces.text_of(pieces.merged(piece, self.record(pupil, piece), record))
        self.store.write("REPLACE INTO pieces VALUES (?, ?, ?)", pupil, piece, text)
        return text

    def pupil_put(self, message: Message) -> object:
        pupil, piece = message.pupil, message.text("piece")
        with self.store.together():
            text = self.take_in(pupil, piece, message.get("record", dict))
            query = "SELECT count(*), total(length(record)) FROM pieces WHERE pupil = ?"
            ((count, size),) = self.store.read(query, pupil)
            if count > limits.PIECES or size > limits.WORK:
                raise LiveError("live.too_much_work")
        for part in self.room.parts.values():
            part.worked(pupil, piece)
        self.room.notice(pupil)
        return {"digest": pieces.digest(text)}

    def pupil_get(self, message: Message) -> object:
        return self.record(message.pupil, message.text("piece"))

    def merge(self, gone: int, kept: int) -> None:
        for piece, text in self.texts(gone).items():
            self.take_in(kept, piece, json.loads(text))
