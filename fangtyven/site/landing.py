"""The front page, made from the notebooks that exist: LANG.html for each language, and index.html."""

import re
from pathlib import Path, PurePosixPath

from markupsafe import Markup

from fangtyven import Game
from fangtyven.art import svg
from fangtyven.bots.players import play_out
from fangtyven.site.notebooks import Notebook
from fangtyven.text import pages
from fangtyven.text.words import LANGUAGES, say

PIECES = ("car", "officer1", "officer2", "officer3", "thief1", "thief2", "thief3")


def group_of(notebook: Notebook) -> str:
    path = PurePosixPath(notebook.path)
    if path.parts[0] == "exercises":
        return "lessons"
    if path.stem == "start":
        return "play"
    return "rules" if path.stem[0].isdigit() else "more"


def card(notebook: Notebook) -> dict[str, str]:
    """A link's parts. A title's own number is dropped, since the card shows it large.

    >>> card(Notebook("exercises/en/06-reward.ipynb", "Lesson 6: The reward", ""))
    {'path': 'exercises/en/06-reward.ipynb', 'number': '6', 'title': 'The reward'}
    """
    found = re.search(r"[1-9]\d*", PurePosixPath(notebook.path).stem)
    number = found[0] if found else ""
    title = re.sub(rf"^(\w+ )?{number}\W+", "", notebook.title) if number else notebook.title
    return {"path": notebook.path, "number": number, "title": title}


def town_picture() -> str:
    """The moment in a short game at which the pieces are most spread out."""
    game = play_out(Game("village", thieves=3, seed=4, round_limit=10), "random")
    moments = (step.before for step in game.history)
    return svg.position(max(moments, key=lambda state: len(set(map(state.square_of, PIECES)))))


def page(notebooks: list[Notebook], lang: str, town: str) -> str:
    groups: dict[str, list[dict[str, str]]] = {"play": [], "rules": [], "lessons": [], "more": []}
    for notebook in notebooks:
        if PurePosixPath(notebook.path).parts[1] == lang:
            groups[group_of(notebook)].append(card(notebook))
    for cards in groups.values():
        cards.sort(key=lambda card: float(card["number"] or "inf"))
    others = {other: say("language.name", other) for other in LANGUAGES if other != lang}
    return str(pages.render("site/front", lang, **groups, others=others, town=Markup(town)))


def write(site: Path, notebooks: list[Notebook], default: str) -> None:
    town = town_picture()
    for lang in LANGUAGES:
        for name in {lang, "index" if lang == default else lang}:
            (site / f"{name}.html").write_text(page(notebooks, lang, town), encoding="utf-8")
