"""How strong the bots are, and how quick: python benchmarks/bots.py [strength | speed]

Speed is CPU time in one process. The easy games and python-chess take turns, so that a busy machine
slows both alike.
"""

import argparse
import random
import time
from collections import Counter
from typing import Any

import chess

import fangtyven as ft
from fangtyven import bots
from fangtyven.model.house_rules import PUBLISHED, SHORT_GAME, HouseRules

SEED = 2026
GAMES = 200
SETTINGS = {"city, full game": ("city", PUBLISHED), "village, short game": ("village", SHORT_GAME)}
TURNS = 10
EASY_GAMES, CHESS_MOVES = 1000, 200_000
TIMED_GAMES = 50


def strength(workers: int | None) -> None:
    """Each level in each role, against the same easy opponent and with the same dice."""
    print("| setting | level | wins as the police | wins as the thieves |\n|---|---|---|---|")
    for name, (town, rules) in SETTINGS.items():
        common: dict[str, Any] = {
            "board": town,
            "seed": SEED,
            "workers": workers,
            "progress": False,
            "rules": rules,
        }
        for level in bots.LEVELS:
            police = ft.simulate(GAMES, police=level, thief="easy", **common).win_rate("police")
            thieves = ft.simulate(GAMES, police="easy", thief=level, **common).win_rate("thieves")
            print(f"| {name} | {level} | {police.text('en')} | {thieves.text('en')} |", flush=True)


def chess_seconds(moves: int, rng: random.Random) -> float:
    began, board = time.process_time(), chess.Board()
    for _ in range(moves):
        if board.is_game_over():
            board = chess.Board()
        board.push(rng.choice(list(board.legal_moves)))
    return time.process_time() - began


def easy_seconds(town: str, games: int, seed: int) -> float:
    began = time.process_time()
    ft.simulate(games, town, 3, "easy", "easy", seed, workers=1, progress=False, rules=SHORT_GAME)
    return time.process_time() - began


def hard_milliseconds(town: str, rules: HouseRules) -> dict[str, float]:
    """The mean time of a choice between two or more moves, from empty caches."""
    spent: Counter[str] = Counter()
    made: Counter[str] = Counter()
    for seed in range(TIMED_GAMES):
        game, rng = ft.Game(town, 3, seed, rules=rules), random.Random(seed)
        while not game.over:
            moves, began = game.legal_moves(), time.process_time_ns()
            move = bots.choose("hard", game.state, moves, rng)
            if len(moves) > 1:
                for who in "police" if game.player == "police" else "thieves", "all":
                    spent[who] += time.process_time_ns() - began
                    made[who] += 1
            game.play(move)
    return {who: spent[who] / made[who] / 1e6 for who in sorted(made)}


def speed() -> None:
    for name, (town, rules) in SETTINGS.items():
        times = ", ".join(f"{who} {ms:.2f}" for who, ms in hard_milliseconds(town, rules).items())
        print(f"Hard, milliseconds a decision in {name}: {times}", flush=True)
    ours, theirs = dict.fromkeys(("village", "city"), 0.0), 0.0
    for turn in range(TURNS):
        for town in ours:
            ours[town] += easy_seconds(town, EASY_GAMES // TURNS, turn)
        theirs += chess_seconds(CHESS_MOVES // TURNS, random.Random(turn))
    print(f"{CHESS_MOVES:,} python-chess playout moves: {theirs:.1f} s")
    for town, seconds in ours.items():
        print(f"{EASY_GAMES:,} easy games in {town}: {seconds:.1f} s, ratio {seconds / theirs:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("strength", "speed"))
    parser.add_argument("--workers", type=int, help="processes for strength; all cores if left out")
    options = parser.parse_args()
    if options.only != "strength":
        speed()
    if options.only != "speed":
        strength(options.workers)


if __name__ == "__main__":
    main()
