"""A screen that shows hand-ins, and follows when they are uploaded or removed anywhere else."""

import asyncio
from abc import abstractmethod
from contextlib import suppress
from pathlib import Path
from weakref import WeakSet

from fangtyven.classroom import inbox
from fangtyven.classroom.collecting import Pile
from fangtyven.storage.files import AnyPath
from fangtyven.ui.panel import ONE_AT_A_TIME
from fangtyven.ui.screen import Screen

LOOK_EVERY = 3.0  # seconds; another notebook has its own kernel, and cannot tell us
OPEN: WeakSet["Following"] = WeakSet()


class Following(Screen):
    """`folder` is the teacher's own. Without one, the screen shows the uploads."""

    def __init__(self, folder: AnyPath | None, lang: str | None) -> None:
        super().__init__(lang)
        self.folder = folder
        self.place = inbox.folder() if folder is None else Path(folder).expanduser()
        self.stamp = inbox.stamp(self.place)
        OPEN.add(self)
        self.keep_looking()

    @abstractmethod
    def draw(self) -> None:
        """Show the files as they are now."""

    def read(self) -> Pile | None:
        self.stamp = inbox.stamp(self.place)
        return inbox.pile(self.place) if self.folder is None else Pile(self.folder)

    @property
    def behind(self) -> bool:
        return inbox.stamp(self.place) != self.stamp

    def catch_up(self) -> None:
        with ONE_AT_A_TIME:
            if not self.closed and self.behind:
                self.guarded(self.draw)()

    def keep_looking(self) -> None:
        """Not with `later`, which would wipe a complaint each time."""

        def look() -> None:
            self.catch_up()
            if not self.closed:
                self.keep_looking()

        with suppress(RuntimeError):  # there is no event loop
            asyncio.get_running_loop().call_later(LOOK_EVERY, look)

    def files_changed(self) -> None:
        for screen in set(OPEN) - {self}:
            screen.catch_up()
        self.draw()
