"""The pupil's own result, drawn on the board."""

from collections.abc import Sequence
from contextlib import suppress

from fangtyven.art import marks, svg
from fangtyven.model.board import Board
from fangtyven.model.state import SEATS, State
from fangtyven.tutor import matches
from fangtyven.tutor.exercise import Bot, Exercise, Picture, Run, Words, in_language

MOST_FRAMES = 80


def walk(state: State, piece: str, route: Sequence[str], caption: Words = "") -> list[Picture]:
    """Frames in which a piece follows any route, legal or not, for as long as it stays on the board."""
    frames: list[Picture] = []
    for steps, square in enumerate(route[:MOST_FRAMES]):
        if not isinstance(square, str) or square not in state.board.places:
            break
        if piece in SEATS:
            state = state.with_thief(state.thief(piece)._replace(square=square, status="in town"))
        else:
            state = state.with_police(piece, square)
        frames.append(Picture(state, marks.trail(tuple(route[: steps + 1])) if steps else (), caption))
    return frames


def frames_of(exercise: Exercise, run: Run) -> list[Picture]:
    hook = exercise.picture or (matches.film if isinstance(exercise, Bot) else None)
    found = hook(run) if hook else None
    return [found] if isinstance(found, Picture) else list(found or [])[-MOST_FRAMES:]


def drawn(exercise: Exercise, run: Run) -> list[tuple[str, str]]:
    """The SVG and the caption of each frame."""
    frames = frames_of(exercise, run)
    return [(svg_of(frame), in_language(frame.caption, run.lang)) for frame in frames]


def drawn_if_possible(exercise: Exercise, run: Run | None) -> list[tuple[str, str]]:
    """A wrong answer can be anything at all, and a picture need not be ready for everything."""
    with suppress(Exception):
        return drawn(exercise, run) if run else []
    return []


def svg_of(picture: Picture) -> str:
    if isinstance(picture.scene, str):
        return picture.scene
    if isinstance(picture.scene, Board):
        return svg.board(picture.scene, list(picture.marks))
    return svg.position(picture.scene, list(picture.marks))
