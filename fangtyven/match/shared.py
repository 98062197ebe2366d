"""A device's copy of a game that the class's server holds: see live/tables.py.

It makes no move by itself. It sends what its player wants, and plays what the server then tells.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from fangtyven.engine.game import Game
from fangtyven.match import lineup, shelf
from fangtyven.match.match import Match
from fangtyven.match.shelf import Autosave
from fangtyven.model.errors import UserError
from fangtyven.model.moves import Move
from fangtyven.model.state import State
from fangtyven.storage import saving

News = dict[str, Any]  # a `Table.for_pupil`, or a `GameTable.whole`

LOOKED_THROUGH = 10  # of the latest saved games


def moves_in(game: Game) -> list[Move]:
    return [step.move for step in game.history]


def saved_already(game: Game) -> Path | None:
    """As it is after a reload at a finished table."""
    for file in shelf.saved_games()[:LOOKED_THROUGH]:
        with suppress(saving.SaveError):
            record = saving.read_record(file)
            if (record["seed"], record["moves"]) == (game.seed, moves_in(game)):
                return file
    return None


class SharedMatch(Match):
    def __init__(self, table: News, whole: News, autosave: Autosave) -> None:
        super().__init__(saving.game_in(whole["game"], ""), autosave=autosave)
        self.send: Callable[..., object] = lambda verb, **facts: None
        self.at: list[int] = whole["at"]  # the position that this copy is in
        self.you: str = table["you"]
        self.take_in(table)

    @property
    def bots_turn(self) -> bool:
        return False

    @property
    def can_undo(self) -> bool:
        return bool(self.table["may_undo"]) and not self.table["wish"]

    def person_decides(self, state: State) -> bool:
        return state.player == self.you and self.you not in self.game.bots

    def play(self, move: Move) -> None:
        if not self.persons_turn:
            raise UserError("table.ended" if self.ended else "shared.not_your_turn")
        self.send("move", move=str(move))

    def undo(self) -> None:
        self.send("wish", kind="undo")

    def take_in(self, table: News) -> None:
        """Who leaves after the end is still named in its story."""
        self.table, self.stopped = table, table["phase"] == "stopped"
        self.game.names = (self.game.names if self.ended else {}) | table["names"]
        self.game.bots = dict.fromkeys(table["bots"], lineup.OPPONENT)

    def follow(self, table: News) -> bool:
        """False if the news is not enough to go by, and it must `catch_up`."""
        before = self.persons_turn, self.ended
        self.take_in(table)
        lacking = table["at"][-1] - self.game.moves_made
        if table["at"][:-1] != self.at[:-1] or not 0 <= lacking <= len(table["latest"]):
            return False
        self.at = table["at"]
        for move in table["latest"][len(table["latest"]) - lacking :]:
            self.game.redo(move)
            self.announce()
        if not lacking and before != (self.persons_turn, self.ended):
            self.view.changed()
            self.save()
        return True

    def catch_up(self, whole: News) -> None:
        moves = whole["game"]["moves"]
        while moves_in(self.game) != moves[: self.game.moves_made]:
            self.game.undo()
        for move in moves[self.game.moves_made :]:
            self.game.redo(move)
        self.at = whole["at"]
        self.view.changed()
        self.save()

    def save(self) -> None:
        """Once it has ended, and with no other pupil's name: saved games are sent to the class."""
        if self.autosave and self.ended and self.game.moves_made and not self.autosave.file:
            own = Game.from_position(self.game.start, self.game.seed)
            for move in moves_in(self.game):
                own.redo(move)
            self.autosave.file = saved_already(own)
            if not self.autosave.file:
                self.autosave.keep(
                    lineup.filled(own, {self.you: lineup.person_in(self.game, self.you)})
                )
            self.view.saved()
