"""What the rules report: events that happened and refusals of moves. Both cite their rule."""

from collections.abc import Mapping
from typing import NamedTuple

from fangtyven import words


class Event(NamedTuple):
    """Something that happened. It is data, and becomes a sentence only when shown."""

    rule: str
    kind: str  # its sentence is in locale/event.toml
    who: str = ""
    square: str = ""
    amount: int = 0
    other: str = ""  # a second piece
    detail: str = ""  # a kind of place or of ticket

    def text(self, lang: str | None = None, names: Mapping[str, str] | None = None) -> str:
        return sentence("event", self, lang, names)

    def __str__(self) -> str:
        return self.text()


class Refusal(NamedTuple):
    """Why a move is not allowed. `square` is the one that stopped it, if any did."""

    rule: str
    kind: str  # its sentence is in locale/refusal.toml
    who: str = ""
    square: str = ""
    amount: int = 0
    other: str = ""
    detail: str = ""

    def text(self, lang: str | None = None, names: Mapping[str, str] | None = None) -> str:
        return sentence("refusal", self, lang, names)

    def __str__(self) -> str:
        return self.text()


def sentence(
    area: str, report: Event | Refusal, lang: str | None, names: Mapping[str, str] | None
) -> str:
    lang = words.language(lang)
    place = report.detail.replace(" ", "_")
    text = words.say(
        f"{area}.{report.kind}",
        lang,
        who=report.who and words.name_of(report.who, lang, names),
        other=report.other and words.name_of(report.other, lang, names),
        square=report.square,
        n=report.amount,
        money=words.kroner(report.amount, lang),
        place=place and words.say(f"place.{place}", lang),
        ticket=words.say(f"ticket.{place}", lang) if place in words.catalog("ticket") else "",
    )
    # A name stays as it was typed, and a square keeps its small letter.
    as_typed = (*(names or {}).values(), report.square)
    return text if text.startswith(tuple(filter(None, as_typed))) else words.capitalised(text)


class IllegalMove(words.UserError, ValueError):
    """Raised by `Game.play` for a move that the rules refuse."""

    def __init__(self, refusal: Refusal) -> None:
        Exception.__init__(self, refusal)
        self.refusal = refusal
        self.rule = refusal.rule

    def text(self, lang: str | None = None) -> str:
        return words.say("game.cited", lang, text=self.refusal.text(lang), rule=self.rule)
