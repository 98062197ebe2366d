"""Do ten times the games take ten times the time? python benchmarks/scaling.py [GAMES]

Each measurement is a new process on one core. Small runs go before and after the large one, so that a
computer that changes pace favours neither. It needs Linux or macOS, for the peak memory.
"""

import resource
import subprocess
import sys
import time
from statistics import mean

import fangtyven as ft
from fangtyven.model.house_rules import SHORT_GAME

MOST_RATIO, MOST_MEGABYTES = 12, 200


def measure(games: int) -> None:
    """Print the CPU seconds and this process's peak megabytes."""
    start = time.process_time()
    ft.simulate(
        games,
        police="easy",
        thief="easy",
        rules=SHORT_GAME,
        workers=1,
        progress=False,
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(time.process_time() - start, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def in_a_new_process(games: int) -> tuple[float, float]:
    printed = subprocess.check_output([sys.executable, __file__, "--measure", str(games)], text=True)
    seconds, megabytes = map(float, printed.split())
    print(
        f"{games:>7} short games on city: {seconds:6.1f} CPU seconds, {megabytes:4.0f} MB", flush=True
    )
    return seconds, megabytes


def main(games: int = 1000) -> bool:
    (before, _), (large, peak), (after, _) = map(in_a_new_process, (games, 10 * games, games))
    ratio = large / mean((before, after))
    print(f"Ten times the games took {ratio:.1f} times the time (at most {MOST_RATIO} passes).")
    print(f"Peak memory was {peak:.0f} MB (under {MOST_MEGABYTES} passes).")
    return ratio <= MOST_RATIO and peak < MOST_MEGABYTES


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(int(sys.argv[2]))
    else:
        sys.exit(not main(*map(int, sys.argv[1:])))
