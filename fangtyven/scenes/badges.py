"""How far a pupil is with the rules. The home page asks this too, so it builds no scene."""

import tomllib
from functools import cache
from pathlib import Path

from fangtyven.storage import outcomes
from fangtyven.storage.handin import HandIn
from fangtyven.storage.pupils import Progress
from fangtyven.text import rulebook

DATA = Path(__file__).with_name("data")


@cache
def puzzles_in(chapter: int) -> tuple[str, ...]:
    names = tomllib.loads((DATA / "puzzles.toml").read_text(encoding="utf-8"))
    return tuple(name for name in names if name[:-1] == str(chapter))


def scenes_in(chapter: int) -> tuple[str, ...]:
    """
    >>> scenes_in(4)
    ('4.1', '4.2', '4.3', '4a')
    """
    return (*rulebook.numbers_in(chapter), *puzzles_in(chapter))


def done(pupil: Progress | HandIn) -> set[str]:
    """The rules that have a guess, right or wrong, and the puzzles that are solved."""
    saved = pupil.scenes if isinstance(pupil, HandIn) else pupil.scenes()
    solved = (name for name in saved if outcomes.is_puzzle(name) and saved[name].right)
    return {*outcomes.by_rule(saved), *solved}


def earned(pupil: Progress | HandIn) -> list[int]:
    """The chapters that are finished. Each gives a badge."""
    finished = done(pupil)
    return [chapter for chapter in rulebook.CHAPTERS if finished.issuperset(scenes_in(chapter))]
