"""The first screen: big cards, each of which starts a game with one tap."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from fangtyven.art import figures, pieces, svg
from fangtyven.engine.game import Game
from fangtyven.match import lineup, shelf
from fangtyven.match.lineup import PLACES, Person
from fangtyven.storage.saving import SaveError
from fangtyven.ui.panel import Panel, box, html, look, refill, set_visible

Begin = Callable[[str, list[Person]], object]  # is given a side, and who is to play


def latest_game() -> tuple[Path, Game] | None:
    for file in shelf.saved_games()[:1]:
        with suppress(SaveError):  # opening it from the list will say what is wrong
            return file, Game.load(file)
    return None


def pictures(*worn: tuple[str, str]) -> Markup:
    """Of some pieces, each with its figure."""
    return Markup("".join(svg.icon(pieces.token(piece, figure), 48) for piece, figure in worn))


def card(panel: Panel, kind: str, picture: Any, action: Callable[[], object]) -> Any:
    """The button covers the whole card."""
    classes = f"ft-card-{kind.replace('_', '-')} ft-decides" + " ft-first" * (kind == "thief")
    return box("ft-card", picture, panel.button(panel.say(f"start.{kind}"), action, classes))


class Me(widgets.Box):  # type: ignore[misc]
    """One child's name, and their figure for each seat that they may get."""

    def __init__(self, panel: Panel, person: Person, key: str, seats: Sequence[str]) -> None:
        label = panel.say(f"start.{key}")
        self.name = widgets.Text(person.name, description=label, placeholder=label)
        self.figures: dict[str, Any] = {}
        rows = []
        for seat in seats:
            names = list(figures.choices(seat))
            usual = names[0 if seat == "police" else int(seat[-1]) - 1]
            options = [(panel.say(f"figure.{name}"), name) for name in names]
            worn = person.figure if person.figure in names else usual
            self.figures[seat] = widgets.RadioButtons(options=options, value=worn)
            # The radio buttons lie unseen over the pictures.
            shown = html(pictures(*((seat, name) for name in names)))
            rows.append(box("ft-figures", shown, self.figures[seat]))
        super().__init__((self.name, *rows), **look("ft-me"))

    def person(self, seat: str) -> Person:
        return Person(self.name.value, self.figures[seat].value)


class Start(Panel):
    """`go_on` opens the game that was left unfinished."""

    def __init__(
        self,
        lang: str,
        people: Sequence[Person],
        play: Begin,
        learn: Begin,
        more: Callable[[], object],
        go_on: Callable[[], object] | None,
    ) -> None:
        super().__init__(lang, "ft-begin")
        self.pictures = {side: html() for side in PLACES}
        self.rows = box("ft-people")
        self.one_more = self.button(self.say("start.one_more"), self.add, "ft-one-more")
        for person in [*people[:1], *(friend for friend in people[1:] if friend.name)] or [Person()]:
            self.add(person)
        cards = [
            card(self, side, self.pictures[side], partial(self.begin, play, side)) for side in PLACES
        ]
        small = [
            card(
                self,
                f"learn_{side}",
                html(pictures((PLACES[side][0], ""))),
                partial(self.begin, learn, side),
            )
            for side in ("thief", "police")
        ]
        if go_on:
            small.insert(0, card(self, "go_on", html(pictures(("car", ""))), go_on))
        others = self.one_more, self.button(self.say("start.more"), more, "ft-more")
        self.cards = box("ft-cards", *cards)
        self.show(
            self.rows,
            self.cards,
            box("ft-cards ft-small-cards", *small),
            box("ft-row ft-other-ways", *others),
        )

    def offer_class(self, enter: Callable[[], object] | None) -> None:
        """One more card, for a pupil who is in a class."""
        usual = self.cards.children[: len(PLACES)]
        if not enter:
            refill(self.cards, *usual)
        elif usual == self.cards.children:
            picture = html(pictures(("thief2", ""), ("police", ""), ("thief3", "")))
            refill(self.cards, *usual, card(self, "with_class", picture, enter))

    def people(self, side: str) -> list[Person]:
        return [row.person(seat) for row, seat in zip(self.rows.children, PLACES[side], strict=False)]

    def begin(self, how: Begin, side: str) -> None:
        how(side, self.people(side))

    def add(self, person: Person | None = None) -> None:
        """The first child may take either side. Friends play together with them, each in their seat."""
        count = len(self.rows.children)
        if count < len(PLACES["together"]):
            seats = [PLACES["together"][count]] if count else ["thief1", "police"]
            row = Me(self, person or Person(), "friend" if count else "name", seats)
            for choice in row.figures.values():
                choice.observe(self.guarded(lambda _: self.dress()), "value")
            self.rows.children += (row,)
            set_visible(self.one_more, count + 1 < len(PLACES["together"]))
            self.dress()

    def dress(self) -> None:
        """The cards show the figures that have been picked."""
        for side, picture in self.pictures.items():
            seated = lineup.seating(side, self.people(side))
            picture.value = pictures(*((seat, person.figure) for seat, person in seated.items()))
