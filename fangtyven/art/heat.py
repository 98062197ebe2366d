"""A heat map: the higher a square's count, the redder it is."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from fangtyven.art import marks
from fangtyven.art.shapes import Shape
from fangtyven.rules.walking import PIPS


def heat(counts: Mapping[str, int], labels: int | None = None) -> list[Shape]:
    """Each square shows its count; or, with `labels`, only that many of the hottest do."""
    most = max(counts.values(), default=0) or 1
    shades = [marks.shade(square, count / most) for square, count in counts.items()]
    return marks.flat([*shades, *(marks.label(*top) for top in Counter(counts).most_common(labels))])


def sixths(chance: float | Fraction) -> str:
    """
    >>> sixths(0.5)
    '3/6'
    """
    return f"{round(chance * len(PIPS))}/{len(PIPS)}"


def danger(chances: Mapping[str, Fraction]) -> list[Shape]:
    """The danger map: how many of the die's rolls catch a thief on each square."""
    return marks.flat(marks.shade(at, float(p), sixths(p)) for at, p in chances.items() if p)
