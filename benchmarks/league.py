"""Does a tournament measure skill? python benchmarks/league.py cost|order|equals [RUNS]

cost    the CPU time of a default tournament of 28 pupils' bots, against that of 28 easy bots
order   how well it finds the order of 28 bots that differ only in how often they move at random
equals  how often it parts bots that are equally good, but draw different random numbers
"""

import sys
import time
from itertools import combinations, product
from statistics import correlation, mean

import fangtyven as ft

CLASS, MOST_SECONDS = 28, 120  # of CPU time, which is a minute on two cores
PUPIL = """
import random

def bot(view, moves):
    for _ in range({skip}):
        random.random()
    if random.random() < {sloppy}:
        return random.choice(moves)
    if view.me == "police":
        for move in moves:
            if view.arrests(move):
                return move
        return view.towards({beat})
    if view.phase == "carry":
        return moves[0]
    goal = view.nearest_hideout() if view.wanted else {bank}
    if view.phase == "move" and {care}:
        return min(moves, key=lambda move: view.distance(move, goal) + {care} * view.danger(move))
    return view.towards(goal)
"""
NEAREST, RICHEST = "view.nearest_bank()", 'max(view.squares("bank"), key=view.loot)'
CHASE = "view.nearest_thief()"
SLIPS = "view.nearest_bnak()", "return None", "while True: pass", "while True: view.nearest_bank()"
BROKEN = [f"def bot(view, moves):\n    {line}" for line in SLIPS]


def pupil(
    bank: str = NEAREST, beat: str = CHASE, care: int = 0, sloppy: float = 0, skip: int = 0
) -> str:
    """A bot such as lesson 11 leads to."""
    return PUPIL.format(bank=bank, beat=beat, care=care, sloppy=sloppy, skip=skip)


def a_class() -> list[str]:
    """24 different bots that work, two that fail and two that loop."""
    ways = product((NEAREST, RICHEST), (CHASE, RICHEST), (0, 3, 10), (0, 0.3))
    return [*(pupil(*way) for way in ways), *BROKEN]


def cost() -> bool:
    seconds = []
    for bots in ["easy"] * CLASS, a_class():
        start = time.process_time()
        league = ft.tournament(list(bots), workers=1, progress=False)
        league.html()
        seconds.append(time.process_time() - start)
    print(f"{CLASS} pupils' bots, {len(league.rows)} games: {seconds[1]:.0f} CPU seconds,")
    print(f"which is {seconds[1] / seconds[0]:.1f} times that of {CLASS} easy bots.")
    return seconds[1] <= MOST_SECONDS


def order(runs: int = 4) -> bool:
    bots = {str(rank): pupil(sloppy=rank / (CLASS - 1)) for rank in range(CLASS)}
    found = []
    for seed in range(runs):
        league = ft.tournament(dict(bots), seed=seed, progress=False)
        ranks, places = zip(*((int(line["name"]), line["place"]) for line in league.table), strict=True)
        pairs = list(combinations(zip(ranks, places, strict=True), 2))
        parted = [above < below for (above, first), (below, second) in pairs if first != second]
        found.append((correlation(ranks, range(CLASS)), len(parted) / len(pairs), 1 - mean(parted)))
        print(f"seed {seed}: margin {league.margin}, places {sorted(set(places))}, order {ranks}")
    spearman, apart, wrong = map(mean, zip(*found, strict=True))
    print(f"Rank correlation with the true order: {spearman:.3f}.")
    print(
        f"{apart:.0%} of the pairs got different places, and {wrong:.1%} of those the wrong way round."
    )
    return bool(spearman > 0.9)


def equals(runs: int = 40) -> bool:
    """Both ways of dealing are tried: all meet all, and one host at a time."""
    alarms = []
    for count, games in (3, 3), (3, 15), (6, None):
        bots = [pupil(sloppy=0.3, skip=skip) for skip in range(count)]
        leagues = (
            ft.tournament(list(bots), games, thieves=1, seed=n, progress=False) for n in range(runs)
        )
        alarms.append(sum(league.table[-1]["place"] > 1 for league in leagues))
        print(f"{count} bots, games={games}: parted in {alarms[-1]} of {runs} tournaments", flush=True)
    return mean(alarms) <= 0.1 * runs


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in ("cost", "order", "equals"):
        sys.exit(__doc__)
    sys.exit(not globals()[sys.argv[1]](*map(int, sys.argv[2:])))
