"""Bots as players: which one the user means, and a game played to its end."""

import re
from collections.abc import Callable

from fangtyven.bots import LEVELS, level_named
from fangtyven.bots.pupil import Bot, BotFunction
from fangtyven.engine.game import Game
from fangtyven.model.events import Event
from fangtyven.model.moves import Move
from fangtyven.model.state import State

Entry = str | BotFunction | Bot  # a bot as the user gives it
Player = str | Bot  # a level, or a pupil's bot
Chooser = Callable[[State, list[Move]], Move]
Watcher = Callable[[State, Move, list[Event]], object]


def player(entry: Entry, role: str = "") -> Player:
    """With a role, text that is clearly not code is taken for a level, and refused if it is none.

    >>> player("Hard"), player("def bot(view, moves): return moves[0]")
    ('hard', <Bot 'bot'>)
    """
    if isinstance(entry, str) and (
        entry.strip().lower() in LEVELS or (role and not re.search(r"[(:=\n]", entry))
    ):
        return level_named(entry, role)
    return entry if isinstance(entry, Bot) else Bot(entry)


def play_out(
    game: Game, bot: str | Chooser, last_round: int | None = None, watch: Watcher | None = None
) -> Game:
    """Play on until the game is over, or `last_round` is. The bot is asked only when there is a choice.

    A level plays every seat as `game.suggest` does.

    >>> play_out(Game("village", round_limit=3), "easy").over
    True
    >>> play_out(Game("village"), lambda state, moves: moves[0], last_round=2).state.round
    3
    """
    while not game.over and (last_round is None or game.state.round <= last_round):
        before, moves = game.state, game.legal_moves()
        if len(moves) == 1:
            move = moves[0]
        else:
            move = game.suggest(bot) if isinstance(bot, str) else bot(before, moves)
        events = game.play(move)
        if watch:
            watch(before, move, events)
    return game
