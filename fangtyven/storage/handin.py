"""The hand-in file: a pupil's name and answers as versioned JSON. Reading one runs no code."""

import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, get_origin, get_type_hints

from fangtyven.model.errors import UserError
from fangtyven.storage import outcomes
from fangtyven.storage.answers import MOST_MOVED, STATUSES, Answer, Step
from fangtyven.storage.files import AnyPath, decode, plain_lines, read_text
from fangtyven.storage.outcomes import Outcome, Outcomes
from fangtyven.storage.records import Format

FORMAT = "fangtyven hand-in"
VERSION = 3
MAX_BYTES = 2_000_000
MAX_NAME, MAX_ANSWERS = 60, 1000
MAX_NAMES = 100  # ids, or former names, of one pupil
MAX_STEPS = 200  # that are read for one answer
SINCE_VERSION_3 = ("scenes", "moved_scenes")


class HandInError(UserError, ValueError):
    """A file that cannot be read as a hand-in. `.key` tells the causes apart."""


HAND_IN = Format(FORMAT, VERSION, HandInError, "handin", foreign="other", bad_field="damaged")


@dataclass(frozen=True)
class HandIn:
    name: str
    answers: Mapping[str, Answer]  # by the name of the exercise
    lang: str = ""
    time: str = ""  # when the file was made: ISO 8601, in UTC
    ids: tuple[str, ...] = ()  # lasting; more than one if the pupil began on several computers
    former_names: tuple[str, ...] = ()
    unreadable: tuple[str, ...] = ()  # exercises whose saved answer was damaged
    scenes: Outcomes = field(default_factory=dict)  # guesses and puzzles, which are no exercises
    moved_scenes: tuple[str, ...] = ()  # ids of those that were another pupil's

    def text(self) -> str:
        """A file that would be too large leaves out the older steps."""
        if len((text := written(HAND_IN, asdict(self))).encode()) <= MAX_BYTES:
            return text
        answers = {exercise: answer.shortened() for exercise, answer in self.answers.items()}
        return written(HAND_IN, asdict(replace(self, answers=answers)))


def written(kind: Format, fields: Mapping[str, object]) -> str:
    """Version 3 adds only scenes. A file with none stays version 2, which earlier releases read."""
    if any(map(fields.get, SINCE_VERSION_3)):
        return kind.text(fields)
    return kind.text({name: value for name, value in fields.items() if name not in SINCE_VERSION_3}, 2)


def kinds_in(record: type) -> dict[str, type]:
    """The type that each field has in JSON."""
    kinds = {name: get_origin(hint) or hint for name, hint in get_type_hints(record).items()}
    return {name: list if kind is tuple else kind for name, kind in kinds.items()}


FIELDS, STEP_FIELDS, OUTCOME_FIELDS = kinds_in(Answer), kinds_in(Step), kinds_in(Outcome)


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
    if len(data) > MAX_BYTES:
        raise HandInError("file.too_large", file=file, limit=MAX_BYTES // 1000)
    record = HAND_IN.record(plain_lines(data) if isinstance(data, str) else decode(data), file)
    name, answers = record.get("name"), record.get("answers")
    if not isinstance(name, str):
        raise HAND_IN.damaged(file, "name")
    if (
        not isinstance(answers, dict)
        or len(answers) > MAX_ANSWERS
        or not "".join(answers).isprintable()
    ):
        raise HAND_IN.damaged(file, "answers")
    return HandIn(
        tidy_name(name),
        {exercise: answer_in(each, file, exercise) for exercise, each in answers.items()},
        lang=writable(str(record.get("lang", ""))),
        time=in_utc(str(record.get("time", ""))),
        ids=names_in(record, "ids", file),
        former_names=names_in(record, "former_names", file),
        unreadable=names_in(record, "unreadable", file),
        scenes=scenes_in(record, file),
        moved_scenes=names_in(record, "moved_scenes", file, MAX_ANSWERS),
    )


def scenes_in(record: Mapping[str, object], file: str) -> dict[str, Outcome]:
    scenes = record.get("scenes", {})
    if isinstance(scenes, dict) and all(map(outcomes.NAME.fullmatch, scenes)):
        with suppress(ValueError):
            return {
                name: Outcome(**{"time": "", "id": name, **fields_in(each, OUTCOME_FIELDS)})
                for name, each in scenes.items()
            }
    raise HAND_IN.damaged(file, "scenes")


def names_in(
    record: Mapping[str, object], part: str, file: str, most: int = MAX_NAMES
) -> tuple[str, ...]:
    names = record.get(part, [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise HAND_IN.damaged(file, part)
    return tuple(filter(None, map(tidy_name, names[-most:])))


def answer_in(record: object, file: str, exercise: str) -> Answer:
    try:
        known = fields_in(record, FIELDS)
        steps = [fields_in(step, STEP_FIELDS) for step in known.get("history", [])[-MAX_STEPS:]]
        known["history"] = tuple(Step(**{"time": "", **step, "id": step["id"]}) for step in steps)
        known["moved"] = names_in({"moved": known.get("moved", [])[-MOST_MOVED:]}, "moved", file)
        answer = Answer(**known)
        counts = answer.mistakes.values()
        if not all(map(is_count, counts)) or not "".join(answer.mistakes).isprintable():
            raise ValueError
    except (ValueError, KeyError):
        raise HAND_IN.damaged(file, exercise[:MAX_NAME]) from None
    return answer


def fields_in(record: object, kinds: Mapping[str, type]) -> dict[str, Any]:
    """Fields that a later release may add are left out, and missing ones get their default."""
    if not isinstance(record, dict):
        raise ValueError
    known = {name: record[name] for name in kinds if name in record}
    for name, value in known.items():
        if type(value) is not kinds[name] or (type(value) is int and not is_count(value)):
            raise ValueError
        if type(value) is str:
            known[name] = in_utc(value) if name == "time" else writable(value)
    if known.get("status", STATUSES[0]) not in STATUSES or not known.get("mistake", "").isprintable():
        raise ValueError
    return known


def in_utc(time: str) -> str:
    """Times are compared as text, so one that another program has rewritten gets our spelling.

    >>> in_utc("2026-01-05 10:00:00+0100"), in_utc("Monday")
    ('2026-01-05T09:00:00+00:00', 'Monday')
    """
    with suppress(ValueError, OverflowError):
        if (moment := datetime.fromisoformat(time)).tzinfo:
            return moment.astimezone(UTC).isoformat()
    return writable(time)


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**53


def writable(text: str) -> str:
    """JSON can hold half of an emoji, which no file can."""
    return text.encode(errors="replace").decode()
