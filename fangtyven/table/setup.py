"""Behind "more": open any saved game, or choose a town, a length and the players."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from fangtyven.art import svg
from fangtyven.bots import LEVELS
from fangtyven.engine.game import Game
from fangtyven.match import lineup, shelf
from fangtyven.match.lineup import Person
from fangtyven.match.seats import PERSON, Seats
from fangtyven.model.board import Board
from fangtyven.model.state import SEATS
from fangtyven.storage import fairness
from fangtyven.storage.boardfile import TOWNS, towns_folder
from fangtyven.storage.saving import SaveError
from fangtyven.table.texts import icon, role_of
from fangtyven.text import words
from fangtyven.ui.panel import Panel, box, html, set_class, set_visible

FAIR = "fair"  # in place of a town: the one that is recommended for the group and the length
Town = str | Path | Board


def own_towns() -> list[Path]:
    """Board files that were saved from the town editor, or put beside the notebook."""
    files = [*towns_folder().glob("*.toml"), *Path.cwd().glob("*.toml")]
    return sorted(file for file in files if file.name != "pyproject.toml")


def town_choices(lang: str) -> list[tuple[str, str | Path]]:
    shipped = [(words.say(f"setup.{name}", lang, name=Board.load(name).name), name) for name in TOWNS]
    return [*shipped, *((file.name, file) for file in own_towns())]


class Seat(widgets.Box):  # type: ignore[misc]
    def __init__(self, player: str, seats: Seats, lang: str, like: Game) -> None:
        self.player, self.person = player, lineup.person_in(like, player)
        role = role_of(player, lang)
        self.name = widgets.Text(
            self.person.name, description=role, placeholder=words.say("setup.name", lang)
        )
        kinds = [(words.say(f"setup.{level or 'person'}", lang), level) for level in (PERSON, *LEVELS)]
        usual = seats.bot_of(like, player) if player in like.state.players else lineup.OPPONENT
        self.kind = widgets.Dropdown(
            description=words.say("setup.played_by", lang, who=role),
            options=kinds + [(name, name) for name in seats.own],
            value=seats.wish_for(player) or usual,
        )
        children = html(icon(player, self.person.figure)), self.name, self.kind
        super().__init__(children, _dom_classes=("ft-row", "ft-seat"))


class Setup(Panel):
    """The form begins like the `last` game, or else like a thief's quick one."""

    def __init__(
        self,
        lang: str,
        seats: Seats,
        begin: Callable[[Game, Path | None, str], object],
        town: Board | None,
        people: Sequence[Person],
        last: Game | None,
    ) -> None:
        super().__init__(lang)
        self.begin = begin
        like = last or lineup.quick_game("together" if people[1:] else "thief", people, town)
        towns: list[tuple[str, Town]] = [(town.name, town)] if town else []
        towns += [(self.say("setup.recommended"), FAIR), *town_choices(self.lang)]
        self.thieves, short = len(like.state.thieves), like.rules.round_limit is not None
        as_shipped = (name for name in TOWNS if Board.load(name) == like.board)
        given = like.board in (town, lineup.new_game(None, self.thieves, short).board)
        chosen = towns[0][1] if given else next(as_shipped, towns[0][1])
        self.town = widgets.Dropdown(description=self.say("setup.town"), options=towns, value=chosen)
        self.short = widgets.Dropdown(
            description=self.say("setup.length"),
            options=[(self.say("setup.short"), True), (self.say("setup.full"), False)],
            value=short,
        )
        self.counts = [self.count_button(count) for count in lineup.COUNTS]
        self.seats = [Seat(player, seats, lang, like) for player in ("police", *SEATS)]
        self.name = widgets.Text(
            description=self.say("setup.game_name"), placeholder=self.say("setup.game")
        )
        self.start = self.button(
            self.say("setup.start"), self.new_game, "ft-main ft-start ft-first ft-decides"
        )
        self.picture, self.about = html(classes="ft-preview"), html(classes="ft-note")
        for choice in self.town, self.short:
            choice.observe(self.guarded(lambda _: self.refresh()), "value")
        form = box(
            "ft-column ft-form",
            *(box("ft-row", choice) for choice in (self.town, self.short)),
            box("ft-row", html(self.say("setup.thieves"), "ft-label"), *self.counts),
            *self.seats,
            box("ft-row", self.name, self.start),
        )
        self.show(*self.saved_row(), box("ft-setup", form, box("ft-column", self.picture, self.about)))
        self.guarded(self.refresh)()

    def count_button(self, count: int) -> Any:
        def choose() -> None:
            self.thieves = count
            self.refresh()

        return self.button(str(count), choose, "ft-count")

    def saved_row(self) -> list[Any]:
        if not (files := shelf.saved_games()):
            return []
        when = self.say("setup.when")
        options = [
            (f"{f.stem} ({time.strftime(when, time.localtime(f.stat().st_mtime))})", f) for f in files
        ]
        self.saved = widgets.Dropdown(description=self.say("setup.saved"), options=options)
        try:
            game = Game.load(files[0])
            unfinished = not game.over and not shelf.missing_rules(game)
        except SaveError:
            unfinished = False  # opening it will say what is wrong
        self.resume = self.button(
            self.say("setup.resume" if unfinished else "setup.open"), self.open_saved, "ft-open"
        )
        set_class(self.resume, "ft-main", unfinished)
        return [box("ft-row ft-note ft-shelf", self.saved, self.resume)]

    def game(self) -> Game:
        town: Town = self.town.value
        board = None if town == FAIR else town if isinstance(town, Board) else Board.load(town)
        return lineup.new_game(board, self.thieves, self.short.value)

    def refresh(self) -> None:
        for count, button in enumerate(self.counts, start=1):
            set_class(button, "ft-chosen", count == self.thieves)
        for number, seat in enumerate(self.seats):
            set_visible(seat, number <= self.thieves)
        self.picture.value = self.about.value = ""  # and they stay empty if the town has a mistake
        game = self.game()
        short = "setup.about_short" if game.rules.leftover_percent else "setup.about_short_abroad"
        length = self.say(short if self.short.value else "setup.about_full", **vars(game.rules))
        self.about.value = f"{length} {self.fairness()}"
        self.picture.value = Markup(svg.board(game.board))

    def fairness(self) -> str:
        """How often the police won when the computer played this set-up."""
        if self.town.value == FAIR:
            entry = fairness.recommendation(self.thieves, "short" if self.short.value else "full")
            rate = entry["wins"]["police"] / entry["games"]
        elif (
            rate := fairness.police_win_rate(self.town.value, self.short.value, self.thieves)
        ) is None:
            return ""
        low, high = fairness.even_odds(self.thieves)
        verdict = self.say("setup.fair" if low <= rate <= high else "setup.unfair")
        return f"{self.say('setup.measured', n=round(100 * rate))} {verdict}"

    def new_game(self) -> None:
        game = self.game()
        for seat in self.seats[: self.thieves + 1]:
            lineup.seat(game, seat.player, seat.person._replace(name=seat.name.value))
            if seat.kind.value != PERSON:
                game.bots[seat.player] = seat.kind.value
        self.begin(lineup.dressed(game), None, self.name.value.strip())

    def open_saved(self) -> None:
        file = self.saved.value
        self.begin(Game.load(file), file, "")
