"""One game between bots, and the little that is kept of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from fangtyven import bots
from fangtyven.bots.players import Player, play_out
from fangtyven.bots.pupil import Bot, Fault
from fangtyven.bots.terms import terms_of
from fangtyven.engine.game import Game
from fangtyven.model.board import Board
from fangtyven.model.errors import UserError
from fangtyven.model.events import Event
from fangtyven.model.house_rules import HouseRules
from fangtyven.model.moves import Move
from fangtyven.model.state import State
from fangtyven.rules import trams
from fangtyven.storage.files import AnyPath

GIVE_UP = 1000  # rounds, in a game with no round limit
PRINTED = 2000  # characters kept of what bots print

Row = dict[str, Any]
Mixed = Callable[[Random], str]  # a computer player that draws a level for each choice


class SimulationError(UserError, RuntimeError):
    """Games that cannot be played or found."""


class Interrupted(KeyboardInterrupt):
    """The stop button was pressed. A notebook shows how far the games had come, and no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class Settings(NamedTuple):
    board: Board
    thieves: int
    seed: int
    rules: HouseRules

    @staticmethod
    def checked(
        board: Board | AnyPath, thieves: int, seed: int | None, rules: HouseRules
    ) -> "Settings":
        game = Game(board, thieves, seed, rules=rules)
        terms_of(game.state)  # most house rules that fail do so here, before any process is started
        return Settings(game.board, thieves, game.seed, game.rules)

    def game(self, seed: int) -> Game:
        return Game(self.board, self.thieves, seed, rules=self.rules)

    @property
    def last_round(self) -> int | None:
        return None if self.rules.round_limit else GIVE_UP


class Fixture(NamedTuple):
    """A game to be played: its seed, and each side's place in the list of players."""

    seed: int
    police: int
    thief: int


class Mishap(NamedTuple):
    """A fault, with the times that it happened and the first game that had it."""

    fault: Fault
    times: int
    game: int = 0


class Played(NamedTuple):
    fixture: Fixture
    row: Row
    choices: str  # a character for each choice, which is its place among the legal moves
    mishaps: dict[tuple[str, str, int], Mishap]  # by side, kind and line
    printed: str
    decisions: Counter[str]  # by side
    stand_ins: Counter[str]  # those of them that were made for a bot


def name_of(player: Player) -> str:
    return player if isinstance(player, str) else player.name


def side_of(seat: str) -> str:
    return "police" if seat == "police" else "thief"


def seeds(seed: int, count: int) -> list[int]:
    """A seed for each game, short enough for a spreadsheet. More games begin with the same ones."""
    rng = Random(f"games {seed}")
    return [int(rng.random() * 10**11) for _ in range(count)]


def play(settings: Settings, players: Sequence[Player | Mixed], fixture: Fixture) -> Played:
    game = settings.game(fixture.seed)
    seats: dict[str, Player | Mixed] = {}
    for seat in game.state.players:
        chosen = players[fixture.police if seat == "police" else fixture.thief]
        seats[seat] = chosen.fresh() if isinstance(chosen, Bot) else chosen
    rngs = {seat: Random(f"{seat} {fixture.seed}") for seat in seats}
    mishaps: dict[tuple[str, str, int], Mishap] = {}
    choices, printed, benched = [], "", set()
    decisions, stand_ins = Counter[str](), Counter[str]()

    def choose(state: State, moves: list[Move]) -> Move:
        nonlocal printed
        bot, rng, side = seats[state.player], rngs[state.player], side_of(state.player)
        decisions[side] += 1
        if side in benched:
            move = rng.choice(moves)
            stand_ins[side] += 1
        elif isinstance(bot, Bot):
            move, fault = bot.choose(state, moves, rng)
            printed = (printed + bot.printed)[:PRINTED]
            if fault:
                key = side, fault.kind, fault.line
                first, times, _ = mishaps.get(key, (fault, 0, 0))
                mishaps[key] = Mishap(first, times + 1)
                stand_ins[side] += 1
                if fault.stopped:  # waiting for the guard in every turn would take all day
                    benched.add(side)
        else:
            move = bots.choose(bot if isinstance(bot, str) else bot(rng), state, moves, rng)
        choices.append(chr(moves.index(move)))
        return move

    play_out(game, choose, settings.last_round, (tally := Tally()).note)
    kept = row(game, tally) | {"faults": sum(mishap.times for mishap in mishaps.values())}
    return Played(fixture, kept, "".join(choices), mishaps, printed, decisions, stand_ins)


def rebuild(settings: Settings, seed: int, choices: str) -> Game:
    """The game again, from its dice and its choices. No bot's code is run."""
    left = map(ord, choices)
    return play_out(settings.game(seed), lambda _, moves: moves[next(left)], settings.last_round)


class Tally:
    """Where things happened in a game, noted as it is played."""

    def __init__(self) -> None:
        self.arrests: list[str] = []
        self.banks: list[str] = []
        self.exits: list[str] = []
        self.lines: list[str] = []

    def note(self, before: State, move: Move, events: Iterable[Event]) -> None:
        if move.kind == "ride" and (ride := trams.on_offer(before)):
            self.lines += [line.name for line in ride.lines if move.square in line.squares][:1]
        for event in events:
            if event.kind == "to_station":
                self.arrests.append(before.thief(event.who).square)
            elif event.kind == "robbery" and event.square in before.board.loot:
                self.banks.append(event.square)
            elif event.kind == "at_exit":
                self.exits.append(event.square)


def row(game: Game, tally: Tally) -> Row:
    return {
        "seed": game.seed,
        "finished": game.over,
        "winners": game.winners(),
        "rounds": game.state.round if game.over else GIVE_UP,
        "scores": game.scores(),
        **vars(tally),
    }
