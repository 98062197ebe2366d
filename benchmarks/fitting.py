"""Fit the hard bot's weights by self-play: python benchmarks/fitting.py --trials 500

Each trial shakes all the weights at random, both ways, and plays the same dice with both in some town.
Each side then takes a step towards what served it better (simultaneous perturbation). Now and then one
side is the greedy bot, so that the weights do not suit one opponent only. It prints the weights' means
over the last half of the trials.
"""

import argparse
from functools import partial
from math import exp, tanh
from random import Random
from statistics import fmean

from duels import LENGTHS, Bot, duel
from greedy import greedy
from towns import town

from fangtyven.bots import hard
from fangtyven.bots.hard.weights import FITTED, Weights
from fangtyven.model.board import Board

OF_THE_POLICE = Weights._fields[Weights._fields.index("idle") :]
SHARES = ("hazard", "trap", "spared", "haste", "naive", "fade")  # these stay between 0 and 1
TOWNS = range(100, 120)  # `opponents.py` measures on others
SHAKE, STEP, GAMES = 0.5, 0.3, 4
BOREDOM = 0.002  # what a round costs: a child wants the game to get on


def scaled(weights: Weights, by: dict[str, float]) -> Weights:
    def scale(name: str) -> float:
        before, after = getattr(weights, name), getattr(weights, name) * exp(by[name])
        return float(after / (1 - before + after) if name in SHARES else after)

    return weights._replace(**{name: scale(name) for name in by})


def trial(weights: Weights, number: int) -> dict[str, float]:
    """How well each weight's side does. The number decides the town, the game and the dice."""
    rng, ours = Random(f"trial {number}"), partial(hard.choose, weights=weights)
    board = Board.load(rng.choice(("city", "village"))) if number % 3 == 0 else town(rng.choice(TOWNS))
    rules, thieves = rng.choice([*LENGTHS.values()]), rng.choice((2, 3, 3))
    pairs: list[tuple[Bot, Bot]] = [(ours, ours), (greedy, ours), (ours, greedy)]
    police, thief = rng.choices(pairs, (6, 3, 1))[0]
    games = [duel(board, rules, thieves, police, thief, number * GAMES + n) for n in range(GAMES)]
    scores = [[*game.scores().values()] for game in games]
    lead = fmean(tanh((rewards - max(loot) + 500) / 3000) for rewards, *loot in scores)
    boredom = BOREDOM * fmean(game.state.round for game in games)
    return {
        name: (police is ours) * lead if name in OF_THE_POLICE else (thief is ours) * (-lead - boredom)
        for name in Weights._fields
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    parser.add_argument("--first", type=int, default=0, help="the number of the first trial")
    options = parser.parse_args()
    path = [dict.fromkeys(Weights._fields, 0.0)]
    for number in range(options.first, options.first + options.trials):
        rng, here = Random(f"shake {number}"), path[-1]
        shake = {name: rng.choice((-SHAKE, SHAKE)) for name in here}
        plus, minus = (
            trial(scaled(FITTED, {n: here[n] + sign * shake[n] for n in here}), number)
            for sign in (1, -1)
        )
        path.append({n: here[n] + STEP * shake[n] * (plus[n] - minus[n]) / 2 for n in here})
        if len(path) % 10 == 0 or len(path) > options.trials:
            fitted = scaled(
                FITTED, {n: fmean(each[n] for each in path[len(path) // 2 :]) for n in here}
            )
            print(len(path) - 1, {name: round(getattr(fitted, name), 3) for name in here}, flush=True)


if __name__ == "__main__":
    main()
