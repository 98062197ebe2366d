"""Letting a pupil's bot play the games of a bot exercise."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from fangtyven import bots
from fangtyven.art import marks
from fangtyven.bots.players import play_out
from fangtyven.bots.pupil import Clock
from fangtyven.bots.view import View
from fangtyven.engine.game import Game
from fangtyven.engine.movement import route_of
from fangtyven.guard import Guard
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import State
from fangtyven.tutor.exercise import Bot, Picture, Problem, Run
from fangtyven.tutor.values import shown


def plays(exercise: Bot, game: Game, player: str) -> bool:
    side = ("thief", "police")[game.seed % 2] if exercise.side == "both" else exercise.side
    return player.startswith(side)


def play(exercise: Bot, bot: Callable[..., Any], guard: Guard, run: Run) -> list[Game]:
    """The finished games. If the bot fails, `run.value` ends with the game that it failed in."""
    clocks: dict[tuple[int, str], Clock] = defaultdict(Clock)

    def choose(game: Game, rng: Random, state: State, moves: list[Move]) -> Move:
        if not plays(exercise, game, state.player):
            return bots.choose(exercise.against, state, moves, rng)
        view = View(state, rng.random())
        with clocks[game.seed, state.player].running(guard), guard:
            answer = bot(view, moves.copy())
        run.printed = run.printed or guard.printed
        if not isinstance(answer, str) or (move := read_move(answer[:80])) not in moves:
            kind = "bot_no_move" if answer is None else "illegal_move"
            raise Problem(kind, typed=shown(answer), round=state.round)
        return move

    run.value = []
    for seed in range(exercise.games):
        limits = exercise.round_limit, exercise.leftover_percent
        game = Game(exercise.board, exercise.thieves, seed, *limits)
        run.value.append(game)
        play_out(game, partial(choose, game, Random(seed)))
    return list(run.value)


def wins(exercise: Bot, games: list[Game]) -> int:
    """Games that the bot's side won outright. A shared 0-0 is no win."""
    return sum(all(plays(exercise, game, player) for player in game.winners()) for game in games)


def film(run: Run) -> list[Picture]:
    """The position that the bot failed in; or else its first game, move by move."""
    if not run.finished:
        return [Picture(game.state) for game in (run.value or [])[-1:]]
    game = run.value[0]
    after = [*(step.before for step in game.history[1:]), game.state]
    return [
        Picture(state, marks.trail(route))
        for step, state in zip(game.history, after, strict=True)
        if (route := route_of(step.before, step.move))
    ]
