"""One game on several devices: who sits at which table, and what they do there.

A pupil has at most one seat, and a table goes with its last pupil. No name is stored here.
"""

import asyncio
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING
from weakref import WeakSet

from fangtyven.live import LiveError, limits
from fangtyven.live.messages import Caller, Message
from fangtyven.live.part import Part
from fangtyven.live.parts.steering import Steering
from fangtyven.live.store import NotStored
from fangtyven.live.tables import GameTable, Seating, Table, closed_up, game_for
from fangtyven.model.moves import read_move
from fangtyven.storage import saving

if TYPE_CHECKING:
    from fangtyven.live.room import Room

SWEEP_EVERY = 3600  # seconds


class Games(Part):
    topic = "games"

    def __init__(self, room: "Room") -> None:
        super().__init__(room)
        self.tables: dict[int, Table] = {}
        self.table_of: dict[int, Table] = {}  # each pupil's
        self.looking: WeakSet[Caller] = WeakSet()  # the pages that show a table or the lobby
        self.on_change: Callable[[], None] = lambda: None  # of who sits, plays or looks

    def begin(self) -> None:
        query = "SELECT id, game, dealt, undos, stopped FROM tables WHERE used > ?"
        for id, text, dealt, undos, stopped in self.store.read(query, time.time() - limits.TABLE_KEPT):
            seats = self.store.read("SELECT player, pupil, stand_in FROM seats WHERE place = ?", id)
            table = Table(self, id, {player: pupil for player, pupil, _ in seats})
            with suppress(saving.SaveError):  # with other rules than it began with, it can start anew
                if text:
                    game = saving.game_in(saving.record_in(text, ""), "")
                    table = GameTable(self, id, table.seating, game, bool(dealt), undos, bool(stopped))
                    table.stand_ins = {player for player, _, stand_in in seats if stand_in}
            if seats:
                self.add(table)
        self.sweep()

    def sweep(self) -> None:
        self.sweeper = asyncio.get_running_loop().call_later(SWEEP_EVERY, self.sweep)
        old = self.store.read("SELECT id FROM tables WHERE used <= ?", time.time() - limits.TABLE_KEPT)
        with suppress(NotStored):
            for (id,) in old:
                self.clear(id)

    def end(self) -> None:
        self.sweeper.cancel()
        for table in self.tables.values():
            table.close()

    @property
    def is_paused(self) -> bool:
        return bool(self.room.part(Steering).state["paused"])

    # Seats: first in the file, and then in memory

    def store_seats(self, id: int, seating: Seating) -> None:
        for player, pupil in seating.items():
            self.store.write(
                "INSERT INTO seats VALUES (?, ?, ?, 0)"
                " ON CONFLICT (pupil) DO UPDATE SET"
                " place = excluded.place, player = excluded.player, stand_in = 0",
                *(pupil, id, player),
            )
        self.store.write("UPDATE tables SET used = ? WHERE id = ?", time.time(), id)

    def store_table(self, seating: Seating, game: str = "", dealt: bool = False) -> int:
        id = self.store.write("INSERT INTO tables (game, dealt) VALUES (?, ?)", game, dealt)
        self.store_seats(id, seating)
        return id

    def unseat(self, pupils: Iterable[int]) -> None:
        pupils, left = list(pupils), set()
        for pupil in pupils:
            if table := self.table_of.pop(pupil, None):
                del table.seating[table.seat_of(pupil)]
                left.add(table)
        for table in left:
            if table.seating:
                table.settle()
            else:
                self.tables.pop(table.id).close()
        self.changed(pupil for pupil in pupils if pupil in self.room.lines)
        self.on_change()

    def add(self, table: Table) -> None:
        self.unseat(table.seating.values())
        self.tables[table.id] = table
        self.table_of |= dict.fromkeys(table.seating.values(), table)
        table.settle()

    def open(self, seating: Seating) -> None:
        with self.store.together():
            id = self.store_table(seating)
        self.add(Table(self, id, seating))

    def sit(self, pupil: int, table: Table, player: str) -> None:
        """At one that waits."""
        with self.store.together():
            self.store_seats(table.id, {player: pupil})
        others = {seat: each for seat, each in table.seating.items() if each != pupil}
        self.add(Table(self, table.id, others | {player: pupil}))

    def start(self, seatings: Sequence[Seating], dealt: bool = False) -> None:
        """A game for each group. They leave the tables that they were at."""
        games = [(seating, game_for(seating)) for seating in map(closed_up, seatings)]
        with self.store.together():
            ids = [self.store_table(seating, saving.text_of(game), dealt) for seating, game in games]
        # All at once, or the rest of a table might begin a game of their own as the first one left.
        self.unseat(pupil for seating in seatings for pupil in seating.values())
        for id, (seating, game) in zip(ids, games, strict=True):
            self.add(GameTable(self, id, seating, game, dealt))

    def clear(self, id: int) -> None:
        self.store.write("DELETE FROM tables WHERE id = ?", id)
        if table := self.tables.get(id):
            self.unseat(table.seating.values())

    def set_stand_in(self, table: GameTable, player: str, on: bool) -> None:
        self.store.write("UPDATE seats SET stand_in = ? WHERE pupil = ?", on, table.seating[player])
        (table.stand_ins.add if on else table.stand_ins.discard)(player)
        if player == table.game.player:
            table.be_patient()
        table.settle()

    # What a pupil does

    def is_here(self, pupil: int) -> bool:
        return any(line in self.looking for line in self.room.lines.get(pupil, ()))

    def is_playing(self, pupil: int) -> bool:
        return pupil in self.table_of and self.table_of[pupil].phase == "playing"

    def seat_in(self, message: Message, exact: bool = False) -> tuple[GameTable, str]:
        """The sender's, if the message was made at it. Unless `exact`, moves may have come since."""
        table, at = self.table_of.get(message.pupil), message.get("at", list)
        if not isinstance(table, GameTable) or at[: 2 + exact] != table.at[: 2 + exact]:
            raise LiveError("shared.stale")
        return table, table.seat_of(message.pupil)

    def pupil_here(self, message: Message) -> None:
        """Whether this page shows the table or the lobby. To come back is to take one's seat back."""
        here, pupil = message.get("here", bool), message.pupil
        (self.looking.add if here else self.looking.discard)(message.caller)
        self.noticed(pupil)
        table = self.table_of.get(pupil)
        if here and isinstance(table, GameTable) and table.seat_of(pupil) in table.stand_ins:
            self.set_stand_in(table, table.seat_of(pupil), False)

    def pupil_whole(self, message: Message) -> object:
        table = self.table_of.get(message.pupil)
        return table.whole() if isinstance(table, GameTable) else None

    def pupil_move(self, message: Message) -> None:
        table, player = self.seat_in(message, exact=True)
        table.play(player, read_move(message.text("move", 80)))

    def pupil_wish(self, message: Message) -> None:
        table, player = self.seat_in(message)
        table.wishes.ask(player, message.one_of("kind", ("undo", "again", "swap")))

    def pupil_answer(self, message: Message) -> None:
        """To a wish to undo. Whoever made it takes it back with a no."""
        (table, player), yes = self.seat_in(message, exact=True), message.get("yes", bool)
        if (wish := table.wishes.open) and (wish.kind, wish.by) == ("undo", message.text("by")):
            table.wishes.agree(player, wish) if yes else table.wishes.deny(wish)

    def pupil_replace(self, message: Message) -> None:
        table, _ = self.seat_in(message)
        player = message.one_of("player", table.seating)
        if table.phase != "playing" or not table.may_be_replaced(player):
            raise LiveError("shared.not_now")
        self.set_stand_in(table, player, True)

    def pupil_leave(self, message: Message) -> None:
        """For good. A bot gets the seat."""
        if (table := self.table_of.get(message.pupil)) and table.id == message.number("table"):
            self.store.write("DELETE FROM seats WHERE pupil = ?", message.pupil)
            self.unseat([message.pupil])

    # What the teacher does

    def teacher_end(self, message: Message) -> None:
        """A game is scored as it stands, and a table that waits is cleared."""
        ids = message.get("tables", list)
        for table in [table for table in self.tables.values() if table.id in ids]:
            if isinstance(table, GameTable):
                self.store.write("UPDATE tables SET stopped = 1 WHERE id = ?", table.id)
                table.wishes.open = None
                table.match.stop()
                table.settle()
            else:
                self.clear(table.id)

    # What happens to the class

    def noticed(self, pupil: int) -> None:
        if table := self.table_of.get(pupil):
            table.settle()
        self.on_change()

    def inherits(self, gone: int, kept: int) -> bool:
        """Of two seats, one in a game that is going on is the one to keep."""
        is_better = kept not in self.table_of or (self.is_playing(gone) and not self.is_playing(kept))
        return gone in self.table_of and is_better

    def merge(self, gone: int, kept: int) -> None:
        if self.inherits(gone, kept):
            self.store.write("DELETE FROM seats WHERE pupil = ?", kept)
            self.store.write("UPDATE seats SET pupil = ? WHERE pupil = ?", kept, gone)

    def forget(self, pupil: int, kept: int) -> None:
        if kept and self.inherits(pupil, kept):
            self.unseat([kept])
            table = self.table_of[kept] = self.table_of.pop(pupil)
            table.seating[table.seat_of(pupil)] = kept
        self.unseat([pupil])

    def for_pupil(self, pupil: int, lang: str) -> object:
        return table.for_pupil(pupil) if (table := self.table_of.get(pupil)) else None

    def for_teacher(self, lang: str) -> object:
        return [table.summary() for table in self.tables.values() if table.phase != "stopped"]
