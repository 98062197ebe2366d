"""Guesses and puzzles summed up: for each rule or puzzle, and for each chapter."""

from typing import NamedTuple

from fangtyven.storage import chances, outcomes, rungs
from fangtyven.storage.outcomes import Outcomes
from fangtyven.text import rulebook, words


class Standing(NamedTuple):
    """How many of a rule's examples have a guess, and how many a right one. A puzzle has one try."""

    is_puzzle: bool
    tries: int
    right: int

    @property
    def all_right(self) -> bool:
        return self.right == self.tries

    @property
    def done(self) -> bool:
        return self.all_right or not self.is_puzzle

    def text(self, lang: str) -> str:
        key = ("puzzle_solved" if self.right else "puzzle_tried") if self.is_puzzle else "right_guesses"
        return words.say(f"scene.{key}", lang, n=self.right, of=self.tries)


def by_scene(saved: Outcomes) -> dict[str, Standing]:
    """By the number of the rule, or the name of the puzzle."""
    found: dict[str, Standing] = {}
    for name, outcome in saved.items():
        scene = name.partition("/")[0]
        if scene in rungs.NAMES or outcomes.is_chance(scene):
            continue
        _, tries, right = found.get(scene, (False, 0, 0))
        found[scene] = Standing(outcomes.is_puzzle(name), tries + 1, right + outcome.right)
    return found


def heading(scene: str, lang: str) -> str:
    """
    >>> heading("5.3", "en"), heading("5a", "en")
    ('5.3 Thieves only', 'Puzzle 5a')
    """
    if scene in rulebook.NUMBERS:
        return f"{scene} {rulebook.title(scene, lang)}"
    if scene in rungs.NAMES or outcomes.is_chance(scene):
        return rungs.heading(rungs.NAMES[scene], lang)
    return f"{words.say('scene.puzzle', lang)} {scene}"


def scenes_in(chapter: int) -> tuple[str, ...]:
    """
    >>> scenes_in(4)
    ('4.1', '4.2', '4.3', '4a')
    """
    puzzles = (name for name in words.catalog("scenes/puzzles") if name[:-1] == str(chapter))
    return (*rulebook.numbers_in(chapter), *puzzles)


def done(saved: Outcomes) -> set[str]:
    steps = {step for step, guess in chances.guesses(saved).items() if guess.finished}
    beaten = {rungs.name(number) for number, won in rungs.tried(saved).items() if won}
    return steps | beaten | {scene for scene, standing in by_scene(saved).items() if standing.done}


def finished_chapters(saved: Outcomes) -> list[int]:
    scenes = done(saved)
    return [chapter for chapter in rulebook.CHAPTERS if scenes.issuperset(scenes_in(chapter))]
