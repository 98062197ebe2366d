"""How far each pupil's bot has come on the ladder, for the overview."""

from collections.abc import Sequence

from fangtyven.classroom.pupils import Pupil
from fangtyven.storage import rungs
from fangtyven.text import words


class Climbs:
    """`tried` goes by the pupil's name. A class that has not begun has no `opponents`."""

    def __init__(self, pupils: Sequence[Pupil], lang: str) -> None:
        self.lang, self.tried = lang, {pupil.name: rungs.tried(pupil.work.scenes) for pupil in pupils}
        numbers = rungs.NAMES.values() if any(self.tried.values()) else ()
        self.opponents = {number: rungs.opponent(number, lang) for number in numbers}

    def headings(self) -> list[str]:
        return [words.say("ladder.climbed", self.lang)] if self.opponents else []

    def cells(self, pupil: Pupil) -> list[object]:
        return [sum(self.tried[pupil.name].values())] if self.opponents else []
