"""What a pupil on this computer carries to and from a class: their work, as storage/pieces.py cuts it.

Games and towns lie in folders that everybody here shares. So the satchel, a folder inside the pupil's,
has its own copy of each as the pupil left it, and nobody else's moves can go to the class as theirs.
"""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from fangtyven.storage import files, handin, pieces, pupils
from fangtyven.storage.answers import Answer, new_id, order_after
from fangtyven.storage.boardfile import towns_folder
from fangtyven.storage.file_names import free_stem, hand_in_name
from fangtyven.storage.handin import HandInError
from fangtyven.storage.pieces import ANSWER, CARD, FEEDBACK, GAME, SCENES, TOWN, Record, Saved
from fangtyven.storage.pupils import NotSaved, Progress
from fangtyven.storage.saving import games_folder

SATCHEL = handin.HAND_IN._replace(name="fangtyven satchel", newest=1)
# Which `seat` it is for, the pupil's `name` there, and the piece of each of the `files`.
LABEL = "label"
SHELVES = {GAME: (games_folder, ".json"), TOWN: (towns_folder, ".toml")}


def kind_of(file: Path) -> str:
    """GAME or TOWN, if that is what the file is."""
    here = file.parent, file.suffix
    return next((kind for kind, (folder, end) in SHELVES.items() if (folder(), end) == here), "")


def text_in(file: Path) -> str:
    with suppress(OSError):
        return file.read_bytes().decode(errors="replace")
    return ""


