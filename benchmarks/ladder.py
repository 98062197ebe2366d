"""Is the ladder a ladder? python benchmarks/ladder.py rungs|hindsight [COUNT]

rungs      each rung against the one below it, and three pupils' bots against every rung
hindsight  what the move that a replay opens at cost, against the other moves that the hard bot dislikes
"""

import sys
from itertools import islice, pairwise
from random import Random
from statistics import mean, stdev

from league import RICHEST, pupil

from fangtyven.bots.pupil import Bot
from fangtyven.simulation import Rate, hindsight
from fangtyven.simulation.ladder import RUNGS, duel, score

FRESH_DICE = range(1000, 1040)


def rungs(deals: int = 500) -> bool:
    rates = []
    for lower, upper in pairwise(RUNGS):
        won, lost = score(list(duel(upper, lower, deals)))
        rates.append(Rate(won, won + lost))
        print(f"{upper.figure} wins {rates[-1].text('en')} against {lower.figure}", flush=True)
    for name, source in (
        ("plain", pupil()),
        ("careful", pupil(care=3)),
        ("greedy", pupil(RICHEST, care=3)),
    ):
        print(f"A {name} pupil's bot:", *(score(list(duel(Bot(source), rung))) for rung in RUNGS))
    return all(rate.low > 0.5 for rate in rates)


def slips(games: int = 40) -> bool:
    """The costs are measured again, with dice that had no part in choosing the move."""
    bouts = duel(Bot(pupil()), RUNGS[3], 10 * games)
    shown, others = [], []
    for bout in islice((bout for bout in bouts if bout.result.outcome == "lost"), games):
        game, side = bout.game(), bout.result.side
        if slip := hindsight.costliest(game, side):
            other = Random(game.seed).choice(list(hindsight.slips(game, side)))
            shown.append(mean(map(slip.cost, FRESH_DICE)))
            others.append(mean(map(other.cost, FRESH_DICE)))
    print(f"A move was named in {len(shown)} of {games} lost games.")
    for name, costs in ("That move", shown), ("One picked at random", others):
        error, real = 2 * stdev(costs) / len(costs) ** 0.5, sum(cost > 0 for cost in costs)
        print(f"{name} cost {mean(costs):.0f} ± {error:.0f} kr, and more than nothing in {real}.")
    return mean(shown) > mean(others)


if __name__ == "__main__":
    measures = {"rungs": rungs, "hindsight": slips}
    if len(sys.argv) < 2 or sys.argv[1] not in measures:
        sys.exit(__doc__)
    sys.exit(not measures[sys.argv[1]](*map(int, sys.argv[2:])))
