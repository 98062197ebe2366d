"""How pupils come to a table: they open one or sit down at one, or the teacher deals them."""

import asyncio
import random
from collections.abc import Sequence

from fangtyven.live import LiveError, limits
from fangtyven.live.messages import Message
from fangtyven.live.part import Part
from fangtyven.live.parts.games import Games
from fangtyven.live.tables import Table
from fangtyven.match.lineup import PLACES
from fangtyven.model.state import SEATS

ORDER = PLACES["together"]  # in which the seats are taken
SIDES = {"thief": tuple(SEATS), "police": ("police",)}
GATHER = 0.2  # seconds. The list goes to all who look for a table


def groups(pupils: Sequence[int], size: int) -> list[Sequence[int]]:
    """As even as can be, and nobody alone.

    >>> [len(group) for group in groups(range(9), 4)], [len(group) for group in groups(range(5), 2)]
    ([3, 3, 3], [3, 2])
    """
    count = min(-(-len(pupils) // size), len(pupils) // limits.FEWEST_AT_A_TABLE)
    return [pupils[first::count] for first in range(count)]


class Lobby(Part):
    topic = "lobby"

    def begin(self) -> None:
        self.games = self.room.part(Games)
        self.games.on_change = self.renew_soon
        self.listed: list[object] = []
        self.timer: asyncio.TimerHandle | None = None

    def end(self) -> None:
        if self.timer:
            self.timer.cancel()

    def renew_soon(self) -> None:
        self.timer = self.timer or asyncio.get_running_loop().call_later(GATHER, self.renew)

    def renew(self) -> None:
        self.timer = None
        waiting = (table for table in self.games.tables.values() if table.phase == "waiting")
        tables = [table for table in waiting if len(table.seating) < len(ORDER) and table.present()]
        tables.sort(key=lambda table: table.id)
        self.listed = [table.summary() for table in tables[: limits.TABLES_LISTED]]
        self.changed(line.pupil for line in self.games.looking)

    def waiting_table(self, message: Message) -> Table:
        table = self.games.tables.get(message.number("table"))
        if not table or table.phase != "waiting" or self.games.is_playing(message.pupil):
            raise LiveError("shared.no_table")
        return table

    def pupil_open(self, message: Message) -> None:
        if message.pupil not in self.games.table_of:
            self.games.open({ORDER[0]: message.pupil})

    def pupil_sit(self, message: Message) -> None:
        """With no `side`, in the next seat that is free."""
        table = self.waiting_table(message)
        seats = SIDES[message.one_of("side", SIDES)] if "side" in message else ORDER
        if message.pupil not in map(table.seating.get, seats):
            if not (free := [seat for seat in seats if seat not in table.seating]):
                raise LiveError("shared.taken")
            self.games.sit(message.pupil, table, free[0])

    def pupil_start(self, message: Message) -> None:
        if not self.games.is_playing(message.pupil):  # or another at the table was quicker
            table = self.waiting_table(message)
            if message.pupil not in table.seating.values():
                raise LiveError("shared.no_table")
            if len(table.seating) < limits.FEWEST_AT_A_TABLE:
                raise LiveError("shared.alone")
            self.games.start([table.seating])

    def free(self) -> list[int]:
        return [pupil for pupil in self.room.lines if not self.games.is_playing(pupil)]

    def teacher_deal(self, message: Message) -> None:
        """Games that are going on are left alone."""
        size, pupils = message.number("size", limits.FEWEST_AT_A_TABLE, len(ORDER)), self.free()
        random.shuffle(pupils)
        if not (dealt := groups(pupils, size)):
            raise LiveError("shared.too_few")
        self.games.start([dict(zip(ORDER, group, strict=False)) for group in dealt], dealt=True)

    def for_pupil(self, pupil: int, lang: str) -> object:
        return self.listed if self.games.is_here(pupil) and pupil not in self.games.table_of else None

    def for_teacher(self, lang: str) -> object:
        return {"free": len(self.free())}
