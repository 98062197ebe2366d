"""The one list of the kit's pages. A page is named by its source, as `words.notebook` takes it."""

from typing import NamedTuple

from fangtyven.text import rulebook, words

HOME = ""
# A group is a picture on the home page. With several pages, it leads to a numbered shelf.
GROUPS = {
    "play": ["notebooks/start"],
    "rules": [
        "notebooks/01-setting-up",
        "notebooks/02-walking",
        "notebooks/03-the-police-move",
        "notebooks/04-the-thieves-move",
        "notebooks/05-robbery-and-hideouts",
        "notebooks/06-arrest-and-reward",
        "notebooks/07-jail",
        "notebooks/08-trams",
        "notebooks/09-the-escape",
        "notebooks/10-the-end",
    ],
    "chance": [
        "notebooks/chance-bank",
        "notebooks/dice",
        "notebooks/chance-safe",
        "notebooks/chance-fair",
    ],
    "python": [
        "exercises/01-play",
        "exercises/02-town",
        "exercises/03-police-car",
        "exercises/04-robbery",
        "exercises/05-caught",
        "exercises/06-reward",
        "exercises/07-route",
        "exercises/08-jail",
        "exercises/09-trams",
        "exercises/10-search",
        "exercises/11-bot",
        "exercises/12-fair",
    ],
    "missions": ["exercises/missions-1", "exercises/missions-2", "exercises/missions-3"],
    "invent": ["notebooks/invent", "exercises/invent-code"],
    "my_page": ["exercises/my-page"],
    "town": ["notebooks/town"],
    "ladder": ["exercises/ladder"],
    "lab": ["notebooks/lab"],
    "teacher": ["notebooks/teacher"],
}
# Where Next leads after a group's last page.
ONWARD = {
    "play": "rules",
    "rules": "chance",
    "chance": "python",
    "python": "my_page",
    "missions": "invent",
    "invent": "my_page",
    "town": "play",
    "ladder": "my_page",
}


class Entry(NamedTuple):
    name: str
    group: str
    number: int  # on its shelf; 0 for a page that is alone in its group

    @property
    def stem(self) -> str:
        return self.name.partition("/")[2]

    @property
    def is_for_children(self) -> bool:
        """Of about ten to twelve, who get little to read."""
        is_early = self.group == "python" and self.number <= 4
        return is_early or self.group in ("chance", "missions", "invent")

    def title(self, lang: str) -> str:
        if self.group == "rules":
            return rulebook.chapter_title(self.number, lang)
        key = f"progress.lesson_{self.number}" if self.group == "python" else f"link.{self.stem}"
        return words.say(key, lang)

    def label(self, lang: str) -> str:
        """
        >>> entry("exercises/06-reward").label("en"), entry("notebooks/dice").label("en")
        ('Lesson 6', 'Chance 2')
        """
        return words.say(f"link.nth_{self.group}", lang, n=self.number) if self.number else ""

    def heading(self, lang: str) -> str:
        return ": ".join(filter(None, (self.label(lang), self.title(lang))))


PAGES = [
    Entry(name, group, number if len(names) > 1 else 0)
    for group, names in GROUPS.items()
    for number, name in enumerate(names, 1)
]


def entry(name: str) -> Entry:
    return next(page for page in PAGES if page.name == name)


def following(page: Entry) -> Entry | None:
    """The next on the shelf, and after the last of them the next thing to try."""
    later = (other for other in PAGES if other.group == page.group and other.number > page.number)
    onward = (other for other in PAGES if other.group == ONWARD.get(page.group))
    if page.group == "invent":  # one project in two forms, and each ends with handing in
        return next(onward)
    return next(later, None) or next(onward, None)


def headings(lang: str) -> dict[str, str]:
    """What a teacher knows each page by, and the home page."""
    return {HOME: words.say("link.home", lang)} | {page.name: page.heading(lang) for page in PAGES}
