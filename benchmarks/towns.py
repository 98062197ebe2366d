"""Towns of all shapes, made from a number: python benchmarks/towns.py 7"""

import sys
from functools import cache
from itertools import product
from random import Random

from fangtyven.engine import paths
from fangtyven.model.board import Board, BoardError, square_at

SHAPES = ("cramped", "plazas", "no trams", "one exit", "large")
Spot = tuple[int, int]


def shape_of(number: int) -> str:
    return SHAPES[number % len(SHAPES)]


@cache
def town(number: int) -> Board:
    rng = Random(f"town {number}")
    while True:
        try:
            board = Board.parse(sketch(shape_of(number), rng))
        except BoardError:
            continue
        reached = paths.distances(board, board.station, set(board.places) - {*board.squares("street")})
        if all(square in reached for square, place in board.places.items() if place != "houses"):
            return board


def streets(shape: str, rng: Random) -> tuple[list[int], list[int], set[Spot]]:
    """A grid of blocks. Some streets are built over, and some blocks are paved."""
    across, down = {"cramped": (3, 2), "large": (5, 4)}.get(shape, (4, 3))
    xs, ys = [1], [1]
    for lines, blocks in (xs, across), (ys, down):
        for _ in range(blocks):
            lines.append(lines[-1] + rng.randint(3, 4))
    paved = {(x, y) for x in xs for y in range(1, ys[-1] + 1)}
    paved |= {(x, y) for y in ys for x in range(1, xs[-1] + 1)}
    for _ in range(rng.randint(1, across)):
        column, row = rng.randrange(1, across), rng.randrange(down)
        paved -= {(xs[column], y) for y in range(ys[row] + 1, ys[row + 1])}
    for _ in range(2 if shape == "plazas" else 0):
        column, row = rng.randrange(across), rng.randrange(down)
        paved |= {*product(range(xs[column], xs[column + 1] + 1), range(ys[row], ys[row + 1] + 1))}
    return xs, ys, paved


def sketch(shape: str, rng: Random) -> str:
    xs, ys, paved = streets(shape, rng)
    width, height = xs[-1] + 2, ys[-1] + 2
    plots = [
        (x, y)
        for x, y in product(range(width), range(height))
        if (x, y) not in paved and paved & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
    ]
    exits = rng.choice("TS") if shape == "one exit" else "TSF"[: rng.randint(2, 3)]
    letters = f"PA{exits}" + "".join(letter * rng.randint(1, len(ys) - 1) for letter in "BOHG") + "BH"
    built = dict(zip(rng.sample(plots, len(letters)), letters, strict=True))
    rows = [
        "".join("." if (x, y) in paved else built.get((x, y), "#") for x in range(width))
        for y in reversed(range(height))
    ]
    lines = ['name = "Town"', 'map = """', *rows, '"""', "[loot]"]
    for spot, letter in built.items():
        if letter in "BO":
            lines.append(f"{square_at(*spot)} = {1000 * rng.randint(2, 20 if letter == 'B' else 8)}")
    if shape != "no trams":
        row = rng.choice(ys)
        for name, stops in (
            ("red", [(1, row), (rng.choice(xs[1:-1]), row), (xs[-1], row)]),
            ("blue", [(1, y) for y in sorted({1, row, ys[-1]})]),
        )[: rng.randint(1, 2)]:
            names = [square_at(*stop) for stop in stops]
            lines += ["[[tram]]", f"name = {name!r}", f"route = {[names[0], names[-1]]}"]
            lines.append(f"stops = {names}")
    return "\n".join(lines)


if __name__ == "__main__":
    print(town(int(sys.argv[1])).text)
