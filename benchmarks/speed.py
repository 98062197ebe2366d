"""The engine's speed beside python-chess, in CPU time: python benchmarks/speed.py

The two take turns in one process, so that a busy machine slows both alike. The first turn starts
with empty caches, and counts like the others.
"""

import random
import statistics
import time
from collections.abc import Callable

import chess

import fangtyven as ft

TURNS = 7
DECISIONS = 20_000  # in one turn
LONGEST_GAME = 1000  # rounds


def chess_playouts(rng: random.Random) -> int:
    moves = 0
    while moves < DECISIONS:
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            moves += 1
    return moves


def city_playouts(rng: random.Random) -> int:
    decisions = 0
    while decisions < DECISIONS:
        game = ft.Game("city", thieves=3, seed=rng.randrange(10**9), round_limit=LONGEST_GAME)
        while not game.over:
            move = rng.choice(game.legal_moves())
            game.play(move)
            decisions += move != "roll"
    return decisions


def rate(playouts: Callable[[random.Random], int], seed: int) -> float:
    began = time.process_time()
    return playouts(random.Random(seed)) / (time.process_time() - began)


def car_on_open_ground() -> tuple[int, float]:
    """The worst case for the search: the car's twelve steps from the middle of an all-street town."""
    rows = [["."] * 26 for _ in range(26)]
    rows[0][0], rows[13][13] = "H", "P"
    rows[12][13] = rows[14][13] = rows[13][14] = "#"  # a station has one door
    lines = "\n".join(map("".join, rows))
    game = ft.Game(ft.Board.parse(f'name = "Plaza"\nmap = """\n{lines}\n"""'), thieves=1)
    for move in "start a26", "roll 2", "drive i13 from j13", "roll 1", "walk thief1 b26", "roll 6":
        game.play(move)
    began = time.process_time()
    return sum(move.kind == "drive" for move in game.legal_moves()), time.process_time() - began


def main() -> None:
    turns = [(rate(city_playouts, seed), rate(chess_playouts, seed)) for seed in range(TURNS)]
    ratios = [ours / theirs for ours, theirs in turns]
    ours, theirs = (statistics.harmonic_mean(rates) for rates in zip(*turns, strict=True))
    print(f"Random playouts on city: {ours:,.0f} decisions a second; python-chess: {theirs:,.0f}")
    print(f"Ratio: {ours / theirs:.2f} (each turn: {', '.join(f'{r:.2f}' for r in ratios)})")
    moves, seconds = car_on_open_ground()
    print(f"The car's {moves} twelve-step moves on 26 by 26 streets: {seconds:.2f} s")


if __name__ == "__main__":
    main()
