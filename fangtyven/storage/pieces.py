"""A pupil's work in pieces that travel alone, between a device and the class's server.

Two copies of a piece merge into one, and merging a copy again changes nothing. So a piece may be sent
any number of times, in any order.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any, TypeVar

from fangtyven.storage import handin, outcomes
from fangtyven.storage.answers import Answer
from fangtyven.storage.pupils import SAFE_NAME, Scenes

ANSWER, FEEDBACK, GAME, TOWN = "answer/", "feedback/", "game/", "town/"  # and then a name
SCENES, CARD = "scenes", "card"
NAME = re.compile(f"({ANSWER}|{FEEDBACK}){SAFE_NAME}|({GAME}|{TOWN})[0-9a-f]{{16}}|{SCENES}|{CARD}")
LARGEST = 250_000  # bytes; with its envelope, it is still a message that the server takes

Record = dict[str, Any]


@dataclass(frozen=True, order=True)
class Feedback:
    """What the tutor said to an attempt."""

    order: int = 0  # the attempt's
    source: str = ""  # the digest of its code
    text: str = ""


@dataclass(frozen=True)
class Saved:
    """A game's or a town's file. It cannot be merged, so it counts the saves of each who wrote it."""

    name: str = ""
    text: str = ""
    saves: dict[str, int] = field(default_factory=dict)

    def follows(self, other: "Saved") -> bool:
        """If neither follows the other, the game has been played on in two places."""
        return self.saves != other.saves and all(
            self.saves.get(writer, 0) >= count for writer, count in other.saves.items()
        )


Plain = TypeVar("Plain", Feedback, Saved)
FIELDS = {kind: handin.kinds_in(kind) for kind in (Feedback, Saved)}


def text_of(record: Record) -> str:
    return json.dumps(record, ensure_ascii=False, sort_keys=True, separators=(",", ":"))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def digest_of_all(digests: Mapping[str, str]) -> str:
    return digest(text_of(dict(digests)))


def is_saved(piece: str) -> bool:
    return piece.startswith((GAME, TOWN))


def answer_in(piece: str, record: Record) -> Answer:
    return handin.answer_in(record, piece, piece.removeprefix(ANSWER))


def scenes_in(record: Record) -> Scenes:
    return Scenes.read(record, SCENES)


def of_scenes(scenes: Scenes) -> Record:
    found = {name: asdict(each) for name, each in scenes.outcomes.items()}
    return {"scenes": found, "moved_scenes": sorted(scenes.moved)}


def card_in(*records: Record) -> dict[str, list[str]]:
    """The `ids` and `names` that the pupil's own hand-in files may have."""
    found = {
        part: {name for record in records for name in handin.names_in(record, part, CARD)}
        for part in ("ids", "names")
    }
    return {part: sorted(names)[: handin.MAX_NAMES - 1] for part, names in found.items()}


def plain_in(kind: type[Plain], record: Record) -> Plain:
    with suppress(ValueError):
        fields = handin.fields_in(record, FIELDS[kind])
        saves = fields.get("saves", {})
        if all(map(handin.is_count, saves.values())) and all(map(str.isalnum, saves)):
            return kind(**fields)
    raise handin.HAND_IN.damaged(kind.__name__, kind.__name__.lower())


def merged(piece: str, ours: Record, theirs: Record) -> Record:
    """A piece that is not there is `{}`, and a tie is ours. Raises `HandInError` if one is damaged."""
    if not NAME.fullmatch(piece):
        raise handin.HAND_IN.damaged(piece[: handin.MAX_NAME], "name")
    if piece.startswith(ANSWER):
        return asdict(answer_in(piece, ours).merged(answer_in(piece, theirs)))
    if piece.startswith(FEEDBACK):
        return asdict(max(plain_in(Feedback, ours), plain_in(Feedback, theirs)))
    if is_saved(piece):
        kept, sent = plain_in(Saved, ours), plain_in(Saved, theirs)
        return asdict(sent if sent.follows(kept) else kept)
    if piece == SCENES:
        one, other = scenes_in(ours), scenes_in(theirs)
        moved = tuple({*one.moved, *other.moved})
        return of_scenes(Scenes(outcomes.merged(one.outcomes, other.outcomes, moved), moved))
    return card_in(ours, theirs)
