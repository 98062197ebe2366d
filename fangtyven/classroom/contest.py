"""The tournament's screen. It runs only bots that are ticked, as they are shown and still handed in."""

from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from fangtyven.bots import LEVELS
from fangtyven.classroom import ClassroomError, inbox, league
from fangtyven.classroom.final import Final
from fangtyven.classroom.following import Following
from fangtyven.classroom.pupils import Pupil, sorted_out
from fangtyven.classroom.ticks import DOUBTED, TICKED, UNSEEN, Entrant, Ticks
from fangtyven.simulation import League
from fangtyven.storage.files import AnyPath
from fangtyven.table.setup import town_choices
from fangtyven.tutor import link
from fangtyven.ui.panel import Panel, box, html, refill, set_visible
from fangtyven.ui.screen import choose

# Pupil mode makes the screen anew whenever its tab is opened. To the teacher it is still the same one.
LATEST: dict[tuple[Path, str], "Tournament"] = {}


class Tournament(Following):
    def __init__(self, folder: AnyPath | None, lang: str | None) -> None:
        super().__init__(folder, lang)
        self.ticks = Ticks()
        self.if_new = TICKED  # only for the first bots that the screen shows
        self.sources: dict[str, str] = {}  # these three go by the pupil's label
        self.bots: dict[str, Entrant] = {}
        self.states: dict[str, str] = {}
        self.league: League | None = None
        self.played: dict[str, str] = {}

        self.entrants, self.about, self.page = box("ft-row ft-entrants"), html(), html()
        self.unseen = html()
        self.news = box(
            "ft-row ft-note", self.unseen, self.button(self.say("teacher.tick_new"), self.tick_new)
        )
        self.town = self.dropdown("setup.town", town_choices(self.lang))
        levels = [(self.say(f"setup.{level}"), (level,)) for level in LEVELS]
        self.computer = self.dropdown("teacher.computer", [(self.say("teacher.nobody"), ()), *levels])
        self.start = self.button(self.say("teacher.start"), self.play, "ft-main")
        self.final = self.button(self.say("teacher.final"), self.watch)
        self.finalists = [self.dropdown(f"final.{key}", []) for key in ("first", "second")]
        self.finals = box("ft-row ft-finalists ft-hidden", *self.finalists, self.final)
        self.stage = box("ft-column ft-hidden")
        again = self.button(self.say("teacher.again"), self.draw)
        set_visible(again, self.place not in inbox.LENT)  # it would fetch nothing from a live class
        self.settings = box(
            "ft-column",
            box("ft-row", self.town, self.computer),
            html(self.say("league.no_sandbox"), "ft-bad"),
        )
        self.desk = box(
            "ft-column",
            self.entrants,
            self.news,
            self.about,
            self.settings,
            box("ft-row", self.start, again),
            self.progress,
            self.finals,
            self.page,
        )
        Panel.show(self, self.desk, self.stage)  # the progress bar belongs by its button
        if link.ADDRESS:
            if earlier := LATEST.get((self.place, self.lang)):
                self.if_new = earlier.if_new
                self.show_league(earlier.league, earlier.played)
            LATEST[self.place, self.lang] = self
        self.guarded(self.draw)()

    def draw(self) -> None:
        self.find_bots()
        self.ticks.note({self.bots[name]: state for name, state in self.states.items()})

    def find_bots(self) -> None:
        pile = None
        try:
            pile = self.read()
        finally:  # also when the folder is gone
            pupils = sorted_out(pile, self.lang)[0] if pile else []
            self.show_bots(pupils, len(pile.skipped) if pile else 0)

    def show_bots(self, pupils: list[Pupil], skipped: int) -> None:
        self.sources = {pupil.name: source for pupil in pupils if (source := league.bot_of(pupil))}
        self.bots = {pupil.name: Entrant.of(pupil) for pupil in pupils if pupil.name in self.sources}
        try:
            self.ticks.load()
        except ClassroomError as error:
            self.complain(error.text(self.lang))
            self.if_new = UNSEEN
        self.states = {name: self.ticks.state(bot, self.if_new) for name, bot in self.bots.items()}
        if self.bots:
            self.if_new = UNSEEN
        refill(self.entrants, *map(self.tick, self.sources))
        notes = [] if self.sources else [self.say("class_league.no_bots", exercise=league.EXERCISE)]
        if botless := [pupil.name for pupil in pupils if pupil.name not in self.sources]:
            notes.append(self.say("class_league.botless", names=", ".join(botless)))
        if skipped:
            notes.append(self.say("overview.count_skipped", n=skipped))
        self.about.value = self.macros("classroom/parts").bots(notes, self.sources)
        self.start.disabled = not self.sources
        set_visible(self.settings, bool(self.sources))
        self.show_unseen()
        if not self.played.items() <= self.sources.items():
            self.show_league(None, {})

    # Ticking

    def tick(self, name: str) -> Any:
        tick = widgets.Checkbox(self.states[name] == TICKED, description=name, indent=False)
        tick.observe(self.guarded(partial(self.decide, name)), "value")
        return tick

    def decide(self, name: str, change: Any) -> None:
        self.states[name] = TICKED if change["new"] else DOUBTED
        self.show_unseen()
        self.ticks.decide(self.bots[name], self.states[name], self.bots.values())

    def tick_new(self) -> None:
        for state, tick in zip(list(self.states.values()), self.entrants.children, strict=True):
            tick.value |= state == UNSEEN

    def show_unseen(self) -> None:
        names = ", ".join(name for name, state in self.states.items() if state == UNSEEN)
        self.unseen.value = names and self.say("teacher.unseen", names=names)
        set_visible(self.news, bool(names))

    def ticked(self) -> dict[str, str]:
        return {name: source for name, source in self.sources.items() if self.states[name] == TICKED}

    # Playing

    def play(self) -> None:
        shown = self.sources, self.ticked()
        self.find_bots()
        if shown != (self.sources, sources := self.ticked()):
            self.draw()
            raise ClassroomError("teacher.changed")
        if not sources:
            raise ClassroomError("teacher.none_ticked")
        results = self.slowly(
            self.start, lambda: league.play(sources, self.lang, self.computer.value, self.town.value)
        )
        self.show_league(results, sources)
        self.page.add_class("ft-newest")  # so that it is scrolled into view
        self.catch_up()  # the games take a while

    def show_league(self, results: League | None, played: dict[str, str]) -> None:
        self.league, self.played = results, played
        file = f"{self.say('class_league.file_name')}.html"
        self.page.value = self.framed(results.html(), file) if results else ""
        names = [line["name"] for line in results.table] if results else []
        for place, finalist in enumerate(self.finalists):
            choose(finalist, names, names[place] if names else None)
        set_visible(self.finals, results is not None)
        self.stage_final()

    def watch(self) -> None:
        self.find_bots()
        if not self.league:
            raise ClassroomError("teacher.changed")
        names = [finalist.value for finalist in self.finalists]
        if names[0] == names[1]:
            raise ClassroomError("final.same")
        self.stage_final(Final(self.league, names, self.lang, self.stage_final))

    def stage_final(self, *final: Final) -> None:
        """A final has the screen to itself. With none, the table is back."""
        refill(self.stage, *final)
        set_visible(self.stage, bool(final))
        set_visible(self.desk, not final)
