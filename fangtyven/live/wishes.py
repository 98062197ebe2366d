"""What needs a table's consent: to "undo", to play "again", or to "swap" sides."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from fangtyven.live import LiveError, limits
from fangtyven.live.store import NotStored
from fangtyven.match import lineup

if TYPE_CHECKING:
    from fangtyven.live.tables import GameTable


class Wish(NamedTuple):
    kind: str
    by: str
    agreed: frozenset[str]


class Wishes:
    def __init__(self, table: "GameTable") -> None:
        self.table, self.game = table, table.game
        self.open: Wish | None = None
        self.denied: set[str] = set()  # who must move before they ask to undo again

    def undo_to(self, player: str) -> int | None:
        """Their latest move, unless it is a roll: who has seen the die must live with it."""
        made = [number for number, step in enumerate(self.game.history) if step.before.player == player]
        return made[-1] if made and self.game.history[made[-1]].move.kind != "roll" else None

    def may_undo(self, player: str) -> bool:
        is_free = self.table.phase == "playing" and player in self.table.people - self.denied
        return is_free and self.undo_to(player) is not None

    def yet_to_agree(self, wish: Wish) -> set[str]:
        return (self.table.people if wish.kind == "undo" else self.table.present()) - wish.agreed

    def ask(self, player: str, kind: str) -> None:
        if not (self.may_undo(player) if kind == "undo" else self.table.phase == "over"):
            raise LiveError("shared.not_now")
        if self.open and self.open.kind == kind:
            if kind != "undo":
                self.agree(player, self.open)
            return
        self.agree(player, Wish(kind, player, frozenset()))
        if self.open:
            self.table.be_patient()

    def agree(self, player: str, wish: Wish) -> None:
        wish = wish._replace(agreed=wish.agreed | {player})
        if self.yet_to_agree(wish) or not self.grant(wish):
            self.open = wish
        self.table.settle()

    def deny(self, wish: Wish) -> None:
        self.denied.add(wish.by)
        self.open = None
        self.table.be_patient()
        self.table.settle()

    def reconsider(self) -> None:
        """Somebody has come or gone."""
        if wish := self.open:
            if wish.by not in (self.table.seating if self.game.over else self.table.people):
                self.open = None
            elif not self.yet_to_agree(wish):
                with suppress(NotStored):
                    self.grant(wish)

    def run_out(self) -> None:
        """No answer to an undo is a no. A new game begins with those who want one."""
        wish, self.open = self.open, None
        if wish and wish.kind == "undo":
            self.denied.add(wish.by)
        elif wish:
            with suppress(NotStored):
                self.grant(wish)

    def grant(self, wish: Wish) -> bool:
        """False if too few want to play again."""
        if wish.kind == "undo":
            self.table.take_back(self.undo_to(wish.by) or 0)
            self.open = None
            return True
        taken_by = lineup.swaps(self.game) if wish.kind == "swap" else {}
        before = {player: taken_by.get(player, player) for player in self.game.state.players}
        staying = {
            player: pupil for player, pupil in self.table.seating.items() if player in wish.agreed
        }
        seating = {player: staying[was] for player, was in before.items() if was in staying}
        if len(seating) < limits.FEWEST_AT_A_TABLE:
            return False
        self.table.games.start([seating])
        return True