class Satchel:
    def __init__(self, pupil: Progress) -> None:
        self.pupil, self.folder = pupil, pupil.folder / "class"

    def own(self, name: str) -> Record:
        """One that cannot be read comes back from the class."""
        with suppress(HandInError):
            record = SATCHEL.record(text_in(self.folder / f"{name}.json"), name)
            return {part: value for part, value in record.items() if part not in ("format", "version")}
        return {}

    def keep(self, name: str, record: Record) -> None:
        files.make_folder((file := self.folder / f"{name}.json").parent, NotSaved)
        files.write_text(file, SATCHEL.text(record), NotSaved)

    @property
    def seat(self) -> str:
        """What the page calls the pupil's place in a class. Only the page has its token."""
        return str(self.own(LABEL).get("seat", ""))

    def label(self, **facts: object) -> None:
        self.keep(LABEL, self.own(LABEL) | facts)

    # The pieces

    def piece_in(self, file: Path) -> str:
        if file.suffix == ".json" and file.parent == self.pupil.folder:
            return {pupils.CARD: CARD, pupils.SCENES: SCENES}.get(file.name, ANSWER + file.stem)
        if file.suffix == ".json" and file.parent.parent == self.folder:
            return f"{file.parent.name}/{file.stem}"
        return ""

    def files(self) -> list[Path]:
        return [*self.pupil.folder.glob("*.json"), *self.folder.glob("*/*.json")]

    def read(self, piece: str) -> Record:
        """`{}` if there is none."""
        if piece.startswith(ANSWER):
            answer = self.pupil.answer(piece.removeprefix(ANSWER))
            return {} if answer == Answer() else dict(json.loads(json.dumps(asdict(answer))))
        if piece == SCENES:
            scenes = self.pupil.saved_scenes()
            return pieces.of_scenes(scenes) if scenes and any(scenes) else {}
        if piece == CARD:
            pupil = pupils.in_folder(self.pupil.folder)
            return pieces.card_in({"ids": [*pupil.ids], "names": [pupil.name, *pupil.former_names]})
        return self.own(piece)

    def take_in(self, piece: str, theirs: Record) -> None:
        """Add the class's copy to what is here. A tie is the class's, so that all devices agree."""
        both = pieces.merged(piece, theirs, self.read(piece))
        if piece.startswith(ANSWER):
            self.pupil.change(piece.removeprefix(ANSWER), pieces.answer_in(piece, theirs).merged)
        elif piece == SCENES:
            scenes = pieces.scenes_in(both)
            self.pupil.change_scenes(lambda _: scenes.outcomes, scenes.moved)
        elif piece == CARD:
            pupil = pupils.in_folder(self.pupil.folder)
            former = tuple(name for name in both["names"] if name != pupil.name)
            pupil.with_card(ids=tuple(both["ids"]), former_names=former)
        elif piece.startswith(FEEDBACK):
            self.keep(piece, both)
        elif both == theirs:
            self.unpack(piece, pieces.plain_in(Saved, both))

    def note_feedback(self, exercise: str, source: str, text: str) -> None:
        if self.seat:
            order = order_after(self.pupil.answer(exercise).steps)
            with suppress(NotSaved):  # the answer's own saving has said so
                self.keep(
                    FEEDBACK + exercise, asdict(pieces.Feedback(order, pieces.digest(source), text))
                )

    # Games and towns

    @property
    def shelved(self) -> dict[str, str]:
        """The name of each one's file on this computer."""
        found = self.own(LABEL).get("files")
        return found if isinstance(found, dict) else {}

    def file_of(self, piece: str) -> Path | None:
        folder, _ = SHELVES[piece.rpartition("/")[0] + "/"]
        return folder() / Path(name).name if (name := self.shelved.get(piece)) else None

    def shelve(self, piece: str, file: Path) -> None:
        others = {each: name for each, name in self.shelved.items() if name != file.name}
        self.label(files=others | {piece: file.name})

    def saved(self, piece: str) -> Saved:
        with suppress(HandInError):
            return pieces.plain_in(Saved, self.own(piece))
        return Saved()

    def pack(self, file: Path, writer: str) -> None:
        """The pupil has just saved this game or town."""
        piece = next((each for each, name in self.shelved.items() if name == file.name), "")
        if not piece:
            self.shelve(piece := kind_of(file) + new_id(), file)
        before = self.saved(piece)
        if (text := text_in(file)) and text != before.text:
            saves = before.saves | {writer: before.saves.get(writer, 0) + 1}
            self.keep(piece, asdict(Saved(before.name or file.stem, text, saves)))

    def unpack(self, piece: str, theirs: Saved) -> None:
        """It takes the place of the file that it follows from, and of no other."""
        ours, file = self.saved(piece), self.file_of(piece)
        if theirs == ours:
            return
        kind = piece.rpartition("/")[0] + "/"
        if ours.text and ours.text != theirs.text and not theirs.follows(ours):
            self.keep(parted := kind + new_id(), asdict(ours))
            if file:
                self.shelve(parted, file)
            file = None
        if not file or text_in(file) not in (ours.text, theirs.text):
            folder, ending = SHELVES[kind]
            taken = (each.stem for each in folder().glob(f"*{ending}"))
            file = folder() / f"{free_stem(theirs.name, taken)}{ending}"
        files.make_folder(file.parent, NotSaved)
        files.write_text(file, theirs.text, NotSaved)
        self.shelve(piece, file)
        self.keep(piece, asdict(theirs))

    def remove(self) -> None:
        """The pupil, their hand-in, and the games and towns that nobody else here has a hand in."""
        others = [Satchel(each) for each in pupils.everyone() if each != self.pupil]
        shared = {name for other in others for name in other.shelved.values()}
        for piece in self.shelved:
            file = self.file_of(piece)
            if file and file.name not in shared and text_in(file) == self.saved(piece).text:
                files.remove(file, NotSaved)
        pupil = pupils.in_folder(self.pupil.folder)  # their name may be new
        copy = files.saved_folder() / hand_in_name(pupil.name)
        with suppress(HandInError):
            if {*handin.read(copy).ids} & {*pupil.ids}:
                files.remove(copy, NotSaved)
        files.remove(self.pupil.folder, NotSaved)


def newcomer(seat: str, name: str) -> Progress:
    """The folder is the same on every device, so a copy of one's work makes no second pupil."""
    return replace(pupils.newcomer(name), folder=pupils.root() / f"pupil-{pieces.digest(seat)[:8]}")
