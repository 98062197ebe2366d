"""One job of a class, such as its votes.

A method `pupil_cast` of the part "vote" answers a pupil's message `{"do": "vote.cast"}`, and
`teacher_open` the teacher's "vote.open". It stores first, then changes what is in memory, and then
calls `changed`. What it returns is the reply, and a `UserError` is a refusal.

A page is never told of events, only how things stand. So a page that has been away misses nothing.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from fangtyven.live.room import Room


class Part:
    topic: ClassVar[str]

    def __init__(self, room: "Room") -> None:
        self.room, self.store = room, room.store

    def changed(self, pupils: Iterable[int] | None = None) -> None:
        """Tell the teacher, the projector, and these pupils or else all."""
        self.room.news.about(self, pupils)

    # How things stand, as JSON. A page that has only ever had None is told nothing.

    def for_pupil(self, pupil: int, lang: str) -> object:
        return None

    def for_teacher(self, lang: str) -> object:
        return None

    def for_projector(self, lang: str) -> object:
        """Anybody in the room can read this."""
        return None

    # What happens to the class

    def begin(self) -> None:
        """Every part is there, and the event loop runs."""

    def noticed(self, pupil: int) -> None:
        """They have come online, gone offline or got another name, or their work has changed."""

    def worked(self, pupil: int, piece: str) -> None:
        """This piece of their work has been stored. `noticed` follows."""

    def merge(self, gone: int, kept: int) -> None:
        """Two were one pupil. Move the rows of one, and nothing in memory: the change may yet fail."""

    def forget(self, pupil: int, kept: int) -> None:
        """They have been removed, or merged into `kept` if that is not 0. Their rows are gone."""

    def end(self) -> None:
        """The file is about to be closed."""
