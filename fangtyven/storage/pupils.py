"""The pupils on this computer. Each has a folder in saved/progress, with a small file an exercise.

A file is replaced whole and read anew for each change. Two notebooks therefore never write over each
other's exercises, and no lock is needed. Version 1 files are read as they are, until they change.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from fangtyven.storage import files, handin, identity, outcomes
from fangtyven.storage.answers import Answer, new_id, now
from fangtyven.storage.handin import HandIn, HandInError
from fangtyven.storage.outcomes import Outcomes

FORMAT = "fangtyven progress"
PROGRESS = handin.HAND_IN._replace(name=FORMAT)
SAFE_NAME = r"[^\W_][\w -]{0,80}"  # of an exercise, since it becomes the name of a file
CARD, SCENES = "_pupil.json", "_scenes.json"
OLD_NAME = "name.txt"  # all that version 1 knew of a pupil
NOBODY = "pupil-e3b0c442"  # the folder for work that has no name yet

Read = TypeVar("Read")


class NotSaved(HandInError):
    """The disk refused."""


class Scenes(NamedTuple):
    outcomes: Outcomes
    moved: tuple[str, ...]

    @classmethod
    def read(cls, record: dict[str, Any], file: str) -> "Scenes":
        moved = handin.names_in(record, "moved_scenes", file, handin.MAX_ANSWERS)
        return cls(handin.scenes_in(record, file), moved)


NO_SCENES = Scenes({}, ())


def root() -> Path:
    return files.saved_folder() / "progress"


def read_record(file: Path) -> dict[str, Any]:
    text = files.read_text(file, handin.MAX_BYTES, HandInError)
    return PROGRESS.record(text, file.name)


def write_record(file: Path, **fields: object) -> None:
    files.make_folder(file.parent, NotSaved)
    files.write_text(file, handin.written(PROGRESS, fields), NotSaved)


def read_or_set_aside(file: Path, read: Callable[[], Read]) -> Read | None:
    """A damaged file is kept, in case somebody can rescue it. One that may be sound must stay."""
    with files.changing(file, NotSaved):
        try:
            return read() if file.is_file() else None
        except HandInError as error:
            if error.key in ("handin.newer", "file.unreadable"):
                raise NotSaved(error.key, **error.facts) from error
            files.move(file, file.with_suffix(f".{new_id()[:6]}.damaged"), NotSaved)
    return None


def name_in(file: Path) -> str:
    with suppress(HandInError):
        return handin.tidy_name(files.read_text(file, 1000, HandInError))
    return ""


@dataclass(frozen=True)
class Progress:
    """One pupil's work. The folder says who it is, since a name can change, or be shared."""

    folder: Path
    name: str = field(default="", compare=False)
    ids: tuple[str, ...] = field(default=(), compare=False)
    former_names: tuple[str, ...] = field(default=(), compare=False)
    since: str = field(default="", compare=False)

    def file(self, exercise: str) -> Path:
        if not re.fullmatch(SAFE_NAME, exercise):
            raise HandInError("progress.odd_exercise", name=exercise[:60])
        return self.folder / f"{exercise}.json"

    def exercises(self) -> list[str]:
        stems = (file.stem for file in sorted(self.folder.glob("*.json")))
        return [stem for stem in stems if re.fullmatch(SAFE_NAME, stem)]

    def read(self, exercise: str) -> Answer:
        file = self.file(exercise)
        if not file.is_file():
            return Answer()
        return handin.answer_in(read_record(file).get("answer"), file.name, exercise)

    def answer(self, exercise: str) -> Answer:
        """What is saved. A file that cannot be read costs that one exercise, and no others."""
        with suppress(HandInError, OSError):
            return self.read(exercise)
        return Answer()

    def cannot_read(self, exercise: str) -> bool:
        with suppress(HandInError, OSError):
            self.read(exercise)
            return False
        return True

    def answers(self) -> dict[str, Answer]:
        return dict(self.work().answers)

    def has_work(self) -> bool:
        return any(self.answer(exercise).steps for exercise in self.exercises()) or bool(self.scenes())

    def work(self, lang: str = "") -> HandIn:
        found = {exercise: self.answer(exercise) for exercise in self.exercises()}
        answers = {exercise: answer for exercise, answer in found.items() if answer != Answer()}
        unreadable = tuple(filter(self.cannot_read, sorted(found.keys() - answers.keys())))
        names, scenes = (self.ids, self.former_names), self.saved_scenes() or NO_SCENES
        return HandIn(self.name, answers, lang, now(), *names, unreadable, *scenes)

    def read_scenes(self) -> Scenes:
        record = read_record(file) if (file := self.folder / SCENES).is_file() else {}
        return Scenes.read(record, SCENES)

    def saved_scenes(self) -> Scenes | None:
        """None if they cannot be read."""
        with suppress(HandInError, OSError):
            return self.read_scenes()
        return None

    def scenes(self) -> Outcomes:
        """The guesses and puzzles that are saved."""
        return (self.saved_scenes() or NO_SCENES).outcomes

    def change_scenes(self, edit: Callable[[Outcomes], Outcomes], moved: Sequence[str] = ()) -> None:
        """Those whose ids are `moved` are taken out for good."""
        before = read_or_set_aside(self.folder / SCENES, self.read_scenes) or NO_SCENES
        moved = tuple(dict.fromkeys([*before.moved, *moved]))
        if (after := outcomes.merged(edit(before.outcomes), {}, moved), moved) != before:
            scenes = {name: asdict(outcome) for name, outcome in after.items()}
            write_record(self.folder / SCENES, scenes=scenes, moved_scenes=moved)

    def add_scenes(self, more: Outcomes, moved: Sequence[str] = ()) -> None:
        if more or moved:
            gone = {*moved, *(self.saved_scenes() or NO_SCENES).moved}
            self.change_scenes(lambda saved: outcomes.merged(saved, more, gone), moved)

    def change(self, exercise: str, edit: Callable[[Answer], Answer]) -> None:
        """Change the answer as it is on disk now."""
        file = self.file(exercise)
        before = read_or_set_aside(file, lambda: self.read(exercise)) or Answer()
        if (after := edit(before)) != before:
            write_record(file, answer=asdict(after))

    def with_card(self, **changes: Any) -> "Progress":
        """Write down who this is. A pupil from version 1 gets an id here."""
        pupil, file = replace(self, **changes), self.folder / CARD
        pupil = replace(pupil, ids=pupil.ids or (new_id(),))
        read_or_set_aside(file, lambda: read_record(file))
        write_record(file, **{name: value for name, value in asdict(pupil).items() if name != "folder"})
        return pupil

    def take_in(self, work: HandIn) -> "Progress":
        """Add work that this pupil did elsewhere."""
        both = identity.joined(self.work(), work)
        pupil = self.with_card(name=both.name, ids=both.ids, former_names=both.former_names)
        for exercise, theirs in work.answers.items():
            self.change(exercise, theirs.merged)
        self.add_scenes(work.scenes, work.moved_scenes)
        return pupil


