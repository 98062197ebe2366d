"""Money over time: where the chart's lines, numbers and figures go. The template draws them."""

from math import ceil
from typing import NamedTuple

LEFT, RIGHT, TOP, BOTTOM = 78, 560, 20, 215  # in a picture of 640 by 250
FIGURE = 32
DASHES = ("none", "none", "12 7", "1 8", "14 7 1 7", "6 7")  # so that colour is not all


class Series(NamedTuple):
    player: str
    points: str
    dashes: str
    end: float
    figure: float  # beside the line's end, clear of the other figures


class Chart(NamedTuple):
    lines: list[Series]
    sums: dict[int, float]
    rounds: dict[int, float]


def round_step(highest: int, most: int, unit: int) -> int:
    """A round number that reaches `highest` in at most `most` steps.

    >>> round_step(13_000, 4, 1000), round_step(15, 8, 1)
    (5000, 2)
    """
    steps = (unit * each for each in (1, 2, 5) if unit * each * most >= highest)
    return next(steps, 0) or round_step(highest, most, 10 * unit)


def chart(by_round: dict[int, dict[str, int]]) -> Chart:
    first, last = min(by_round), max(by_round)
    richest = max(1, *(max(money.values()) for money in by_round.values()))
    step = round_step(richest, 4, 1000)
    top = step * ceil(richest / step)

    def x(number: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (number - first) / max(last - first, 1), 1)

    def y(kroner: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * kroner / top, 1)

    ends = {player: y(kroner) for player, kroner in by_round[last].items()}
    figures, below = {}, float(BOTTOM + FIGURE)
    for above, player in reversed(list(enumerate(sorted(ends, key=ends.__getitem__)))):
        below = figures[player] = max(min(ends[player], below - FIGURE), TOP + above * FIGURE)
    lines = [
        Series(
            player,
            " ".join(f"{x(number)},{y(money[player])}" for number, money in by_round.items()),
            dashes,
            ends[player],
            figures[player],
        )
        for player, dashes in zip(ends, DASHES, strict=False)
    ]
    every = round_step(last - first, 8, 1)
    rounds = {number: x(number) for number in range(last, first, -every)}
    return Chart(lines, {kroner: y(kroner) for kroner in range(0, top + 1, step)}, rounds)
