"""The first screen: big cards, each of which starts a game with one tap."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from fangtyven.art import pieces, svg
from fangtyven.engine.game import Game
from fangtyven.match import lineup, shelf
from fangtyven.match.lineup import Person
from fangtyven.storage.saving import SaveError
from fangtyven.ui.panel import Panel, box, html, look, set_visible

ON_CARD = {"thief": ["thief1"], "police": ["police"], "together": ["thief1", "police", "thief2"]}


def latest_game() -> tuple[Path, Game] | None:
    for file in shelf.saved_games()[:1]:
        with suppress(SaveError):  # opening it from the list will say what is wrong
            return file, Game.load(file)
    return None


class Me(widgets.Box):  # type: ignore[misc]
    """One child's figure and name."""

    def __init__(self, panel: Panel, person: Person, key: str) -> None:
        label = panel.say(f"start.{key}")
        self.name = widgets.Text(person.name, description=label, placeholder=label)
        super().__init__((self.name,), **look("ft-me"))

    @property
    def person(self) -> Person:
        return Person(self.name.value)


class Start(Panel):
    """`begin` gets a side and the people. `go_on` opens the game that was left unfinished."""

    def __init__(
        self,
        lang: str,
        people: Sequence[Person],
        begin: Callable[[str, list[Person]], object],
        more: Callable[[], object],
        go_on: Callable[[], object] | None,
    ) -> None:
        super().__init__(lang, "ft-begin")
        self.rows = box("ft-people")
        self.one_more = self.button(self.say("start.one_more"), self.add, "ft-one-more")
        for person in [*people[:1], *filter(any, people[1:])] or [Person()]:
            self.add(person)
        cards = [
            self.card(side, tokens, partial(lambda side: begin(side, self.people), side))
            for side, tokens in ON_CARD.items()
        ]
        if go_on:
            cards.append(self.card("go_on", ["car"], go_on))
        others = self.button(self.say("start.more"), more, "ft-more")
        self.show(
            self.rows, box("ft-cards", *cards), box("ft-row ft-other-ways", self.one_more, others)
        )

    @property
    def people(self) -> list[Person]:
        return [row.person for row in self.rows.children]

    def add(self, person: Person | None = None) -> None:
        key = "friend" if self.rows.children else "name"
        self.rows.children += (Me(self, person or Person(), key),)
        set_visible(self.one_more, len(self.rows.children) < len(lineup.PLACES["together"]))

    def card(self, kind: str, tokens: list[str], action: Callable[[], object]) -> Any:
        """The button covers the whole card."""
        picture = Markup("".join(svg.icon(pieces.token(token), 120) for token in tokens))
        name = f"ft-card-{kind.replace('_', '-')}"
        button = self.button(self.say(f"start.{kind}"), action, f"{name} ft-decides")
        return box("ft-card", html(picture), button)
