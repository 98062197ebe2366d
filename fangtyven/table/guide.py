"""How to play this game, and what each picture on the board means."""

from markupsafe import Markup

from fangtyven.art import buildings, pieces, svg
from fangtyven.art.shapes import Shape, put
from fangtyven.engine.samples import samples
from fangtyven.model.board import EXITS
from fangtyven.model.house_rules import CHANGES
from fangtyven.model.state import State
from fangtyven.rules.escape import FARES
from fangtyven.text import pages, rulebook, words
from fangtyven.ui import house_rules

PICTURES: dict[str, list[Shape]] = {
    "thief": pieces.thief("thief1") + pieces.ALARM,
    "officer": pieces.token("officer1"),
    "car": put(pieces.car((1, 0)), (-0.1, 0), 0.85),
    **{place: buildings.building(place) for place in ("bank", "post office", "hideout", "agency")},
    "exit": [
        shape
        for n, kind in enumerate(EXITS)
        for shape in put(buildings.building(kind), ((n - 1) * 0.3, (n - 1) * 0.3), 0.55)
    ],
    **{place: buildings.building(place) for place in ("telegraph", "station")},
    "stop": put(buildings.flag(), (0.25, 0.3), 1.6),
}


def guide(state: State, lang: str) -> Markup:
    rules = state.rules
    prices = samples(rules, state.board).get("fare") or FARES
    fares = {ticket: house_rules.money(prices[ticket], lang) for ticket in EXITS}

    def say(key: str) -> str:
        changed = {"car": rules.car_steps, "reward": rules.reward}.get(key)
        return words.say(f"guide.{'house_' if changed else ''}{key}", lang, **fares)

    entries = [
        (Markup(svg.icon(PICTURES[name], 44)), say(f"{name}_title"), say(name)) for name in PICTURES
    ]
    aim = " ".join(map(say, ("aim", "reward", "moving")))
    summary = house_rules.summary(state, lang, unfolded=True)
    return Markup(pages.macros("table/parts", lang).guide(entries, aim, summary))


def about_rule(state: State, rule: str, lang: str) -> Markup:
    """What goes above a rule's scene, which asks for a guess first and knows no house rules."""
    changed = [CHANGES[name].rule for name in state.rules.formulas]
    replaced = rule in changed or (rule == "5.2" and "5.1" in changed)  # the agency is robbed too
    title, (_, gist) = rulebook.title(rule, lang), rulebook.parts(rule, lang)[0]
    summary = house_rules.summary(state, lang)
    return Markup(pages.macros("table/parts", lang).rule(rule, title, gist, replaced, summary))
