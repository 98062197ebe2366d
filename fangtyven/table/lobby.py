"""Before a game with the class: the tables that are open, and then the one that the pupil sits at."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fangtyven.art import pieces
from fangtyven.match.shared import News
from fangtyven.model.state import SEATS
from fangtyven.table.start import card, pictures
from fangtyven.table.texts import Badge, icon
from fangtyven.ui.class_line import LINE, OFFLINE, Reply
from fangtyven.ui.panel import Panel, box, html, refill, set_class, set_visible


def badges(table: News) -> list[Badge]:
    return [
        Badge(seat, name, pieces.colour_of(seat), icon(seat)) for seat, name in table["names"].items()
    ]


class Lobby(Panel):
    def __init__(self, lang: str, back: Callable[[], object]) -> None:
        super().__init__(lang, "ft-begin ft-lobby")
        self.parts = self.macros("table/shared")
        self.table: News = {}
        self.offline = html(self.macros("ui/parts").alert(self.say("shared.offline")), "ft-bad")

        self.cards: dict[int, Any] = {}
        self.opener = card(
            self, "open_table", html(pictures(("thief1", ""))), partial(self.ask, "lobby.open")
        )
        self.tables, self.advice = box("ft-cards"), html()
        self.finding = box(
            "ft-column",
            box("ft-row", self.button(self.say("start.back"), back), self.advice),
            self.tables,
        )

        self.seats = html()
        self.sides = {
            side: self.button(self.say(f"start.{side}"), partial(self.sit, side), f"ft-side-{side}")
            for side in ("thief", "police")
        }
        start, leave = (partial(self.ask_here, action) for action in ("lobby.start", "games.leave"))
        self.start = self.button(self.say("shared.start"), start, "ft-main ft-begin-game ft-decides")
        self.sitting = box(
            "ft-column",
            self.seats,
            box("ft-row ft-other-ways", *self.sides.values()),
            box("ft-row ft-other-ways", self.start),
            box("ft-row ft-other-ways", self.button(self.say("shared.leave"), leave, "ft-decides")),
        )
        self.show(self.offline, self.finding, self.sitting)

    def ask(self, action: str, **facts: object) -> None:
        LINE.ask(action, self.guarded(self.replied), **facts)

    def ask_here(self, action: str, **facts: object) -> None:
        if self.table:
            self.ask(action, table=self.table["id"], **facts)

    def sit(self, side: str) -> None:
        self.ask_here("lobby.sit", side=side)

    def replied(self, reply: Reply) -> None:
        self.complain(self.say("shared.not_sent") if reply.error == OFFLINE else reply.text)

    def refresh(self) -> None:
        self.table = LINE.news.get("games") or {}
        if self.table:
            self.show_seats(self.table)
        else:
            self.show_tables(LINE.news.get("lobby") or [])
        set_visible(self.offline, not LINE.online)
        set_visible(self.finding, not self.table)
        set_visible(self.sitting, bool(self.table))

    def show_tables(self, tables: list[News]) -> None:
        """A card that stays is the same widget, so a tap on it is not lost."""
        self.cards = {table["id"]: self.cards.get(table["id"]) or self.card(table) for table in tables}
        for table in tables:
            self.cards[table["id"]].children[0].value = self.parts.names(badges(table))
        refill(self.tables, self.opener, *self.cards.values())
        self.advice.value = self.parts.heading(
            self.say(f"shared.{'choose' if tables else 'no_tables'}")
        )

    def card(self, table: News) -> Any:
        return card(self, "sit_down", html(), partial(self.ask, "lobby.sit", table=table["id"]))

    def show_seats(self, table: News) -> None:
        taken, alone = table["names"].keys(), len(table["names"]) < 2
        advice = self.say("shared.alone" if alone else "shared.ready")
        self.seats.value = self.parts.seats(advice, badges(table), table["you"], table["away"])
        mine = "thief" if table["you"] in SEATS else "police"
        free = {"thief": SEATS.keys() - taken, "police": {"police"} - taken}
        for side, button in self.sides.items():
            set_class(button, "ft-chosen", side == mine)
            button.disabled = side != mine and not free[side]
        self.start.disabled = alone
