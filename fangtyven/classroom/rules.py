"""How a class has fared in the rule scenes: which rules it guessed wrong, and who has which badges."""

from collections.abc import Sequence
from typing import NamedTuple

from fangtyven.classroom.pupils import Pupil
from fangtyven.storage import outcomes, standings
from fangtyven.text import rulebook, words

MOST_SHOWN = 12


class Misjudged(NamedTuple):
    rule: str
    example: int
    wrong: list[Pupil]
    guessed: int


class Rules:
    """It has the chapters that somebody has begun. `standings` and `earned` go by the pupil's name."""

    def __init__(self, pupils: Sequence[Pupil], lang: str) -> None:
        self.pupils, self.lang = pupils, lang
        self.standings = {pupil.name: standings.by_scene(pupil.work.scenes) for pupil in pupils}
        self.earned = {pupil.name: standings.finished_chapters(pupil.work.scenes) for pupil in pupils}
        begun = {scene for found in self.standings.values() for scene in found}
        every = {chapter: standings.scenes_in(chapter) for chapter in rulebook.CHAPTERS}
        self.chapters = {chapter: scenes for chapter, scenes in every.items() if begun & set(scenes)}
        self.scenes = [scene for scenes in self.chapters.values() for scene in scenes]

    def misjudged(self) -> list[Misjudged]:
        """The examples that most pupils guessed wrong."""
        found = []
        for name in {name for pupil in self.pupils for name in pupil.work.scenes}:
            rule, _, example = name.partition("/")
            guessed = [pupil for pupil in self.pupils if name in pupil.work.scenes]
            wrong = [pupil for pupil in guessed if not pupil.work.scenes[name].right]
            if wrong and not outcomes.is_puzzle(name) and rule in self.scenes:
                found.append(Misjudged(rule, int(example), wrong, len(guessed)))
        order = self.scenes.index
        found.sort(key=lambda one: (-len(one.wrong), one.guessed, order(one.rule), one.example))
        return found[:MOST_SHOWN]

    def heading(self, scene: str) -> str:
        return standings.heading(scene, self.lang)

    def headings(self) -> list[str]:
        """Of the spreadsheet's columns. A class that has no guesses gets none."""
        sums = (
            words.say(f"overview.{key}", self.lang) for key in ("badges", "guesses", "right", "puzzles")
        )
        return [*sums, *map(self.heading, self.scenes)] if self.scenes else []

    def cells(self, pupil: Pupil) -> list[object]:
        found = self.standings[pupil.name]
        rules = [one for one in found.values() if not one.is_puzzle]
        sums = (
            len(self.earned[pupil.name]),
            sum(one.tries for one in rules),
            sum(one.right for one in rules),
            sum(one.right for one in found.values() if one.is_puzzle),
        )
        each = (found[scene].text(self.lang) if scene in found else "" for scene in self.scenes)
        return [*sums, *each] if self.scenes else []