def nobody() -> Progress:
    return Progress(root() / NOBODY)


def newcomer(name: str) -> Progress:
    """Nothing is written yet. The folder has plain letters of the name, for a human to read."""
    letters = "-".join(re.findall("[a-z0-9]+", name.casefold()))[:24]
    return Progress(root() / f"{letters or 'pupil'}-{new_id()[:8]}", name, since=now())


def in_folder(folder: Path) -> Progress:
    """If the card is damaged, the work must still be found: the folder's letters then name it."""
    with suppress(HandInError):
        card = read_record(folder / CARD)
        if name := handin.tidy_name(str(card.get("name", ""))):
            names = (handin.names_in(card, part, CARD) for part in ("ids", "former_names"))
            return Progress(folder, name, next(names), next(names), str(card.get("since", "")))
    return Progress(folder, name_in(folder / OLD_NAME) or folder.name.rpartition("-")[0].title() or "?")


def everyone() -> list[Progress]:
    """Everyone who has given a name here."""
    folders = {file.parent for name in ("*.json", OLD_NAME) for file in root().glob(f"*/{name}")}
    pupils = map(in_folder, folders - {nobody().folder})
    return sorted(pupils, key=lambda pupil: (pupil.name.casefold(), pupil.since, pupil.folder))


def labels() -> dict[Progress, str]:
    """What to call each pupil. The second Anna is "Anna (2)"."""
    seen: Counter[str] = Counter()
    found = {}
    for pupil in everyone():
        seen[key := pupil.name.casefold()] += 1
        found[pupil] = pupil.name if seen[key] == 1 else f"{pupil.name} ({seen[key]})"
    return found


def called(name: str) -> list[Progress]:
    return [pupil for pupil in everyone() if identity.same_name(pupil.name, handin.tidy_name(name))]
