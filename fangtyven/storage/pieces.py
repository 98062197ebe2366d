"""A pupil's work in pieces that travel alone, between a device and the class's server.

Two copies of a piece merge into one, and merging a copy again changes nothing. So a piece may be sent
any number of times, in any order.
"""

import hashlib
import json
import re
from dataclasses import asdict
from typing import Any

from fangtyven.storage import handin, outcomes
from fangtyven.storage.answers import Answer
from fangtyven.storage.pupils import SAFE_NAME, Scenes

ANSWER, SCENES = "answer/", "scenes"

Record = dict[str, Any]


def text_of(record: Record) -> str:
    return json.dumps(record, ensure_ascii=False, sort_keys=True, separators=(",", ":"))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def answer_in(piece: str, record: Record) -> Answer:
    return handin.answer_in(record, piece, piece.removeprefix(ANSWER))


def scenes_in(record: Record) -> Scenes:
    moved = handin.names_in(record, "moved_scenes", SCENES, handin.MAX_ANSWERS)
    return Scenes(handin.scenes_in(record, SCENES), moved)


def merged(piece: str, ours: Record, theirs: Record) -> Record:
    """A piece that is not there is `{}`. Raises `HandInError` if one cannot be read."""
    if re.fullmatch(ANSWER + SAFE_NAME, piece):
        return asdict(answer_in(piece, ours).merged(answer_in(piece, theirs)))
    if piece == SCENES:
        one, other = scenes_in(ours), scenes_in(theirs)
        moved = sorted({*one.moved, *other.moved})
        both = outcomes.merged(one.outcomes, other.outcomes, moved)
        return {"scenes": {name: asdict(each) for name, each in both.items()}, "moved_scenes": moved}
    raise handin.HAND_IN.damaged(piece[: handin.MAX_NAME], "name")
