"""The data folder: the teacher's key, and a file for each class. Newcomers join the chosen class."""

import errno
import os
import secrets
from contextlib import suppress
from pathlib import Path

from fangtyven.live import LiveError, limits
from fangtyven.live.messages import Message
from fangtyven.live.room import Room
from fangtyven.storage import files
from fangtyven.storage.identity import same_name
from fangtyven.text.words import alphabetical

KEY_FILE, ENDING = "teacher-key.txt", ".sqlite3"
KEY_BYTES = 24


def teachers_key(file: Path) -> str:
    """It lasts, so that a bookmark does. Deleting the file gives a new one."""
    if file.exists() and len(key := files.read_text(file, 1000, LiveError).strip()) >= KEY_BYTES:
        return key
    files.write_text(file, (key := secrets.token_urlsafe(KEY_BYTES)) + "\n", LiveError)
    with suppress(OSError):
        file.chmod(0o600)
    return key


class School:
    def __init__(self, folder: Path) -> None:
        with files.changing(folder, LiveError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not os.access(folder, os.W_OK):  # SQLite would not say why
                raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        self.folder = folder
        self.rooms: dict[str, Room] = {}
        self.unread: list[LiveError] = []  # one class's file must not keep the others out
        for file in sorted(folder.glob(f"[!.]*{ENDING}")):
            self.read(file)
        if in_use := [error for error in self.unread if error.key == "live.in_use"]:
            self.close()
            raise in_use[0]
        self.key = teachers_key(folder / KEY_FILE)
        self.chosen = self.last_chosen()

    def read(self, file: Path) -> None:
        try:
            self.rooms[file.stem] = Room(file)
        except LiveError as error:
            self.unread.append(error)

    def last_chosen(self) -> Room:
        rooms = self.rooms.values() or [self.new_room()]
        return max(rooms, key=lambda room: (room.store.setting("chosen", 0), len(room.roll.members)))

    def new_room(self, name: str = "") -> Room:
        if len(self.rooms) >= limits.CLASSES:
            raise LiveError("live.too_many_classes", limit=limits.CLASSES)
        room = Room(self.folder / f"class-{secrets.token_hex(4)}{ENDING}")
        self.rooms[room.id] = room
        room.store.set("name", name)
        return room

    def is_key(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self.key.encode())

    def opened_by(self, secret: str) -> tuple[Room, int] | None:
        """The class and the pupil that a token or a personal code is for."""
        found = ((room, room.roll.opened_by(secret)) for room in self.rooms.values())
        return next(((room, pupil) for room, pupil in found if pupil), None)

    def room_in(self, message: Message) -> Room:
        if not (room := self.rooms.get(message.text("class"))):
            raise LiveError("live.no_class")
        return room

    def choose(self, room: Room) -> None:
        """The teacher's and the projector's pages follow. Pupils stay in their own classes."""
        room.store.set("chosen", self.chosen.store.setting("chosen", 0) + 1)
        before, self.chosen = self.chosen, room
        for line in [*before.teachers, *before.projectors]:
            before.leave(line)
            line.hang_up()

    def free_name(self, message: Message, own: Room | None = None) -> str:
        """Of two with one name, the wrong one would be deleted. And a second tap adds no class."""
        name = message.name()
        if any(same_name(room.name, name) for room in self.rooms.values() if room is not own):
            raise LiveError("wall.class_exists", name=name)
        return name

    def teacher_choose(self, message: Message) -> None:
        self.choose(self.room_in(message))

    def teacher_add(self, message: Message) -> None:
        self.choose(self.new_room(self.free_name(message)))

    def teacher_rename(self, message: Message) -> None:
        room = self.room_in(message)
        room.store.set("name", self.free_name(message, room))
        room.roll.changed()
        self.tell_teachers()

    def teacher_delete(self, message: Message) -> None:
        room = self.room_in(message)
        if len(self.rooms) == 1:  # first, since it may fail, and some class must be the chosen one
            self.new_room()
        self.rooms.pop(room.id).close()
        try:
            for ending in "", "-wal":
                files.remove(Path(f"{room.store.file}{ending}"), LiveError)
        finally:
            if room.store.file.exists():  # or it would seem deleted, and be back next week
                self.read(room.store.file)
            if room is self.chosen:
                self.chosen = self.last_chosen()
            self.tell_teachers()

    def tell_teachers(self) -> None:
        for line in list(self.chosen.teachers):
            line.tell("school", self.for_teacher(line.lang))

    def for_teacher(self, lang: str) -> object:
        rooms = sorted(self.rooms.values(), key=lambda room: alphabetical(room.name, lang))
        return {
            "classes": [
                {"id": room.id, "name": room.name, "file": room.store.file.name} for room in rooms
            ],
            "chosen": self.chosen.id,
            "unread": [error.text(lang) for error in self.unread],
        }

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()
