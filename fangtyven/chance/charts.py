"""The lessons' charts. All are equally large, so nothing jumps on the screen as they grow."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from fangtyven.art import svg
from fangtyven.art.buildings import BLUE, GOLD, RED
from fangtyven.art.shapes import INK, WHITE, Box, Disc, Line, Polygon, Shape, Text, points, put
from fangtyven.simulation.rates import Rate
from fangtyven.text import words

WIDTH, HEIGHT = 10, 4.2  # of the plot, whose top left corner is (0, 0)
FRAME = Box(-2.3, -0.4, WIDTH + 3.4, HEIGHT + 2.1, WHITE, corner=0.25)
GREY, PALE, GUESS, CHANCE = "#c9c4b6", "#e6e1d3", "#8a4a00", "#6d2fa3"
GOOD, BAD = (
    ("#17753a", "#8fd9a0", " ✓"),
    (RED, "#ffb3ab", " !"),
)  # a hit's dark and pale colour, and sign
MOST_STROKES = 20  # in a row of tallies. After that it is a bar
POINTS = 200  # on a curve
TYPE = 0.38

Chart = list[Shape]


class Row(NamedTuple):
    label: list[Shape]  # about one unit high, around (0, 0)
    times: int
    hit: bool
    expected: float = 0  # how many times the chance says. It is drawn as a frame


def drawn(chart: Chart, description: str) -> str:
    return svg.document(svg.elements([FRAME, *chart]), FRAME, 700, description)


def strokes(times: int, y: float, high: float) -> Iterator[Line]:
    """Tally marks. Each fifth crosses the four before it."""
    gap, up = WIDTH / MOST_STROKES, 0.28 * high
    for n in range(times):
        x = (n + 0.5) * gap
        yield Line(points(x - 4.3 * gap * (n % 5 == 4), y + up, x, y - up), INK, 0.06)


def tallies(
    rows: Sequence[Row],
    guess: float | None,
    chance: float | None,
    lang: str,
    bad: bool = False,
    tops: Sequence[int] = (40, 250, 500, 1000),
    plain: str = PALE,
) -> Chart:
    """A row for each outcome, above a meter with the share that were hits."""
    most, high = max(max(row.times, row.expected) for row in rows), HEIGHT / len(rows)
    dark, pale, sign = BAD if bad else GOOD
    # The scale leaps, so that the bars are seen to grow.
    full = next(top for top in (MOST_STROKES, *tops, most) if most <= top)
    chart: Chart = []
    for number, (label, times, hit, expected) in enumerate(rows):
        y, long, mark = (number + 0.4) * high, WIDTH * times / full, WIDTH * expected / full
        chart += put(label, (-1.1, y), min(0.92 * high, 0.7))
        chart.append(Box(0, y - 0.42 * high, long, 0.84 * high, pale if hit else plain, corner=0.06))
        if times:
            chart += strokes(times, y, high) if full == MOST_STROKES else ()
            count = f"{times}{sign * hit}"
            x = max(long, mark) + 0.2 + 0.11 * len(count)
            chart.append(Text(count, x, y, min(TYPE, 0.9 * high)))
        if expected:
            chart.append(Box(0, y - 0.42 * high, mark, 0.84 * high, "", CHANCE, 0.06, 0.06))
    share = sum(row.times for row in rows if row.hit) / (sum(row.times for row in rows) or 1)
    return chart + meter(share, dark, guess, chance, lang)


def meter(share: float, fill: str, guess: float | None, chance: float | None, lang: str) -> Chart:
    y = HEIGHT + 0.6
    chart: Chart = [
        Text(words.say("chance.of_100", lang), -1.2, y + 0.2, TYPE),
        Box(0, y, WIDTH, 0.4, WHITE),
        Box(0, y, WIDTH * share, 0.4, fill),
        Box(0, y, WIDTH, 0.4, "", INK, 0.03),
        Text(str(round(100 * share)), WIDTH + 0.5, y + 0.2, TYPE, fill),
    ]
    for key, at, side, colour in ("your_guess", guess, -1, GUESS), ("chance", chance, 1, CHANCE):
        if at is not None:
            x, tip = WIDTH * at, y + 0.2 + 0.1 * side
            arrow = points(x, tip, x - 0.16, tip + 0.3 * side, x + 0.16, tip + 0.3 * side)
            name = words.say(f"chance.{key}", lang, n=round(100 * at))
            where = min(x, WIDTH - 0.4), tip + 0.52 * side
            chart += [Polygon(arrow, colour, WHITE, 0.03), Text(name, *where, TYPE, colour)]
    return chart


def curve(hits: Sequence[bool], guess: float | None, chance: float | None, lang: str) -> Chart:
    """The frequency after each try, with the guess and the chance as level lines."""
    high, span = HEIGHT + 0.8, next(n for n in (10, 100, 1000, len(hits)) if len(hits) <= n)

    def level(share: float) -> tuple[tuple[float, float], ...]:
        return points(0, high * (1 - share), WIDTH, high * (1 - share))

    chart: Chart = []
    for n in range(0, 101, 25):
        name = words.say("chance.out_of", lang, n=n, of=100)
        chart += [Line(level(n / 100), GREY, 0.02), Text(name, -1.15, level(n / 100)[0][1], 0.34)]
    chart += [Text(str(n), WIDTH * n / span, high + 0.5, TYPE) for n in (0, span // 2, span)]
    line = [(WIDTH * n / span, high * (1 - k / n)) for n, k in enumerate(accumulate(map(int, hits)), 1)]
    if line:
        chart.append(Line((*line[:20], *line[20 :: 1 + len(line) // POINTS], line[-1]), BLUE, 0.07))
        chart += [Disc(*at, 0.12, BLUE) for at in (line if span == 10 else line[-1:])]
    for key, at, other, colour in (
        ("your_guess", guess, chance, GUESS),
        ("chance", chance, guess, CHANCE),
    ):
        if at is not None:  # its name goes on the side that is away from the other line
            name = words.say(f"chance.{key}", lang, n=round(100 * at))
            y = level(at)[0][1] + (0.35 if at > 0.95 or 0 < at < (other or 0) else -0.35)
            chart += [
                Line(level(at), colour, 0.05, (0.25, 0.2)),
                Text(name, 0.87 * WIDTH, y, TYPE, colour),
            ]
    return chart


def ruler(names: Sequence[str], lang: str) -> tuple[Chart, list[float]]:
    """Named rows over an axis from 0 to 100. Returns the middle of each row too."""
    high = (HEIGHT + 0.4) / len(names)
    middles = [(number + 0.5) * high for number in range(len(names))]
    chart: Chart = [Text(name, -1.2, y, 0.34) for name, y in zip(names, middles, strict=True)]
    for n in range(0, 101, 10):
        x = WIDTH * n / 100
        chart += [Line(points(x, 0, x, HEIGHT + 0.5), GREY, 0.02), Text(str(n), x, HEIGHT + 0.8, 0.34)]
    return [*chart, Text(words.say("chance.wins_of_100", lang), WIDTH / 2, HEIGHT + 1.3, TYPE)], middles


def dots(rows: Mapping[str, Sequence[float]], lang: str) -> Chart:
    """A dot for each share. Equal ones are piled up, and the band shows how far they are spread."""
    chart, middles = ruler(list(rows), lang)
    for y, shares in zip(middles, rows.values(), strict=True):
        if shares:
            left, right = WIDTH * min(shares), WIDTH * max(shares)
            chart.append(Box(left - 0.2, y - 0.68, right - left + 0.4, 1.36, GOLD, corner=0.2))
            piles = Counter(shares)
            gap = min(0.22, 1.05 / max(piles.values()))
            for share, times in piles.items():
                ys = (y + 0.5 - n * gap for n in range(times))
                chart += [Disc(WIDTH * share, at, 0.11, BLUE) for at in ys]
    return chart


def bands(rows: Mapping[str, Rate], lang: str) -> Chart:
    """A dot for each share, in the band that luck could have moved it within."""
    chart, middles = ruler(list(rows), lang)
    played = [(y, rate) for y, rate in zip(middles, rows.values(), strict=True) if rate.games]
    for _, rate in played:  # a shadow through all rows shows whether they overlap
        chart.append(
            Box(WIDTH * rate.low, 0, WIDTH * (rate.high - rate.low), HEIGHT + 0.5, f"{GOLD}40")
        )
    for y, rate in played:
        x, name = WIDTH * rate.share, words.say("chance.out_of", lang, n=rate.hits, of=rate.games)
        band = Box(
            WIDTH * rate.low, y - 0.3, WIDTH * (rate.high - rate.low), 0.6, GOLD, INK, 0.03, 0.12
        )
        chart += [band, Disc(x, y, 0.15, BLUE), Text(name, min(x, WIDTH - 0.3), y - 0.65, TYPE)]
    return chart


def faces(rows: Mapping[str, Sequence[list[Shape]]]) -> Chart:
    chart: Chart = []
    for number, (name, icons) in enumerate(rows.items()):
        y = (number + 0.5) * (HEIGHT + 1.3) / len(rows)
        chart.append(Text(name, -1.5, y, 0.9))
        for column, icon in enumerate(icons):
            chart += put(icon, (column * 1.12, y), 1.05)
    return chart
