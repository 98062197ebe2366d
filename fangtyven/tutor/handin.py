"""The hand-in file: a pupil's name and answers as versioned JSON. Reading one runs no code."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, get_origin, get_type_hints

from fangtyven.files import AnyPath, decode, read_text
from fangtyven.words import UserError

FORMAT = "fangtyven hand-in"
VERSION = 1
MAX_BYTES = 2_000_000
MAX_NAME, MAX_ANSWERS = 60, 1000
STATUSES = PASSED, FAILED, NOT_STARTED = "passed", "failed", "not started"


class HandInError(UserError, ValueError):
    """A file that cannot be read as a hand-in. `.key` tells the causes apart."""


@dataclass(frozen=True)
class Answer:
    """The latest answer to one exercise, and the way there."""

    source: str = ""
    status: str = NOT_STARTED  # as the pupil's own copy of the tutor judged `source`
    mistake: str = ""  # the kind of mistake in `source`, if it failed
    mistakes: dict[str, int] = field(default_factory=dict)  # every kind met, and how often
    attempts: int = 0  # running the same code again is no new attempt
    hints: int = 0
    solution_seen: bool = False
    passed_source: str = ""  # the latest code that passed, kept through later experiments
    time: str = ""  # of the latest attempt: ISO 8601, in UTC

    @property
    def solved(self) -> bool:
        """Whether it has passed, now or earlier."""
        return self.status == PASSED or bool(self.passed_source)


@dataclass(frozen=True)
class HandIn:
    name: str
    answers: Mapping[str, Answer]  # by the name of the exercise
    lang: str = ""
    time: str = ""  # when the file was made: ISO 8601, in UTC

    def text(self) -> str:
        record = {"format": FORMAT, "version": VERSION, **asdict(self)}
        return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


FIELDS = {name: get_origin(hint) or hint for name, hint in get_type_hints(Answer).items()}


def tidy_name(name: str) -> str:
    """One spelling of a name, however the keyboard composed its letters.

    >>> tidy_name("  A\\u030ase \\t Berg")
    'Åse Berg'
    """
    words = unicodedata.normalize("NFC", name).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:MAX_NAME].strip()


def read(path: AnyPath) -> HandIn:
    """Read a hand-in file. Raises `HandInError`."""
    return parse(read_text(path, MAX_BYTES, HandInError), Path(path).name)


def parse(data: str | bytes, file: str) -> HandIn:
    """Read the contents of a hand-in file, as from an upload or a zip. `file` is for messages."""
    record = record_in(data, file, FORMAT, VERSION)
    name, answers = record.get("name"), record.get("answers")
    if not isinstance(name, str):
        raise HandInError("handin.damaged", file=file, part="name")
    if (
        not isinstance(answers, dict)
        or len(answers) > MAX_ANSWERS
        or not "".join(answers).isprintable()
    ):
        raise HandInError("handin.damaged", file=file, part="answers")
    return HandIn(
        tidy_name(name),
        {exercise: answer_in(each, file, exercise) for exercise, each in answers.items()},
        lang=writable(str(record.get("lang", ""))),
        time=writable(str(record.get("time", ""))),
    )


def record_in(data: str | bytes, file: str, format: str, newest: int) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise HandInError("file.too_large", file=file, limit=MAX_BYTES // 1000)
    text = (data.lstrip("\ufeff") if isinstance(data, str) else decode(data)).strip()
    if not text:
        raise HandInError("handin.empty", file=file)
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as cause:
        ours = re.match(r'\{\s*("format|$)', text)
        raise HandInError("handin.cut_off" if ours else "handin.other", file=file) from cause
    if not isinstance(record, dict):
        raise HandInError("handin.other", file=file)
    if "nbformat" in record:
        raise HandInError("handin.notebook", file=file)
    if record.get("format") != format:
        is_game = record.get("format") == "fangtyven game"
        raise HandInError("handin.game" if is_game else "handin.other", file=file)
    if type(record.get("version")) is not int or record["version"] < 1:
        raise HandInError("handin.damaged", file=file, part="version")
    if record["version"] > newest:
        raise HandInError("handin.newer", file=file)
    return record


def answer_in(record: object, file: str, exercise: str) -> Answer:
    """Fields that a later release may add are left out, and missing ones get their default."""
    damaged = HandInError("handin.damaged", file=file, part=exercise[:MAX_NAME])
    if not isinstance(record, dict):
        raise damaged
    known: dict[str, Any] = {
        name: writable(value) if isinstance(value, str) else value
        for name, value in record.items()
        if name in FIELDS
    }
    if any(type(value) is not FIELDS[name] for name, value in known.items()):
        raise damaged
    answer = Answer(**known)
    counts = [answer.attempts, answer.hints, *answer.mistakes.values()]
    if (
        answer.status not in STATUSES
        or not all(type(count) is int and 0 <= count < 10**9 for count in counts)
        or not all(kind.isprintable() for kind in answer.mistakes)
    ):
        raise damaged
    return answer


def writable(text: str) -> str:
    """JSON can hold half of an emoji, which no file can."""
    return text.encode(errors="replace").decode()
