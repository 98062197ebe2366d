"""The kernel's end of being in a class; extension/scripts/live/member.js is the other.

The page says which seat in the class its line is for. Only the satchel with that seat's label is sent,
whoever sits at the desk, and each message says whose it is.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from fangtyven.launch.courier import Courier, Later
from fangtyven.storage import files, identity, pieces, progress, pupils, satchel
from fangtyven.storage.answers import new_id
from fangtyven.storage.pupils import NotSaved, Progress
from fangtyven.storage.satchel import LABEL, Satchel
from fangtyven.tutor import cells, link
from fangtyven.ui.class_line import ONLINE, ClassLine, safely
from fangtyven.ui.panel import ONE_AT_A_TIME

SOON, AFTER_A_MOVE = 0.02, 0.3  # seconds. The table draws first, and the bots' moves go together

Seat = dict[str, Any]  # `key`, `id`, `name`, `arriving` and `instead`: see scripts/live/seats.js


def on_this_loop() -> Later:
    """A widget may save on another thread."""
    loop = asyncio.get_running_loop()

    def run(action: Callable[[], object]) -> None:
        with ONE_AT_A_TIME:
            safely(lambda _: action(), None)

    return lambda seconds, action: loop.call_soon_threadsafe(loop.call_later, seconds, run, action)


def holder_of(key: str) -> Progress | None:
    here = [progress.current(), *pupils.everyone()]
    return next((pupil for pupil in here if Satchel(pupil).seat == key), None)


def sit_down(seat: Seat) -> None:
    """As at the desk, a name that is known here is that pupil, unless they have another seat."""
    at, name = progress.arrive().worker, seat["name"]
    free = [pupil for pupil in pupils.called(name) if Satchel(pupil).seat in ("", seat["instead"])]
    if at.name and not at.has_work() and not Satchel(at).seat:
        free.append(at)  # they have only typed a name
    pupil = holder_of(seat["key"]) or min(free, key=lambda each: each != at, default=None)
    pupil = progress.sit_down(pupil or satchel.newcomer(seat["key"], name))
    Satchel(pupil).label(seat=seat["key"])


def follow_name(pupil: Progress, name: str) -> None:
    """The teacher's spelling counts. One that the pupil makes afterwards stays on this computer."""
    if Satchel(pupil).own(LABEL).get("name") != name:
        if pupil.name != name:
            pupil.with_card(name=name, former_names=identity.renamed(pupil.work(), name).former_names)
        Satchel(pupil).label(name=name)
        link.announce()


class Member:
    def __init__(self, line: ClassLine, later: Later) -> None:
        self.line, self.later, self.writer = line, later, new_id()[:8]
        self.courier: Courier | None = None
        self.written: dict[Path, None] = {}
        self.told: object = None
        self.leaving: dict[str, dict[str, str]] | None = None  # what the notebooks are then to show
        line.listen("seat", lambda _: self.take_seat())
        line.listen(ONLINE, self.online)
        line.listen("work", self.news)
        line.listen("leave", self.leave)

    def take_seat(self) -> None:
        """Also to look for what others than this Python have written."""
        if not (seat := self.line.news.get("seat")):
            return self.stand_up()
        if self.note not in files.WATCHERS:
            files.WATCHERS.append(self.note)
        try:
            if seat["arriving"]:
                sit_down(seat)
                seat["arriving"] = False
            if not (pupil := holder_of(seat["key"])):
                return self.stand_up()
            follow_name(pupil, seat["name"])
        except NotSaved as error:
            self.stand_up()
            self.tell({"busy": True, "unsent": True, "trouble": error.text()})
            return None
        if not self.courier or (self.courier.satchel.pupil, self.courier.of) != (pupil, seat["id"]):
            self.stand_up()
            self.courier = Courier(Satchel(pupil), seat["id"], self.line, self.later, self.moved)
        self.courier.look_around()
        return self.courier.go()

    def stand_up(self) -> None:
        if self.courier:
            self.courier.ended, self.courier = True, None
        if self.leaving is not None:
            self.leaving = None
            self.line.tell("left", None)

    def online(self, _is_online: bool) -> None:
        if self.courier:
            self.courier.start_over()
            self.courier.go()

    def news(self, _digest: str) -> None:
        if self.courier:
            self.courier.has_news = True
            self.courier.go()

    def note(self, file: Path) -> None:
        """This is all that a click waits for."""
        if (is_saved := satchel.kind_of(file)) and self.courier and self.courier.unpacking:
            return  # nobody at the desk has played it
        if not self.written:
            self.later(AFTER_A_MOVE if is_saved else SOON, self.send)
        self.written[file] = None

    def pack(self) -> None:
        """A game is theirs who sat at the desk. After a break, nobody knows who that is."""
        if saved := [file for file in self.written if satchel.kind_of(file)]:
            worker = Satchel(progress.desk().worker)
            for file in saved:
                del self.written[file]
                with suppress(NotSaved):  # the table has said so, and the next save tries again
                    if worker.seat:
                        worker.pack(file, self.writer)

    def send(self) -> None:
        self.pack()
        written, self.written = self.written, {}
        if self.courier and written:
            self.courier.look_at(written)
            self.courier.go()

    def tell(self, state: object) -> None:
        if state != self.told:
            self.told = state
            self.line.tell("sync", state)

    def moved(self) -> None:
        assert self.courier
        courier, state = self.courier, self.courier.state
        if courier.arrived and not courier.on_way:
            arrived, courier.arrived = courier.arrived, set()
            self.show(courier.satchel.pupil, arrived)
        self.tell(state)
        if self.leaving is not None:
            if state["trouble"] or not self.line.online:
                self.leaving = None
                self.line.tell("left", None)
            elif not state["busy"]:
                self.remove(courier)

    def show(self, pupil: Progress, arrived: set[str]) -> None:
        if (
            any(piece.startswith(pieces.ANSWER) for piece in arrived)
            and progress.desk().worker == pupil
        ):
            with suppress(NotSaved):
                progress.set_desk(pupil)  # so that the cells follow
        link.announce()

    def leave(self, notebooks: dict[str, dict[str, Any]]) -> None:
        """Once the class has everything, also what was typed but not run, take it off this computer."""
        if not self.courier:
            self.line.tell("left", None)
            return
        pupil, changes = self.courier.satchel.pupil, {}
        try:
            for path, each in notebooks.items():
                if (notebook := cells.Notebook(each["cells"], each["stamp"])).owner == pupil:
                    changes[path] = notebook.turn_to(pupils.newcomer(""), each["lang"])
        except NotSaved:
            self.line.tell("left", None)
            return
        self.pack()
        self.courier.look_around()
        self.courier.start_over()
        self.leaving = changes
        self.courier.go()

    def remove(self, courier: Courier) -> None:
        changes, self.leaving = self.leaving, None
        self.stand_up()
        try:
            if progress.current() == courier.satchel.pupil:
                files.remove(pupils.root() / progress.DESK, NotSaved)
            courier.satchel.remove()
        except NotSaved:
            changes = None
        self.line.tell("left", changes)
