"""Results as HTML. The charts are plain elements with real text, so they follow the theme."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from fangtyven.art import svg
from fangtyven.art.heat import heat
from fangtyven.model.board import Board
from fangtyven.model.house_rules import CHANGES, HouseRules
from fangtyven.text import pages, words

MOST_BARS = 16
LABELS = 8  # squares that get their number on the heat map; more would hide the town


class Bar(NamedTuple):
    first: int
    last: int
    games: int
    height: float  # 1 for the tallest in any of the histograms that are shown together


def letter(place: int) -> str:
    return chr(ord("A") + place) if place < 26 else str(place + 1)


def histograms(lengths: Sequence[Sequence[int]]) -> list[list[Bar]]:
    """Game lengths in bars of a round width. All get the same axes, so that they can be compared.

    >>> [bar.games for bar in histograms([[1, 2, 3, 20]])[0]]
    [2, 1, 0, 0, 0, 0, 0, 0, 0, 1]
    """
    longest = max((rounds for games in lengths for rounds in games), default=1)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if longest <= width * MOST_BARS)
    counts = [Counter((rounds - 1) // width for rounds in games) for games in lengths]
    shares = [{bar: n / found.total() for bar, n in found.items()} for found in counts]
    tallest = max((share for found in shares for share in found.values()), default=1)
    return [
        [
            Bar(bar * width + 1, (bar + 1) * width, found[bar], share.get(bar, 0) / tallest)
            for bar in range((longest - 1) // width + 1)
        ]
        for found, share in zip(counts, shares, strict=True)
    ]


def heat_map(board: Board, arrests: Counter[str]) -> str:
    return svg.board(board, heat(arrests, LABELS))


def house_rules(rules: HouseRules, lang: str | None) -> list[str]:
    """A sentence that names the rules that functions have changed, if there are any.

    >>> house_rules(HouseRules(reward=abs, fare=len), "da")
    ['Husregler: dusør (6.5), billetter (9.1).']
    """
    names = [f"{words.say(f'changed.{name}', lang)} ({CHANGES[name].rule})" for name in rules.formulas]
    return [f"{words.say('changed.title', lang)} {', '.join(names)}."] if names else []


def render(template: str, lang: str | None, **facts: object) -> str:
    tools = letter, histograms, heat_map, house_rules, svg.position
    facts |= {tool.__name__: tool for tool in tools}
    return str(pages.render(f"simulation/{template}", lang, **facts))
