"""The computer's players. Each is a function of a position and its legal moves."""

from random import Random
from typing import TYPE_CHECKING

from fangtyven.bots import easy, hard
from fangtyven.bots.hints import GameOver, Hint, hint
from fangtyven.model.errors import SettingError
from fangtyven.model.moves import Move
from fangtyven.model.state import State

if TYPE_CHECKING:
    from fangtyven.engine.game import Game

__all__ = ["LEVELS", "GameOver", "Hint", "choose", "hint", "suggest"]

LEVELS = ("random", "easy", "hard")


def level_named(name: object, role: str = "level") -> str:
    """Capitals and spaces do not matter. `role` is the argument that an error names."""
    if (level := str(name).strip().lower()) not in LEVELS:
        raise SettingError("setting.choice", name=role, value=name, known=", ".join(LEVELS))
    return level


def choose(level: str, state: State, moves: list[Move], rng: Random) -> Move:
    """The bot's choice among the legal moves. `rng` is the bot's own, and never the game's dice."""
    level = level_named(level)
    if len(moves) == 1:
        return moves[0]
    if not moves:
        raise GameOver("hint.game_over")
    if level == "random":
        return rng.choice(moves)
    return easy.choose(state, moves, rng) if level == "easy" else hard.choose(state, moves, rng)


def suggest(game: "Game", level: str) -> Move:
    """The move that a bot would make now. The same seed and history give the same move."""
    rng = Random(f"bot {game.seed} {game.moves_made}")
    return choose(level, game.state, game.legal_moves(), rng)
