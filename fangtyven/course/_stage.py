"""What the early lessons share: x and y for squares, questions to the engine, and bare pictures."""

from collections.abc import Sequence
from typing import Any

from fangtyven.art import marks, shapes, town
from fangtyven.art.marks import Marks
from fangtyven.engine.game import Game
from fangtyven.model.board import Board, coordinates, square_at
from fangtyven.model.state import SEATS, PolicePiece, State, Thief
from fangtyven.scenes.reading import read_town
from fangtyven.tutor.exercise import Phrase, Picture, Words

# The lessons name this town's squares, so it is their own: the game's towns may be tuned freely.
TOWN = read_town(
    """
    ##T###H###B##
    #...........#
    #.#B#.#G#.#.S
    H.#.#.###.#.#
    #...........#
    #.#P#.#A#.O.#
    #.###.#.#.#.H
    #...........#
    ##G##F###O###
    """,
    loot={"d7": 10000, "k9": 6000, "k4": 3000, "j1": 2000},
)
OUTSIDE = Phrase("_shared.outside")


def xy(square: str) -> tuple[int, int]:
    """The lessons count from 1, so that y is the number in the square's name.

    >>> xy("d7")
    (4, 7)
    """
    column, row = coordinates(square)
    return column + 1, row + 1


def at(x: Any, y: Any, board: Board = TOWN) -> str:
    """The square at (x, y). It is empty if there is none, whatever x and y are.

    >>> at(4, 7.0), at(0, 7), at("d", 7)
    ('d7', '', '')
    """
    if x in range(1, board.width + 1) and y in range(1, board.height + 1):
        return square_at(int(x) - 1, int(y) - 1)
    return ""


def line(start: str, end: str) -> list[str]:
    """The squares after `start` on the way to `end`: first sideways, then up or down.

    >>> line("c1", "a2")
    ['b1', 'a1', 'a2']
    """
    (x, y), (to_x, to_y) = coordinates(start), coordinates(end)
    if (x, y) == (to_x, to_y):
        return []
    if x != to_x:
        step = square_at(x + (1 if to_x > x else -1), y)
    else:
        step = square_at(x, y + (1 if to_y > y else -1))
    return [step, *line(step, end)]


def long_street(length: int) -> Board:
    """One street along row 2, with the station and a hideout out of the way."""
    return read_town(["P".ljust(length - 1, "#") + "H", "." * length, "#" * length])


def along(board: Board, start: int, steps: float) -> list[str]:
    """So many steps along row 2 from this x, or as far as the board goes."""
    end = max(1, min(board.width, start + int(steps)))
    return [at(start, 2, board), *line(at(start, 2, board), at(end, 2, board))]


def played(state: State, *moves: str) -> State:
    """The position after these moves, by the real rules."""
    game = Game.from_position(state)
    for move in moves:
        game.play(move)
    return game.state


def allowed(state: State, die: int, move: str) -> bool:
    """Whether the real rules allow this move with this roll."""
    return not Game.from_position(played(state, f"roll {die}")).why_not(move)


def numbered(board: Board = TOWN) -> list[shapes.Shape]:
    """Numbers for x, in place of the letters along the bottom."""
    middle = town.MARGIN / 2
    numbers = [shapes.Text(str(n + 1), n + 0.5, middle, 0.42) for n in range(board.width)]
    return [shapes.Box(0, 0.04, board.width, town.MARGIN - 0.04, town.PAPER), *numbers]


def stage(board: Board, pieces: dict[str, str], signs: Marks = (), caption: Words = "") -> Picture:
    """Only these pieces, wherever a pupil's code put them, legal or not."""
    thieves = tuple(Thief(name, "in town", pieces.get(name, "")) for name in SEATS)
    police = tuple(PolicePiece(name, square) for name, square in pieces.items() if name not in SEATS)
    return Picture(State(board, thieves, police, "", "over"), marks.flat(signs), caption)


def moved(state: State, piece: str, square: str) -> State:
    """The position with one piece lifted to another square, without asking the rules."""
    if piece in SEATS:
        return state.with_thief(state.thief(piece)._replace(square=square))
    return state.with_police(piece, square)


def stroll(scene: Picture, piece: str, route: Sequence[str]) -> list[Picture]:
    """A film in which one piece of the scene follows the route. The caption comes at the end."""
    assert isinstance(scene.scene, State)
    frames = []
    for steps, square in enumerate(route):
        state = moved(scene.scene, piece, square)
        if piece == "car" and steps:
            state = state._replace(car_from=route[steps - 1])
        caption = scene.caption if steps == len(route) - 1 else ""
        frames.append(Picture(state, [*scene.marks, *marks.trail(route[: steps + 1])], caption))
    return frames


def standing(piece: str, x: Any, y: Any, signs: Marks = (), board: Board = TOWN) -> Picture:
    """One piece at (x, y), in a town with numbers on both axes."""
    square, place = at(x, y, board), f"x = {x}, y = {y}."
    outside = Phrase("_shared.outside_at", place=place, outside=OUTSIDE)
    return stage(board, {piece: square}, [numbered(board), *signs], place if square else outside)
