"""A game being played: whose move it is, the pace of the bots, undo and saving.

>>> match = Match(Game("village", thieves=1, seed=1))
>>> match.game.bots["police"] = "easy"
>>> match.play(match.game.legal_moves()[0])  # with no clock, the police answer at once
>>> len(match.game.history), match.persons_turn
(3, True)
>>> match.undo()
>>> match.game.history
[]
"""

from collections.abc import Callable
from typing import Protocol

from fangtyven.bots.pupil import Fault
from fangtyven.engine.game import Game, Step
from fangtyven.match.seats import Seats
from fangtyven.match.shelf import Autosave, missing_rules
from fangtyven.model.errors import UserError
from fangtyven.model.house_rules import HouseRuleError
from fangtyven.model.moves import Move
from fangtyven.model.state import State

BOT_PAUSE = 0.3  # seconds after a move has been shown, so that a child can tell it from the next
HURRY = 4  # times as fast
SKIPPED_AT_ONCE = 40  # moves; a game need not have an end, so the buttons get a turn in between


class Clock(Protocol):
    def later(self, seconds: float, action: Callable[[], object]) -> bool:
        """Do it after a pause, in place of what was due. False if this clock cannot wait."""

    def cancel_later(self) -> None: ...


class View:
    """What a match tells whoever shows it."""

    def moved(self, step: Step, fault: Fault | None) -> float:
        """`fault` is a pupil's bot's. Returns the seconds that the move takes to show."""
        return 0

    def changed(self) -> None:
        """Moves were taken back or skipped, or the match has stopped or goes on."""

    def saved(self) -> None:
        """A save has been tried."""


class Match:
    def __init__(
        self, game: Game, seats: Seats | None = None, autosave: Autosave | None = None
    ) -> None:
        self.game, self.seats, self.autosave = game, seats or Seats({}), autosave
        self.seats.new_game()
        self.view = View()
        self.clock: Clock | None = None  # with none, the bots move at once
        self.stopped = False  # by the players, before the end
        self.hurried = False
        self.missing = missing_rules(game)  # without these functions it can only be looked at
        self.trouble: HouseRuleError | None = None  # why the computer cannot make its move

    @property
    def ended(self) -> bool:
        return self.game.over or self.stopped or bool(self.missing)

    @property
    def persons_turn(self) -> bool:
        return not self.ended and self.person_decides(self.game.state)

    @property
    def only_watching(self) -> bool:
        """No person has any decision left to make."""
        state = self.game.state
        left = [
            "police",
            *(thief.name for thief in state.thieves if thief.status not in ("abroad", "out")),
        ]
        return all(self.seats.bot_of(self.game, player) for player in left)

    @property
    def speed(self) -> int:
        """Of the bots' turns."""
        return HURRY if self.hurried else 1

    @property
    def bots_turn(self) -> bool:
        return not (self.ended or self.persons_turn or self.trouble)

    @property
    def can_undo(self) -> bool:
        return not self.missing and any(self.person_decides(step.before) for step in self.game.history)

    def person_decides(self, state: State) -> bool:
        return not self.seats.bot_of(self.game, state.player)

    def computers_move(self) -> tuple[Move, Fault | None]:
        return self.seats.choose(self.game)

    def play(self, move: Move) -> None:
        """A person's move, and then the bots'. If it raises an error, nothing has changed."""
        if not self.persons_turn:
            raise self.trouble or UserError("table.ended" if self.ended else "table.not_now")
        self.game.play(move)
        self.run(self.announce())

    def undo(self) -> None:
        """Go back to the last thing that a person did; the computer would only repeat its own moves."""
        if self.can_undo:
            self.game.undo()
            while not self.person_decides(self.game.state):
                self.game.undo()
            self.stop(False)
            self.save()

    def stop(self, stopped: bool = True) -> None:
        self.stopped, self.trouble = stopped, None
        self.view.changed()
        if self.autosave:
            self.autosave.mark(in_play=not self.ended)
        self.run()

    def leave(self) -> None:
        """The players go to start another game."""
        self.pause()
        if self.autosave:
            self.autosave.mark(in_play=False)

    def pause(self) -> None:
        """The bots wait, until `run`."""
        if self.clock:
            self.clock.cancel_later()

    def run(self, wait: float = 0) -> None:
        """Let the bots play up to a person's turn, the first of them after `wait` seconds more."""
        self.pause()
        while self.bots_turn:
            pause = wait + BOT_PAUSE / self.speed
            if self.clock and self.clock.later(pause, lambda: self.run(self.bot_step())):
                return
            self.bot_step()

    def hurry(self, on: bool = True) -> None:
        self.hurried = on
        self.run()

    def skip_to_end(self) -> None:
        """Let the bots play on, without showing each move."""
        self.pause()
        while self.bots_turn:
            for _ in range(SKIPPED_AT_ONCE):
                if self.bots_turn:
                    self.bot_step(shown=False)
            self.view.changed()
            self.save()
            if self.bots_turn and self.clock and self.clock.later(0, self.skip_to_end):
                return

    def bot_step(self, shown: bool = True) -> float:
        try:
            move, fault = self.computers_move()
            self.game.play(move)
        except HouseRuleError as error:  # it would fail the same way again
            self.trouble = error
            self.view.changed()
            return 0
        return self.announce(fault) if shown else 0

    def announce(self, fault: Fault | None = None) -> float:
        seconds = self.view.moved(self.game.history[-1], fault)  # first, since the players are waiting
        self.save()
        return seconds

    def save(self) -> None:
        if self.autosave:
            self.autosave.keep(self.game)
            self.autosave.mark(in_play=not self.ended)
            self.view.saved()
