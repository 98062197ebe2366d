"""How far a pupil is with the rules. The home page asks this too, so it builds no scene."""

from fangtyven.storage import standings
from fangtyven.storage.pupils import Progress


def done(pupil: Progress) -> set[str]:
    """The rules that have a guess, right or wrong, and the puzzles that are solved."""
    return standings.done(pupil.scenes())


def earned(pupil: Progress) -> list[int]:
    """The chapters that are finished. Each gives a badge."""
    return standings.finished_chapters(pupil.scenes())
