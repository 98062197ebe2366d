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
from fangtyven.tutor import Mistake, Picture, Text


def rolled(state: State, die: int) -> Game:
    game = Game.from_position(state)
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


# Slips with the view, which any bot can make.
VIEW_SLIPS = [
    Mistake(
        "attribute_called",
        "def bot(view, moves):\n    return moves[view.wanted()]",
        Text(
            en="`view.wanted`, `view.money` and the like are facts, not functions. "
            "Write them without brackets.",
            da="`view.wanted`, `view.money` og lignende er oplysninger, ikke funktioner. "
            "Skriv dem uden parentes.",
        ),
        when=lambda run: re.search(r"view\.(wanted|money|ticket|phase|me|square)\(", run.source),
    ),
    Mistake(
        "goal_not_called",
        "def bot(view, moves):\n    return view.towards(view.nearest_bank)",
        Text(
            en="The `nearest` functions need brackets after the name, as in `view.nearest_hideout()`.",
            da="Funktionerne med `nearest` skal have en parentes efter navnet, som i "
            "`view.nearest_hideout()`.",
        ),
        when=lambda run: not run.finished and re.search(r"view\.nearest_\w+\b(?! *\()", run.source),
    ),
    Mistake(
        "goal_for_move",
        "def bot(view, moves):\n    return view.nearest_bank()",
        Text(
            en="That is a square, and a bot must return a move. Put `view.towards(...)` round it.",
            da="Det er et felt, og en bot skal returnere et træk. Sæt `view.towards(...)` uden om.",
        ),
        when=lambda run: (
            run.problem and run.problem.kind == "illegal_move" and "return view.nearest" in run.source
        ),
    ),
]


def times(games: Iterable[Game], kind: str) -> int:
    """How often this kind of event happened."""
    return sum(event.kind == kind for game in games for step in game.history for event in step.events)
