"""The teacher's wall: where each pupil is, what they are at, and who waits for help.

Of a pupil's work it follows only the piece that they tried last. Whoever has gone on to another
exercise is no longer stuck here, and what was left a lesson ago is the overview's business.
"""

import time
from collections import defaultdict
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from tornado.ioloop import PeriodicCallback

from fangtyven.classroom import glance
from fangtyven.classroom.pupils import Pupil
from fangtyven.live import limits
from fangtyven.live.messages import Message
from fangtyven.live.part import Part
from fangtyven.live.parts.work import Work
from fangtyven.live.store import NotStored
from fangtyven.storage import pieces
from fangtyven.storage.answers import seconds
from fangtyven.storage.handin import HandIn

if TYPE_CHECKING:
    from fangtyven.live.room import Room

SWEEP_MS = 10_000
GUESSING = 10 * 60  # seconds. Guesses this near to a pupil's latest are what they are at
DRIFT = 2  # seconds by which two readings of a device's clock may differ


class Latest(NamedTuple):
    """The piece that a pupil tried last. The times are the server's."""

    piece: str
    since: float  # the first of these tries
    tried: float


def is_over(moment: float) -> bool:
    return time.time() - moment > limits.LESSON


class Wall(Part):
    topic = "wall"

    def __init__(self, room: "Room") -> None:
        super().__init__(room)
        self.places: dict[int, glance.Place] = {}  # these two are told anew on each line
        self.clocks: dict[int, float] = {}  # how far each device's is behind
        self.stirred: dict[int, float] = {}  # when they last came, went to a step, or tried something
        self.changes: dict[int, int] = defaultdict(int)  # so that an open card knows when to look again
        self.glances: dict[int, dict[str, glance.Glance]] = defaultdict(dict)  # in each language
        self.sweeper = PeriodicCallback(self.sweep, SWEEP_MS)
        self.load()

    def load(self) -> None:
        self.hands: dict[int, float] = dict(self.store.read("SELECT pupil, since FROM hands"))
        rows = self.store.read("SELECT pupil, piece, since, tried FROM latest")
        self.latest = {pupil: Latest(*rest) for pupil, *rest in rows}

    def begin(self) -> None:
        self.sweep()
        self.sweeper.start()

    def end(self) -> None:
        self.sweeper.stop()

    def sweep(self) -> None:
        for pupil in [pupil for pupil, since in self.hands.items() if is_over(since)]:
            with suppress(NotStored):
                self.lower(pupil)
        for pupil in [pupil for pupil, latest in self.latest.items() if is_over(latest.tried)]:
            del self.latest[pupil]
            self.renew(pupil)
        self.changed(())  # somebody may have fallen quiet

    def renew(self, pupil: int) -> None:
        self.glances.pop(pupil, None)
        self.changes[pupil] += 1
        self.changed(())

    # Where they are, and their hands

    def pupil_clock(self, message: Message) -> None:
        self.clocks[message.pupil] = time.time() - message.number("clock") / 1000

    def pupil_at(self, message: Message) -> None:
        counts = (message.number(field, most=999) for field in ("step", "steps", "done", "tasks"))
        place = glance.Place(message.text("page"), message.text("task"), *counts)
        self.pupil_clock(message)
        if place != self.places.get(message.pupil) or is_over(self.stirred[message.pupil]):
            self.stirred[message.pupil] = time.time()
        self.places[message.pupil] = place
        self.changed(())

    def quiet_since(self, pupil: int) -> float | None:
        """A child who runs nothing makes no mistakes. A game has no tasks, so nobody is quiet there."""
        place = self.places.get(pupil)
        if not place or place.done >= place.tasks or pupil not in self.room.lines:
            return None
        return self.stirred[pupil] if time.time() - self.stirred[pupil] > limits.QUIET else None

    def pupil_hand(self, message: Message) -> None:
        if not message.get("up", bool):
            self.lower(message.pupil)
        elif message.pupil not in self.hands:
            self.store.write("INSERT INTO hands VALUES (?, ?)", message.pupil, now := time.time())
            self.hands[message.pupil] = now
            self.changed([message.pupil])

    def teacher_lower(self, message: Message) -> None:
        self.lower(self.room.roll.pupil_in(message))

    def lower(self, pupil: int) -> None:
        self.store.write("DELETE FROM hands WHERE pupil = ?", pupil)
        self.hands.pop(pupil, None)
        self.changed([pupil])

    # What they are at

    def work_in(self, pupil: int, piece: str) -> HandIn:
        """One piece, as if it were all. Of the guesses, only the latest."""
        work = self.room.part(Work)
        if piece.startswith(pieces.ANSWER):
            answer = pieces.answer_in(piece, work.record(pupil, piece))
            return HandIn("", {piece.removeprefix(pieces.ANSWER): answer})
        if piece != pieces.SCENES:
            return HandIn("", {})
        scenes = pieces.scenes_in(work.record(pupil, piece)).outcomes
        last = max((seconds(each.time) for each in scenes.values()), default=0)
        recent = {name: each for name, each in scenes.items() if last - seconds(each.time) < GUESSING}
        return HandIn("", {}, scenes=recent)

    def worked(self, pupil: int, piece: str) -> None:
        """A piece may come days late, so it is placed by its own time, put on the server's clock."""
        if pieces.is_saved(piece):
            return
        work, self.stirred[pupil] = self.work_in(pupil, piece), time.time()
        moments = [answer.time for answer in work.answers.values()]
        moments += [outcome.time for outcome in work.scenes.values()]
        tried = max(map(seconds, moments), default=0) + self.clocks.get(pupil, 0)
        tried, before = min(tried, time.time()), self.latest.get(pupil)
        if any(moments) and not is_over(tried) and (not before or tried > before.tried - DRIFT):
            goes_on = before and before.piece == piece and not is_over(before.tried)
            if piece == pieces.SCENES:
                goes_on = goes_on and len(glance.wrong_in_a_row(work.scenes)) > 1
            latest = self.latest[pupil] = Latest(
                piece, before.since if before and goes_on else tried, tried
            )
            with suppress(NotStored):  # the work itself is stored, and the wall must follow it
                self.store.write("REPLACE INTO latest VALUES (?, ?, ?, ?)", pupil, *latest)
        self.renew(pupil)

    def glance_at(self, pupil: int, lang: str) -> glance.Glance:
        if lang not in (known := self.glances[pupil]):
            work = self.work_in(pupil, self.latest[pupil].piece if pupil in self.latest else "")
            known[lang] = glance.at(Pupil("", "", work, has_namesake=False), lang)
        return known[lang]

    def noticed(self, pupil: int) -> None:
        self.changed(())

    def merge(self, gone: int, kept: int) -> None:
        self.store.write("UPDATE OR IGNORE hands SET pupil = ? WHERE pupil = ?", kept, gone)
        newest = "SELECT ?, piece, since, tried FROM latest WHERE pupil IN (?, ?) ORDER BY tried DESC"
        self.store.write(f"REPLACE INTO latest {newest} LIMIT 1", kept, kept, gone)

    def forget(self, pupil: int, kept: int) -> None:
        for each in self.places, self.clocks, self.stirred, self.changes, self.glances:
            each.pop(pupil, None)
        self.load()
        self.sweep()
        if kept:
            self.renew(kept)
        self.changed([kept])

    # What is shown

    def for_pupil(self, pupil: int, lang: str) -> object:
        return {"hand": pupil in self.hands}

    def for_teacher(self, lang: str) -> object:
        cards, makers = [], defaultdict(list)
        for pupil, name in self.room.roll.labels(lang).items():
            seen, place = self.glance_at(pupil, lang), self.places.get(pupil)
            for mistake in seen.mistakes:
                makers[mistake].append(pupil)
            cards.append(
                {
                    "id": pupil,
                    "name": name,
                    "online": pupil in self.room.lines,
                    "place": place and glance.told(place, lang),
                    "hand": self.hands.get(pupil),
                    "stuck": {"on": seen.stuck_on, "since": self.latest[pupil].since}
                    if seen.stuck_on
                    else None,
                    "quiet": self.quiet_since(pupil),
                    "changes": self.changes[pupil],
                }
            )
        commonest = min(makers, key=lambda mistake: (-len(makers[mistake]), mistake), default=None)
        shown = commonest and {**commonest._asdict(), "pupils": makers[commonest]}
        return {"cards": cards, "mistake": shown}

    def teacher_clock(self, message: Message) -> float:
        return time.time()

    def teacher_look(self, message: Message) -> object:
        """At the `exercise` that is asked for, or else the one that they likely need help with."""
        pupil, lang, work = self.room.roll.pupil_in(message), message.lang, self.room.part(Work)
        begun = glance.headings(work.hand_in(pupil).answers, lang)
        seen, place = self.glance_at(pupil, lang), self.places.get(pupil)
        tried = self.latest[pupil].piece.removeprefix(pieces.ANSWER) if pupil in self.latest else ""
        likely = [
            message.text("exercise") if "exercise" in message else "",
            tried if seen.stuck_on else "",
            place.task if place else "",
            tried,
        ]
        exercise = next((each for each in likely if each in begun), "")
        answer = work.answer(pupil, exercise) if exercise else None
        feedback = work.feedback(pupil, exercise) if exercise else ""
        guesses = seen.mistakes if tried == pieces.SCENES else []
        page = glance.closer(exercise, answer, feedback, guesses, lang)
        return {"exercise": exercise, "exercises": list(begun.items()), "html": page}
