"""A game's house rules in words: which they are, and what they give."""

from markupsafe import Markup

from fangtyven.engine.samples import samples
from fangtyven.model.house_rules import CHANGES, PUBLISHED
from fangtyven.model.state import State
from fangtyven.text import pages, words


def money(amount: int | None, lang: str) -> str:
    return "?" if amount is None else words.kroner(amount, lang)


def summary(state: State, lang: str, unfolded: bool = False) -> Markup:
    """Beside a board it takes up room only if a function has changed a rule."""
    if state.rules == PUBLISHED or not (state.rules.formulas or unfolded):
        return Markup()
    facts = {"rules": state.rules, "samples": samples(state.rules, state.board), "changes": CHANGES}
    return pages.render("ui/house_rules", lang, unfolded=unfolded, **facts)
