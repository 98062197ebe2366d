"""What comes down a line. Nothing in it is believed until it has been asked for by its kind."""

from collections.abc import Collection
from typing import Any, Protocol, TypeVar

from fangtyven.live import LiveError, limits
from fangtyven.storage.handin import is_count, tidy_name, writable

Kind = TypeVar("Kind")


class Caller(Protocol):
    """One open page: a pupil's, the teacher's or the projector's."""

    lang: str
    address: str
    pupil: int  # 0 for anybody else

    def tell(self, topic: str, state: object) -> None:
        """Send how things stand, unless that is what it was last told."""

    def hang_up(self) -> None:
        """The page calls again by itself, and is then told everything anew."""


class Message:
    def __init__(self, fields: dict[str, Any], caller: Caller) -> None:
        self.fields, self.caller = fields, caller
        self.pupil, self.lang = caller.pupil, caller.lang

    def __contains__(self, field: str) -> bool:
        return self.fields.get(field) is not None

    def wrong(self, field: str) -> LiveError:
        return LiveError("live.bad_message", part=field)

    def get(self, field: str, kind: type[Kind]) -> Kind:
        value = self.fields.get(field)
        if not isinstance(value, kind) or type(value) is not kind:
            raise self.wrong(field)
        return value

    def text(self, field: str, most: int = 200) -> str:
        if len(text := self.get(field, str)) > most:
            raise self.wrong(field)
        return writable(text)

    def number(self, field: str, least: int = 0, most: int = 2**53) -> int:
        if not is_count(number := self.get(field, int)) or not least <= number <= most:
            raise self.wrong(field)
        return number

    def one_of(self, field: str, choices: Collection[str]) -> str:
        if (choice := self.get(field, str)) not in choices:
            raise self.wrong(field)
        return choice

    def name(self, field: str = "name") -> str:
        """A pupil's or a class's."""
        if not (name := tidy_name(self.get(field, str)[:1000])):
            raise LiveError("live.no_name")
        if len(name) > limits.NAME:
            raise LiveError("live.long_name", limit=limits.NAME)
        return name
