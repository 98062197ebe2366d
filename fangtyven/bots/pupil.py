"""A pupil's bot: one plain function, `def bot(view, moves)`, run so that no mistake ends the game.

This is no sandbox. The pupil's code can do all that Python can, such as reading and deleting files.
"""

import copy
import inspect
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from random import Random
from types import FunctionType
from typing import Any

from fangtyven.bots.faults import BotError, Fault, fault, wrong_answer
from fangtyven.bots.terms import terms_of
from fangtyven.bots.view import View
from fangtyven.guard import Guard, Snapshot, Spot, Stopped
from fangtyven.model.house_rules import HouseRuleError
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import State

__all__ = ["Bot", "BotError", "Fault"]

STEPS = 200_000  # for one decision
SECONDS = 3
GAME_SECONDS, EXTRA_SECONDS = 5, 0.05  # for a game, and what each decision adds to that
LONGEST_SOURCE = 100_000  # characters
THINKING = ContextVar("THINKING", default=False)  # is a bot's code running now?

BotFunction = Callable[[View, list[Move]], object]


class Clock:
    """A seat's thinking time for one game, as in chess. A long game gives more of it."""

    def __init__(self) -> None:
        self.left: float = GAME_SECONDS

    @contextmanager
    def running(self, guard: Guard) -> Iterator[None]:
        """Around the guard's block for one decision. Once the time is up, the block is not run."""
        if self.left >= 0:
            try:
                yield
            finally:
                self.left += EXTRA_SECONDS - guard.took
        if self.left < 0:
            raise Stopped("overtime", Spot())


class Bot:
    """A bot made from a function, or from source text that defines one. It can be pickled.

    >>> from fangtyven import Game
    >>> game = Game("village")
    >>> bot = Bot("def bot(view, moves):\\n    return moves[99]")
    >>> move, fault = bot.choose(game.state, game.legal_moves(), Random(1))
    >>> move in game.legal_moves(), fault.line
    (True, 2)

    Each seat gets its own copy of the bot's variables, as they were when the `Bot` was made.
    Use `fresh()` for a new game.
    """

    def __init__(self, code: "BotFunction | str", name: str | None = None) -> None:
        if not isinstance(code, str) and not callable(code):
            raise BotError("pupil.not_a_bot", value=repr(code)[:60])
        self.code = code if isinstance(code, str) else Snapshot(code)
        self.name = name or str(getattr(code, "__name__", "bot")).replace("<lambda>", "bot")
        self.printed = ""  # in the latest decision
        self._seats: dict[str, tuple[Guard, BotFunction]] = {}
        self._clocks: dict[str, Clock] = {}

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "printed": "", "_seats": {}, "_clocks": {}}

    def __repr__(self) -> str:
        return f"<Bot {self.name!r}>"

    def fresh(self, name: str | None = None) -> "Bot":
        """The same bot, with no memory of any game."""
        bot = copy.copy(self)
        bot.name = name or self.name
        return bot

    def choose(self, state: State, moves: list[Move], rng: Random) -> tuple[Move, Fault | None]:
        """A legal move, and what went wrong if it is a random stand-in. One move alone is no choice."""
        self.printed = ""
        if len(moves) == 1:
            return moves[0], None
        terms_of(state)  # no house rule may fail, or take its time, while the bot is watched
        guard, function = self._seats.get(state.player) or (new_guard(), None)
        clock = self._clocks.setdefault(state.player, Clock())
        asked = clock.left >= 0
        try:
            if function is None:
                with clock.running(guard), guard, thinking(guard, rng.random()):
                    function = self._load(guard)
                self._seats[state.player] = guard, function
            with clock.running(guard), guard, thinking(guard, rng.random()):
                return legal(function(View(state, rng.random(), guard.step), list(moves)), moves), None
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if isinstance(error, HouseRuleError) and error.key == "house_rule.too_many_ways":
                raise  # the one failure that does not show until the view looks at the car
            spot = guard.where(error)
            if not spot.line and function and asked:
                spot = guard.returned_at
            stand_in = rng.choice(moves)
            return stand_in, fault(error, spot, state, stand_in)
        finally:
            self.printed = guard.printed if asked else ""

    def _load(self, guard: Guard) -> BotFunction:
        function: BotFunction
        if isinstance(self.code, Snapshot):
            function = self.code.copy(guard)
        elif len(self.code) > LONGEST_SOURCE:
            raise BotError("pupil.too_long", limit=LONGEST_SOURCE)
        else:
            function = the_bot(guard.run(self.code, {"__name__": "bot"}))
        if not takes_two(function):
            raise BotError("pupil.parameters")
        return function


def new_guard() -> Guard:
    guard = Guard(STEPS, seconds=SECONDS)
    guard.keep_random_apart()
    return guard


@contextmanager
def thinking(guard: Guard, seed: float) -> Iterator[None]:
    """Seed the `random` module, so that a bot that uses it plays the same game again."""
    before, token = random.getstate(), THINKING.set(True)
    guard.random.seed(seed)
    random.seed(seed)  # for the libraries that the bot calls
    try:
        yield
    finally:
        random.setstate(before)
        THINKING.reset(token)


def takes_two(function: Callable[..., object]) -> bool:
    try:
        inspect.signature(function, follow_wrapped=False).bind("view", "moves")
    except TypeError:
        return False
    except ValueError:  # a built-in with no signature: calling it will show
        pass
    return True


def the_bot(names: dict[str, Any]) -> BotFunction:
    """The function called `bot`, or else the last one whose parameters are `view` and `moves`."""
    found: list[BotFunction] = [
        value
        for value in names.values()
        if isinstance(value, FunctionType) and value.__code__.co_varnames[:2] == ("view", "moves")
    ]
    if callable(names.get("bot")):
        found.append(names["bot"])
    if not found:
        raise BotError("pupil.no_function")
    return found[-1]


def legal(answer: object, moves: list[Move]) -> Move:
    if isinstance(answer, str) and (move := read_move(str(answer)[:80])) in moves:
        return move
    raise wrong_answer(answer, moves)
