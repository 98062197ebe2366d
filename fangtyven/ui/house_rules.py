"""A game's house rules in words: which they are, and what they give."""

from markupsafe import Markup

from fangtyven.engine.samples import samples
from fangtyven.model.house_rules import CHANGES
from fangtyven.model.state import State
from fangtyven.text import pages, words


def money(amount: int | None, lang: str) -> str:
    return "?" if amount is None else words.kroner(amount, lang)


def lines(state: State, lang: str) -> dict[str, str]:
    """For each rule that a function has changed, its answers in a line."""

    def pair(name: str, given: int | str, answer: int | None) -> str:
        if name in ("car_steps", "sentence"):
            return f"{given}\xa0→\xa0{'?' if answer is None else answer}"
        asked = words.say(f"ticket.{given}", lang) if isinstance(given, str) else money(given, lang)
        return f"{asked}\xa0→\xa0{money(answer, lang)}"

    return {
        name: " · ".join(pair(name, *each) for each in answers.items())
        for name, answers in samples(state.rules, state.board).items()
    }


def summary(state: State, lang: str, unfolded: bool = False) -> Markup:
    """Empty if no rule has been changed by a function."""
    if not state.rules.formulas:
        return Markup()
    facts = {"lines": lines(state, lang), "changes": CHANGES, "unfolded": unfolded}
    return pages.render("ui/house_rules", lang, **facts)
