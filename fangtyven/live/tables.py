"""A table that pupils sit at from their own devices. match/shared.py is a device's end of it."""

import asyncio
import random
import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from fangtyven.art import effects
from fangtyven.bots.pupil import Fault
from fangtyven.engine.game import ROLLS, Game, Step
from fangtyven.live import LiveError, limits
from fangtyven.live.store import NotStored
from fangtyven.live.wishes import Wishes
from fangtyven.match import lineup
from fangtyven.match.match import Match, View
from fangtyven.model.moves import ROLL, Move
from fangtyven.model.state import SEATS, State
from fangtyven.storage import saving

if TYPE_CHECKING:
    from fangtyven.live.parts.games import Games

Seating = dict[str, int]  # the pupil in each seat that has one

CHANCE: random.Random = random.SystemRandom()
LATEST = 4  # moves in the news. A device that lacks more asks for the whole game
TRY_AGAIN = 2  # seconds, when the class is paused or a bot's move could not be stored


@cache
def opening(thieves: int) -> State:
    return lineup.new_game(None, thieves).state


def closed_up(seating: Seating) -> Seating:
    """
    >>> closed_up({"thief3": 7, "police": 8})
    {'police': 8, 'thief1': 7}
    """
    police = {player: pupil for player, pupil in seating.items() if player not in SEATS}
    return police | dict(zip(SEATS, (seating[seat] for seat in SEATS if seat in seating), strict=False))


def game_for(seating: Seating) -> Game:
    thieves = max(lineup.FEWEST_THIEVES, len(seating.keys() & SEATS))
    return Game.from_position(opening(thieves), CHANCE.randrange(10**9))


class Table:
    """One that waits for its players."""

    def __init__(self, games: "Games", id: int, seating: Seating) -> None:
        self.games, self.id, self.seating = games, id, seating

    @property
    def phase(self) -> str:
        return "waiting"

    def seat_of(self, pupil: int) -> str:
        return next(player for player, each in self.seating.items() if each == pupil)

    def present(self) -> set[str]:
        return {player for player, pupil in self.seating.items() if self.games.is_here(pupil)}

    def settle(self) -> None:
        """Something other than the position has changed."""
        self.games.on_change()
        self.games.changed(self.seating.values())

    def close(self) -> None:
        """It is no longer in use."""

    def summary(self) -> dict[str, object]:
        members, present = self.games.room.roll.members, self.present()
        names = {player: members[pupil].name for player, pupil in sorted(self.seating.items())}
        away = [player for player in names if player not in present]
        return {"id": self.id, "phase": self.phase, "names": names, "away": away}

    def for_pupil(self, pupil: int) -> dict[str, object]:
        return self.summary() | {"you": self.seat_of(pupil)}


def thrown(move: Move) -> Move:
    """Only now, and not from the game's seed: after an undo, the table would know those dice."""
    return CHANCE.choice(ROLLS) if move == ROLL else move


class HostedMatch(Match):
    """A move is stored before anybody hears of it, or else taken back."""

    view: "GameTable"

    @property
    def bots_turn(self) -> bool:
        return super().bots_turn and self.view.lets_bots_play

    def computers_move(self) -> tuple[Move, Fault | None]:
        move, fault = super().computers_move()
        return thrown(move), fault

    def announce(self, fault: Fault | None = None) -> float:
        try:
            self.view.keep()
        except NotStored:
            self.game.undo()
            raise
        return super().announce(fault)


