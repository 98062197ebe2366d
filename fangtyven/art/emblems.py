"""The home page's pictures, and a medal for each chapter of the rules. None holds words or ids."""

from fangtyven.text.pages import render

EMBLEMS = (
    "play",
    "rules",
    "chance",
    "missions",
    "python",
    "invent",
    "my_page",
    "town",
    "ladder",
    "lab",
)
CHAPTERS = range(1, 11)


def emblem(name: str) -> str:
    """A picture of 4 by 3, with its own background, as wide as what holds it."""
    if name not in EMBLEMS:
        raise ValueError(f"there is no emblem {name!r}: choose from {', '.join(EMBLEMS)}")
    return render("art/emblem.svg", "en", name=name)


def badge(chapter: int) -> str:
    """A square picture of a round medal, as wide as what holds it."""
    if chapter not in CHAPTERS:
        raise ValueError(f"the rules have no chapter {chapter!r}")
    return render("art/badge.svg", "en", chapter=chapter)
