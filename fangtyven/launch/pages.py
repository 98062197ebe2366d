"""The kit as pupil mode needs to know it before Python has started: its pages, and their words."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from fangtyven.art.emblems import badge, emblem
from fangtyven.launch import kit
from fangtyven.text import pages, words

AREAS = ("page", "site_page")  # the files of words that the page's scripts say
# Notebooks from version 0.1.0 have numbers for ids. This has the checksum of each of their cells.
NUMBERED = Path(__file__).with_name("numbered-cells.json")
TASK = {
    "exercises": re.compile(r"%%exercise (\w+)"),
    "notebooks": re.compile(r'ft\.(?:rule|puzzle)\("([\w.]+)"'),
}
GROUPS = {
    "notebooks/start": "play",
    "notebooks/dice": "chance",
    "notebooks/town": "town",
    "notebooks/lab": "lab",
    "notebooks/teacher": "teacher",
    "exercises/my-page": "my_page",
}
NUMBERED_GROUPS = {"notebooks": "rules", "exercises": "python"}
ONWARD = {"play": "rules", "rules": "chance", "chance": "python", "python": "my_page", "town": "play"}


class Page(NamedTuple):
    name: str  # the same in every language: "exercises/06-reward"
    group: str
    number: int  # of a chapter or a lesson; else 0
    title: str
    paths: dict[str, str]  # in each language
    cells: list[dict[str, Any]]
    tasks: dict[str, str]  # the exercise, rule or puzzle that a cell holds, by the cell's id


def languages() -> list[str]:
    return [lang for lang in words.LANGUAGES if (kit.root() / "notebooks" / lang).is_dir()]


def names() -> list[str]:
    sources = (file for part in NUMBERED_GROUPS for file in (kit.root() / part).glob("source/*.md"))
    return sorted(f"{file.parts[-3]}/{file.stem}" for file in sources)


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


def page(name: str, lang: str) -> Page:
    paths = paths_of(name)
    stored = json.loads((kit.root() / paths[lang]).read_bytes())
    cells = [cell | {"source": "".join(cell["source"])} for cell in stored["cells"]]
    part, _, stem = name.partition("/")
    code = (cell for cell in cells if cell["cell_type"] == "code")
    tasks = {cell["id"]: task[1] for cell in code if (task := TASK[part].search(cell["source"]))}
    number = int(stem[:2]) if stem[0].isdigit() else 0
    group = NUMBERED_GROUPS[part] if number else GROUPS[name]
    return Page(name, group, number, title_of(cells), paths, cells, tasks)


def following(page: Page, others: list[Page]) -> Page | None:
    """The next chapter or lesson, and after the last of them the next thing to try."""
    later = (other for other in others if other.group == page.group and other.number > page.number)
    onward = (other for other in others if other.group == ONWARD.get(page.group))
    return next(later, None) or next(onward, None)


def short_title(page: Page) -> str:
    """Without its number, which a card shows large."""
    return re.sub(rf"^\w+ {page.number}\W+", "", page.title)


@cache
def description(lang: str) -> dict[str, Any]:
    lang = lang if lang in languages() else words.FALLBACK
    found = [page(name, lang) for name in names() if lang in paths_of(name)]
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
            **{group: home.shelf(group, found, short_title, **art) for group in ("rules", "python")},
        },
        "pages": [
            each._asdict()
            | {
                "next": onward.name if (onward := following(each, found)) else "",
                "numbered": numbered.get(each.paths[lang], "").split(),
            }
            for each in found
        ],
    }