class GameTable(Table, View):
    """It is its match's view and clock."""

    def __init__(
        self,
        games: "Games",
        id: int,
        seating: Seating,
        game: Game,
        dealt: bool = False,
        undos: int = 0,
        stopped: bool = False,
    ) -> None:
        super().__init__(games, id, seating)
        self.game, self.dealt, self.undos = game, dealt, undos
        self.match = HostedMatch(game)
        self.match.view = self.match.clock = self
        self.match.stopped = stopped
        self.stand_ins: set[str] = set()  # pupils' seats that a bot plays for now
        self.wishes = Wishes(self)
        self.slow = False  # whether the one in turn has kept the others waiting
        self.bots_timer: asyncio.TimerHandle | None = None
        self.patience: asyncio.TimerHandle | None = None

    @property
    def phase(self) -> str:
        return "stopped" if self.match.stopped else "over" if self.game.over else "playing"

    @property
    def at(self) -> list[int]:
        """Names this position. It never comes again, even after an undo."""
        return [self.id, self.undos, self.game.moves_made]

    @property
    def people(self) -> set[str]:
        """The seats that no bot plays."""
        return self.seating.keys() - self.stand_ins

    def keep(self, undos: int = 0) -> None:
        self.games.store.write(
            "UPDATE tables SET game = ?, undos = undos + ?, used = ? WHERE id = ?",
            *(saving.text_of(self.game), undos, time.time(), self.id),
        )

    def settle(self) -> None:
        self.game.bots = {
            player: lineup.OPPONENT for player in self.game.state.players if player not in self.people
        }
        self.wishes.reconsider()
        if not self.seating:  # all have gone on to a new game
            return
        if not self.bots_timer:
            self.match.run()
        if not self.patience and not self.slow:
            self.be_patient()
        super().settle()

    def close(self) -> None:
        self.cancel_later()
        if self.patience:
            self.patience.cancel()

    # Moves

    def play(self, player: str, move: Move) -> None:
        if player != self.game.player:
            raise LiveError("shared.not_your_turn")
        if move.kind == "roll" and move != ROLL:
            raise LiveError("shared.no_own_die")
        self.match.play(thrown(move))
        self.wishes.denied.discard(player)

    def moved(self, step: Step, fault: Fault | None) -> float:
        self.wishes.open = None  # to play on is to say no
        self.be_patient()
        self.games.changed(self.seating.values())
        if self.game.over:
            self.games.on_change()
        if not self.match.bots_turn:
            return 0
        return effects.film_of(step.before, step.events, self.game.state, {}).seconds

    def take_back(self, number: int) -> None:
        """This move and all after it."""
        undone = [step.move for step in self.game.history[number:]]
        for _ in undone:
            self.game.undo()
        try:
            self.keep(undos=1)
        except NotStored:
            for move in undone:
                self.game.redo(move)
            raise
        self.undos += 1
        self.be_patient()

    def may_be_replaced(self, player: str) -> bool:
        return player not in self.present() or (self.slow and player == self.game.player)

    # Time

    @property
    def lets_bots_play(self) -> bool:
        return bool(self.present()) and not self.wishes.open

    def later(self, seconds: float, action: Callable[[], object]) -> bool:
        def when_due() -> None:
            self.bots_timer = None
            try:
                if self.games.is_paused:
                    self.match.run(TRY_AGAIN)
                elif self.match.bots_turn:
                    action()
            except NotStored:
                self.match.run(TRY_AGAIN)

        self.bots_timer = asyncio.get_running_loop().call_later(seconds, when_due)
        return True

    def cancel_later(self) -> None:
        if self.bots_timer:
            self.bots_timer.cancel()
        self.bots_timer = None

    def be_patient(self) -> None:
        if self.patience:
            self.patience.cancel()
        self.slow = False
        self.patience = asyncio.get_running_loop().call_later(limits.PATIENCE, self.lose_patience)

    def lose_patience(self) -> None:
        if self.games.is_paused:
            self.be_patient()
            return
        self.patience, self.slow = None, not self.wishes.open
        self.wishes.run_out()
        self.settle()

    # What is told

    def summary(self) -> dict[str, object]:
        state = self.game.state
        rounds = {
            "round": min(state.round, state.round_limit or state.round),
            "rounds": state.round_limit,
        }
        return (
            super().summary() | rounds | {"bots": list(self.game.bots), "winners": self.game.winners()}
        )

    def for_pupil(self, pupil: int) -> dict[str, object]:
        wish = self.wishes.open
        return super().for_pupil(pupil) | {
            "at": self.at,
            "latest": [step.move for step in self.game.history[-LATEST:]],
            "turn": self.game.state.player,
            "slow": self.slow,
            "dealt": self.dealt,
            "may_undo": self.wishes.may_undo(self.seat_of(pupil)),
            "wish": wish and {"kind": wish.kind, "by": wish.by, "agreed": sorted(wish.agreed)},
        }

    def whole(self) -> object:
        """The game as a saved one, with a seed that tells nothing of what the bots will do."""
        record = saving.record_in(saving.text_of(self.game), "")
        return {"at": self.at, "game": record | {"seed": self.id}}
