"""What this lesson's exercises ask about a position, or about the games that a bot has played."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from fangtyven.art import marks
from fangtyven.art.shapes import Shape
from fangtyven.bots.view import View
from fangtyven.game import Game
from fangtyven.movement import route_of
from fangtyven.moves import Move
from fangtyven.state import State
from fangtyven.tutor import Picture, Text


def rolled(state: State, die: int) -> Game:
    game = Game._from_position(state)
    game.play(f"roll {die}")
    return game


def asked(game: Game, bot: Callable[[View, list[Move]], Any]) -> Any:
    """The bot's answer. A move comes back as plain text, which is how feedback quotes it."""
    answer = bot(View(game.state), game.legal_moves())
    return str(answer) if isinstance(answer, str) else answer


def played(game: Game, move: object, shapes: Sequence[Shape], caption: Text) -> list[Picture]:
    """The position before and after the bot's move, if it is one."""
    before = game.state
    if move not in game.legal_moves():
        return [Picture(before, shapes)]
    game.play(str(move))
    way = marks.trail(route_of(before, game.history[-1].move))
    return [Picture(before, shapes, caption), Picture(game.state, [*shapes, *way], caption)]


def times(games: Iterable[Game], kind: str) -> int:
    """How often this kind of event happened."""
    return sum(event.kind == kind for game in games for step in game.history for event in step.events)
