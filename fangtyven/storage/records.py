"""Versioned JSON: saved games, hand-ins and progress are all read and written here."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from fangtyven.model.errors import UserError
from fangtyven.text.words import catalog

OURS = re.compile(r'\{\s*("format|$)')  # how one of our files begins


class Format(NamedTuple):
    name: str
    newest: int
    error: type[UserError]
    area: str  # of its sentences
    foreign: str = "foreign"  # the sentence for a file of another kind
    bad_field: str = "bad_field"

    def text(self, fields: Mapping[str, object], version: int | None = None) -> str:
        record = {"format": self.name, "version": version or self.newest, **fields}
        return json.dumps(record, ensure_ascii=False, indent=1) + "\n"

    def record(self, text: str, file: str) -> dict[str, Any]:
        """The fields of a file with this format. `file` is for messages."""
        if not (text := text.strip()):
            raise self.refusal(file, "empty", "cut_off")
        try:
            record = json.loads(text)
        except (ValueError, RecursionError) as cause:
            ours = OURS.match(text) or self.name in text
            raise self.refusal(file, "cut_off" if ours else self.foreign) from cause
        if not isinstance(record, dict):
            raise self.refusal(file, self.foreign)
        if record.get("format") != self.name:
            is_game = record.get("format") == "fangtyven game"
            other = "notebook" if "nbformat" in record else "game" if is_game else self.foreign
            raise self.refusal(file, other, self.foreign)
        if type(version := record.get("version")) is not int or version < 1:
            raise self.damaged(file, "version")
        if version > self.newest:
            raise self.error(f"{self.area}.newer", file=file, version=version, known=self.newest)
        return record

    def refusal(self, file: str, *causes: str) -> UserError:
        """The first of these causes that the format has a sentence for."""
        cause = next(cause for cause in causes if cause in catalog(self.area))
        return self.error(f"{self.area}.{cause}", file=file)

    def damaged(self, file: str, part: str) -> UserError:
        return self.error(f"{self.area}.{self.bad_field}", file=file, part=part)
