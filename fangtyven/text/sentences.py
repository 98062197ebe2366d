"""What the rules report, in words."""

from collections.abc import Mapping

from fangtyven.model.events import Event, Refusal
from fangtyven.text import words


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
        die=getattr(report, "die", 0),
        money=words.kroner(report.amount, lang),
        place=place and words.say(f"place.{place}", lang),
        ticket=words.say(f"ticket.{place}", lang) if place in words.catalog("ticket") else "",
    )
    # A name stays as it was typed, and a square keeps its small letter.
    as_typed = (*(names or {}).values(), report.square)
    return text if text.startswith(tuple(filter(None, as_typed))) else words.capitalised(text)
