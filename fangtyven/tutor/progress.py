"""Each pupil's answers, kept in saved/progress as they go.

Every exercise has a small file of its own, which is replaced whole and read anew for each change.
Two notebooks therefore never write over each other's exercises, and no lock is needed.
"""

import hashlib
import json
import re
import uuid
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path

from fangtyven.files import read_text, saved_folder, write_text
from fangtyven.tutor import handin
from fangtyven.tutor.checking import MAX_SOURCE, Verdict, essence
from fangtyven.tutor.handin import NOT_STARTED, PASSED, Answer, HandIn, HandInError

FORMAT = "fangtyven progress"
VERSION = 1
CURRENT, NAME = "current.txt", "name.txt"
SAFE_NAME = r"[^\W_][\w -]{0,80}"  # of an exercise, since it becomes the name of a file


def root() -> Path:
    return saved_folder() / "progress"


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def name_in(file: Path) -> str:
    with suppress(HandInError):
        return handin.tidy_name(read_text(file, 1000, HandInError))
    return ""


def write(file: Path, text: str) -> None:
    with suppress(OSError):  # writing the file then fails too, and names the cause
        file.parent.mkdir(parents=True, exist_ok=True)
    write_text(file, text, HandInError)


def pupils() -> list[str]:
    """Everyone who has worked in this folder."""
    return sorted(filter(None, map(name_in, root().glob(f"*/{NAME}"))), key=str.casefold)


def current() -> "Progress":
    """The progress of whoever gave their name last, in any notebook. At first that is nobody."""
    return Progress(name_in(root() / CURRENT))


def switch_to(name: str) -> "Progress":
    """Go on as this pupil. What was done before anyone gave a name becomes theirs."""
    progress, nobody = Progress(name), Progress("")
    if not progress.name:
        raise HandInError("progress.no_name")
    write(progress.folder / NAME, progress.name)
    write(root() / CURRENT, progress.name)
    unclaimed = nobody.answers()
    progress.take_in(unclaimed)
    for exercise in unclaimed:
        nobody.file(exercise).unlink(missing_ok=True)
    return progress


def answer(exercise: str) -> str:
    """The current pupil's latest code that passed; or else their latest code; or else ""."""
    saved = current().answer(exercise)
    return saved.passed_source or saved.source


def attempted(before: Answer, source: str, verdict: Verdict) -> Answer:
    """The record after running a cell. A starter never replaces an answer."""
    if verdict.status == NOT_STARTED or len(source) > MAX_SOURCE:
        return before
    is_new = essence(source) != essence(before.source)
    met = [verdict.mistake] if is_new and verdict.mistake else []
    return replace(
        before,
        source=source,
        status=verdict.status,
        mistake=verdict.mistake,
        mistakes=dict(Counter(before.mistakes) + Counter(met)),
        attempts=before.attempts + is_new,
        passed_source=source if verdict.status == PASSED else before.passed_source,
        time=now() if is_new else before.time,
    )


def merged(ours: Answer, theirs: Answer) -> Answer:
    """The later answer of two. Merging the same record again changes nothing."""
    older, newer = sorted((theirs, ours), key=lambda each: (each.time, each.attempts))
    return replace(
        newer,
        mistakes=dict(Counter(older.mistakes) | Counter(newer.mistakes)),
        attempts=max(older.attempts, newer.attempts),
        hints=max(older.hints, newer.hints),
        solution_seen=older.solution_seen or newer.solution_seen,
        passed_source=newer.passed_source or older.passed_source,
    )


class Progress:
    def __init__(self, name: str) -> None:
        self.name = handin.tidy_name(name)
        key = self.name.casefold()
        # Plain letters for a human to read, and a digest that keeps Søren and Sören apart.
        letters = "-".join(re.findall("[a-z0-9]+", key))[:24]
        self.folder = root() / f"{letters or 'pupil'}-{hashlib.sha256(key.encode()).hexdigest()[:8]}"

    def file(self, exercise: str) -> Path:
        if not re.fullmatch(SAFE_NAME, exercise):
            raise HandInError("progress.odd_exercise", name=exercise[:60])
        return self.folder / f"{exercise}.json"

    def read(self, exercise: str) -> Answer:
        file = self.file(exercise)
        if not file.exists():
            return Answer()
        text = read_text(file, handin.MAX_BYTES, HandInError)
        record = handin.record_in(text, file.name, FORMAT, VERSION)
        return handin.answer_in(record.get("answer"), file.name, exercise)

    def answer(self, exercise: str) -> Answer:
        """What is saved. A file that cannot be read costs that one exercise, and no others."""
        with suppress(HandInError):
            return self.read(exercise)
        return Answer()

    def answers(self) -> dict[str, Answer]:
        found = {file.stem: self.answer(file.stem) for file in sorted(self.folder.glob("*.json"))}
        return {exercise: each for exercise, each in found.items() if each != Answer()}

    def save(self, exercise: str, answer: Answer) -> None:
        file = self.file(exercise)
        try:
            if self.read(exercise) == answer:
                return
        except HandInError as error:
            if error.key == "handin.newer":
                raise
            with suppress(OSError):  # set aside, in case somebody can rescue it
                file.rename(file.with_suffix(f".{uuid.uuid4().hex[:6]}.damaged"))
        record = {"format": FORMAT, "version": VERSION, "answer": asdict(answer)}
        write(file, json.dumps(record, ensure_ascii=False, indent=1) + "\n")

    def take_in(self, answers: Mapping[str, Answer]) -> None:
        for exercise in answers:
            self.file(exercise)  # refuse the whole lot before any of it is saved
        for exercise, theirs in answers.items():
            self.save(exercise, merged(self.answer(exercise), theirs))

    def hand_in(self, lang: str) -> HandIn:
        if not self.name:
            raise HandInError("progress.no_name")
        return HandIn(self.name, self.answers(), lang, now())
