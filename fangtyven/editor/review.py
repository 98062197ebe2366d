"""All that is wrong with a draft. `boardfile` stops at one mistake, so it is asked part by part."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from fangtyven.editor.draft import HOUSES, Draft
from fangtyven.engine import paths
from fangtyven.model.board import EXITS, PLACES, WITH_LOOT, Board, BoardError, square_at
from fangtyven.storage import boardfile


class Review(NamedTuple):
    picture: Board  # as much of the town as can be drawn
    mistakes: list[BoardError]


def review(draft: Draft) -> Review:
    ground, mistakes = draft.ground(), []

    @contextmanager
    def noting() -> Iterator[None]:
        try:
            yield
        except BoardError as mistake:
            mistakes.append(mistake.with_traceback(None))

    for place, row in enumerate(draft.rows):
        if row != ground.rows[place]:
            with noting():
                boardfile.read_map("\n".join([*ground.rows[:place], row, *ground.rows[place + 1 :]]))
    mistakes += boardfile.building_mistakes(ground)
    loot, trams, text = {}, [], draft.text
    sound = dict.fromkeys(ground.squares(*WITH_LOOT), 1000)
    for square in sorted(sound.keys() | draft.loot.keys()):
        sums = {**sound, square: draft.loot.get(square)}
        with noting():
            given = {each: amount for each, amount in sums.items() if amount is not None}
            loot[square] = boardfile.read_loot(ground, given, text)[square]
    # Rails that cross a house are still drawn, so that the child can see where they go wrong.
    paved = replace(ground, rows=tuple("." * draft.width for _ in draft.rows))
    for line in draft.lines:
        with noting():
            trams.append(boardfile.read_tram(paved, line._asdict()))
            boardfile.read_tram(ground, line._asdict())
    if not mistakes:
        with noting():
            Board.parse(text)
    return Review(replace(ground, loot=loot, trams=tuple(trams), text=f"draft\n{text}"), mistakes)


def squares_of(mistake: BoardError, picture: Board) -> list[str]:
    """The squares that a mistake is about."""
    facts = mistake.facts
    if "row" in facts:
        named = [square_at(column, int(str(facts["row"])) - 1) for column in range(picture.width)]
    else:
        named = [s for key in ("square", "squares", "doors") for s in str(facts.get(key)).split(", ")]
    return [square for square in dict.fromkeys(named) if square in picture.places]


def advice(board: Board) -> Iterator[BoardError]:
    """What the rules allow, but makes a dull game."""
    for lack, places in ("loot", WITH_LOOT), ("agency", ("agency",)), ("exit", EXITS):
        if not board.squares(*places):
            yield BoardError(f"editor.lacks_{lack}")
    reached = paths.distances(board, board.station)
    buildings = board.squares(
        *(place for letter, place in PLACES.items() if letter not in HOUSES + ".")
    )
    if cut_off := [square for square in buildings if square not in reached]:
        yield BoardError("editor.cut_off", squares=", ".join(cut_off))
