"""What this lesson's exercises ask about a position, or about the games that a bot has played."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from fangtyven.art import marks
from fangtyven.art.shapes import Shape
from fangtyven.bots.view import View
from fangtyven.engine.game import Game
from fangtyven.engine.movement import route_of
from fangtyven.model.moves import Move
from fangtyven.model.state import State
from fangtyven.tutor import Mistake, Phrase, Picture


def rolled(state: State, die: int) -> Game:
    game = Game.from_position(state)
    game.play(f"roll {die}")
    return game


def asked(game: Game, bot: Callable[[View, list[Move]], Any]) -> Any:
    """The bot's answer. A move comes back as plain text, which is how feedback quotes it."""
    answer = bot(View(game.state), game.legal_moves())
    return str(answer) if isinstance(answer, str) else answer


def played(game: Game, move: object, shapes: Sequence[Shape], caption: Phrase) -> list[Picture]:
    """The position before and after the bot's move, if it is one."""
    before = game.state
    if move not in game.legal_moves():
        return [Picture(before, shapes)]
    game.play(str(move))
    way = marks.trail(route_of(before, game.history[-1].move))
    return [Picture(before, shapes, caption), Picture(game.state, [*shapes, *way], caption)]


# Slips with the view, which any bot can make.
VIEW_SLIPS = [
    Mistake(
        "attribute_called",
        lambda view, moves: moves[view.wanted()],
        Phrase("_shared.attribute_called"),
        when=lambda run: re.search(r"view\.(wanted|money|ticket|phase|me|square)\(", run.source),
    ),
    Mistake(
        "goal_not_called",
        lambda view, moves: view.towards(view.nearest_bank),
        Phrase("_shared.goal_not_called"),
        when=lambda run: not run.finished and re.search(r"view\.nearest_\w+\b(?! *\()", run.source),
    ),
    Mistake(
        "goal_for_move",
        lambda view, moves: view.nearest_bank(),
        Phrase("_shared.goal_for_move"),
        when=lambda run: (
            run.problem and run.problem.kind == "illegal_move" and "return view.nearest" in run.source
        ),
    ),
]


def times(games: Iterable[Game], kind: str) -> int:
    """How often this kind of event happened."""
    return sum(event.kind == kind for game in games for step in game.history for event in step.events)
