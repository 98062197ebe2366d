"""The kit as pupil mode needs to know it before Python has started: its pages, and their words."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from fangtyven.art.emblems import badge, emblem
from fangtyven.launch import kit
from fangtyven.text import pages, register, words

# The files of words that the page's scripts say.
AREAS = ("page", "site_page", "class_page", "class_together", "wall_page", "summons_page")
# Notebooks from version 0.1.0 have numbers for ids. This has the checksum of each of their cells.
NUMBERED = Path(__file__).with_name("numbered-cells.json")
TASK = {
    "exercises": re.compile(r"%%exercise (\w+)"),
    "notebooks": re.compile(r'ft\.(?:rule|puzzle)\("([\w.]+)"'),
}
TASK_TAG = "task:"


class Page(NamedTuple):
    name: str  # the same in every language: "exercises/06-reward"
    group: str
    number: int  # on its shelf; else 0
    title: str
    paths: dict[str, str]  # in each language
    cells: list[dict[str, Any]]
    tasks: dict[str, str]  # the name of what a cell gives the pupil to do, by the cell's id


def languages() -> list[str]:
    return [lang for lang in words.LANGUAGES if (kit.root() / "notebooks" / lang).is_dir()]


def title_of(cells: list[dict[str, Any]]) -> str:
    """
    >>> title_of([{"cell_type": "markdown", "source": "Hej!\\n# The `if` of **it**"}])
    'The if of it'
    """
    text = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    heading = re.search(r"^# +(.+)$", text, re.MULTILINE)
    return re.sub(r"[`*]", "", heading[1]).strip() if heading else "Fang tyven"


def paths_of(name: str) -> dict[str, str]:
    """A new language may not have every notebook yet."""
    paths = {lang: words.notebook(name, lang) for lang in languages()}
    return {lang: path for lang, path in paths.items() if (kit.root() / path).exists()}


def task_of(cell: dict[str, Any], part: str) -> str:
    """An exercise, a rule or a puzzle is known by its code, and any other task by its tag."""
    tagged = (
        tag.removeprefix(TASK_TAG)
        for tag in cell["metadata"].get("tags", ())
        if tag.startswith(TASK_TAG)
    )
    found = TASK[part].search(cell["source"])
    return next(tagged, found[1] if found else "")


def page(entry: register.Entry, lang: str) -> Page:
    paths = paths_of(entry.name)
    stored = json.loads((kit.root() / paths[lang]).read_bytes())
    cells = [cell | {"source": "".join(cell["source"])} for cell in stored["cells"]]
    part = entry.name.partition("/")[0]
    code = (cell for cell in cells if cell["cell_type"] == "code")
    tasks = {cell["id"]: task for cell in code if (task := task_of(cell, part))}
    return Page(*entry, title_of(cells), paths, cells, tasks)


def short_title(page: Page) -> str:
    """Without its number, which a card shows large."""
    return re.sub(rf"^[^:]+ {page.number}: ", "", page.title)


@cache
def description(lang: str) -> dict[str, Any]:
    lang = lang if lang in languages() else words.FALLBACK
    found = [page(entry, lang) for entry in register.PAGES if lang in paths_of(entry.name)]
    shelves = dict.fromkeys(each.group for each in found if each.number)
    numbered = json.loads(NUMBERED.read_bytes())
    home = pages.macros("launch/home", lang)
    art = {"emblem": lambda name: Markup(emblem(name)), "badge": lambda number: Markup(badge(number))}
    return {
        "lang": lang,
        "languages": {each: words.say("language.name", each) for each in languages()},
        "words": {key: text for area in AREAS for key, text in words.catalog(area, lang).items()},
        "aids": {area: words.catalog(area, lang) for area in ("speech", "keys")},
        "lists": {
            "": home.front(found, **art),
            **{group: home.shelf(group, found, short_title, **art) for group in shelves},
        },
        "pages": [
            each._asdict()
            | {
                "next": onward.name
                if (onward := register.following(register.entry(each.name)))
                else "",
                "numbered": numbered.get(each.paths[lang], "").split(),
            }
            for each in found
        ],
    }
