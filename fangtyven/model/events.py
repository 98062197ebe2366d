"""What the rules report: events that happened and refusals of moves. Both cite their rule."""

from collections.abc import Mapping
from typing import NamedTuple

from fangtyven.model.errors import UserError


class Event(NamedTuple):
    """Something that happened. It is data, and becomes a sentence only when shown."""

    rule: str
    kind: str  # its sentence is in text/*/event.toml
    who: str = ""
    square: str = ""
    amount: int = 0
    other: str = ""  # a second piece
    detail: str = ""  # a kind of place or of ticket
    die: int = 0  # the roll that gave `amount`, where a house rule can make the two differ

    def text(self, lang: str | None = None, names: Mapping[str, str] | None = None) -> str:
        from fangtyven.text.sentences import sentence

        return sentence("event", self, lang, names)

    def __str__(self) -> str:
        return self.text()


class Refusal(NamedTuple):
    """Why a move is not allowed. `square` is the one that stopped it, if any did."""

    rule: str
    kind: str  # its sentence is in text/*/refusal.toml
    who: str = ""
    square: str = ""
    amount: int = 0
    other: str = ""
    detail: str = ""

    def text(self, lang: str | None = None, names: Mapping[str, str] | None = None) -> str:
        from fangtyven.text.sentences import sentence

        return sentence("refusal", self, lang, names)

    def __str__(self) -> str:
        return self.text()


class IllegalMove(UserError, ValueError):
    """Raised by `Game.play` for a move that the rules refuse."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__("game.cited", text=refusal, rule=refusal.rule)
        self.args = (refusal,)
        self.refusal = refusal
        self.rule = refusal.rule
