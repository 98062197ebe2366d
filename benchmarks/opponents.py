"""The hard bot against other bots: python benchmarks/opponents.py [towns | release]

`towns`: against the greedy bot, in 20 towns that its weights were not fitted in.
`release`: against the hard bot of an earlier commit, which is read from git.
Every figure is how often the police win against three thieves, and all pairings get the same dice.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import fmean

from duels import LENGTHS, Bot, duel, police_win
from greedy import greedy
from towns import shape_of, town

from fangtyven.bots import hard
from fangtyven.engine.game import Game
from fangtyven.model.board import Board
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import State
from fangtyven.simulation.rates import Rate, difference

RELEASE = "f13e88c"
TOWNS, FIRST_SEED, THIEVES = range(20), 1_000_000, 3


def wins(board: Board, length: str, police: Bot, thief: Bot, games: int) -> Rate:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    played = (duel(board, LENGTHS[length], THIEVES, police, thief, seed) for seed in seeds)
    return Rate(sum(map(police_win, played)), games)


def beside(base: Rate, other: Rate) -> str:
    """A star marks a difference that chance does not explain."""
    _, low, high = difference(base, other)
    return f"{other.share:.0%}{'*' * (low > 0 or high < 0)}"


def first_decision(board: Board) -> float:
    """Seconds for the slowest of the decisions in the first round, with nothing worked out before."""
    game, rng, slowest = Game(board, THIEVES, 1), Random(1), 0.0
    while game.state.round == 1:
        moves, began = game.legal_moves(), time.process_time()
        move = hard.choose(game.state, moves, rng)
        slowest = max(slowest, time.process_time() - began)
        game.play(move)
    return slowest


def in_new_towns(games: int, length: str) -> None:
    print(
        "| town | shape | both greedy | hard thieves | hard police | first decision, s |\n"
        + "|---" * 6
        + "|"
    )
    rows = []
    for number in TOWNS:
        board, seconds = town(number), first_decision(town(number))
        pairs = (greedy, greedy), (greedy, hard.choose), (hard.choose, greedy)
        base, thieves, police = (wins(board, length, *pair, games) for pair in pairs)
        rows.append((base.share, thieves.share, police.share))
        cells = f"{base.share:.0%} | {beside(base, thieves)} | {beside(base, police)} | {seconds:.2f}"
        print(f"| {number} | {shape_of(number)} | {cells} |", flush=True)
    print("| mean | |", " | ".join(f"{fmean(column):.1%}" for column in zip(*rows, strict=True)), "| |")


def released_bot(folder: Path) -> Bot:
    """The earlier package under another name, so that both can be loaded."""
    files = subprocess.run(["git", "archive", RELEASE, "fangtyven"], capture_output=True, check=True)
    subprocess.run(["tar", "-x", "-C", folder], input=files.stdout, check=True)
    for file in (folder / "fangtyven").rename(folder / "released").rglob("*.py"):
        file.write_text(re.sub(r"\bfangtyven\b", "released", file.read_text("utf-8")), "utf-8")
    sys.path.append(str(folder))
    old, bot = import_module("released.state"), import_module("released.bots.hard")
    boards, old_move = import_module("released.boardfile"), import_module("released.moves").read_move

    def choose(state: State, moves: list[Move], rng: Random) -> Move:
        rules = state.rules.round_limit, state.rules.leftover_percent
        then = old.State(boards.parse(state.board.text), *state[1:-1], *rules)
        return read_move(str(bot.choose(then, list(map(old_move, map(str, moves))), rng)))

    return choose


def against_the_release(games: int, lengths: list[str]) -> None:
    print("| town | game | both earlier | today's thieves | today's police |\n" + "|---" * 5 + "|")
    with tempfile.TemporaryDirectory() as folder:
        old = released_bot(Path(folder))
        for name in "city", "village":
            for length in lengths:
                pairs = (old, old), (old, hard.choose), (hard.choose, old)
                base, thieves, police = (wins(Board.load(name), length, *pair, games) for pair in pairs)
                cells = f"{base.share:.0%} | {beside(base, thieves)} | {beside(base, police)}"
                print(f"| {name} | {length} | {cells} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("against", choices=("towns", "release"))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--game", nargs="+", choices=LENGTHS, default=[*LENGTHS])
    options = parser.parse_args()
    if options.against == "release":
        against_the_release(options.games, options.game)
    else:
        for length in options.game:
            in_new_towns(options.games, length)


if __name__ == "__main__":
    main()
