"""A heat map: the higher a square's count, the redder it is."""

from collections import Counter
from collections.abc import Mapping

from fangtyven.art import marks
from fangtyven.art.shapes import Shape


def heat(counts: Mapping[str, int], labels: int | None = None) -> list[Shape]:
    """Each square shows its count; or, with `labels`, only that many of the hottest do."""
    most = max(counts.values(), default=0) or 1
    shades = [marks.shade(square, count / most) for square, count in counts.items()]
    return marks.flat([*shades, *(marks.label(*top) for top in Counter(counts).most_common(labels))])
