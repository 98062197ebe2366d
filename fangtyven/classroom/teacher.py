"""The screens of the teacher's notebook: `plans`, `overview`, `tournament` and `paper`."""

from html import escape
from typing import Any

import ipywidgets as widgets

from fangtyven import words
from fangtyven.board import Board
from fangtyven.boardfile import TOWNS
from fangtyven.bots import LEVELS
from fangtyven.classroom import inbox, league
from fangtyven.classroom import paper as on_paper
from fangtyven.classroom import plans as lesson_plans
from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.overview import Overview, lessons
from fangtyven.classroom.pupils import sorted_out
from fangtyven.classroom.screen import Screen, Uploads, download_link
from fangtyven.files import AnyPath
from fangtyven.simulation import League
from fangtyven.ui.panel import box, close_tree, html, set_visible
from fangtyven.ui.setup import own_towns

__all__ = ["overview", "paper", "plans", "tournament"]


def plans(lang: str | None = None) -> "Plans":
    """The routes and the lesson plans, to read and print."""
    return Plans(lang)


def overview(folder: AnyPath | None = None, lang: str | None = None) -> "HandIns":
    """The class overview of uploaded hand-ins, or of those in `folder`. It runs no pupil's code."""
    return HandIns(folder, lang)


def tournament(folder: AnyPath | None = None, lang: str | None = None) -> "Tournament":
    """The bots of the same hand-ins. Their code runs only when the button is pressed."""
    return Tournament(folder, lang)


def paper(board: Board | AnyPath | None = None, lang: str | None = None) -> "Paper":
    """A board, a rule card and pieces to print."""
    return Paper(board, lang)


def town_choices(lang: str) -> list[tuple[str, AnyPath]]:
    shipped = [(words.say(f"setup.{name}", lang, name=Board.load(name).name), name) for name in TOWNS]
    return [*shipped, *((file.name, file) for file in own_towns())]


def pile_in(folder: AnyPath | None) -> Pile | None:
    if folder is None and not inbox.folder().exists():
        return None
    return Pile(inbox.folder() if folder is None else folder)


class Plans(Screen):
    def __init__(self, lang: str | None) -> None:
        super().__init__(lang)
        names, routes = lesson_plans.names(), lesson_plans.ROUTES
        choices = [
            (self.say("plan.routes"), (routes,)),
            *((self.title_of(name), (name,)) for name in names),
            *(
                (self.say("teacher.route", name=route["name"]), route["lessons"])
                for route in lesson_plans.routes(self.lang)["route"]
            ),
            (self.say("teacher.all_plans"), (routes, *names)),
        ]
        self.choice, self.page = self.dropdown("teacher.plan", choices, self.draw), html()
        self.show(box("ft-row", self.choice), self.page)
        self.draw()

    def title_of(self, name: str) -> str:
        number, plan = lesson_plans.number(name, self.lang), lesson_plans.load(name, self.lang)
        return self.say("plan.heading", number=number, title=plan.title)

    def draw(self) -> None:
        page = lesson_plans.page(self.lang, self.choice.value)
        self.page.value = self.framed(page, f"{self.say('plan.file_name')}.html")


class HandIns(Screen):
    def __init__(self, folder: AnyPath | None, lang: str | None) -> None:
        super().__init__(lang)
        self.folder, self.page = folder, html()
        self.upload = self.upload_button("teacher.upload", self.take, multiple=True)
        self.upload.add_class("ft-main")
        self.clear = self.button(self.say("teacher.clear"), lambda: set_visible(self.sure, True))
        self.sure = box(
            "ft-row ft-bad ft-hidden",
            html(self.say("teacher.sure")),
            self.button(self.say("teacher.yes"), self.forget),
            self.button(self.say("teacher.no"), lambda: set_visible(self.sure, False)),
        )
        again = self.button(self.say("teacher.again"), self.draw)
        each = [(self.say("overview.lesson", n=lesson), lesson) for lesson in lessons()]
        choices = [(self.say("teacher.all_lessons"), 0), *each]
        self.lesson = self.dropdown("teacher.plan", choices, self.draw)
        set_visible(self.upload, folder is None)
        self.show(box("ft-row", self.upload, self.lesson, again, self.clear), self.sure, self.page)
        self.guarded(self.draw)()

    def take(self, files: Uploads) -> None:
        for name, data in files:
            inbox.add(name, data)
        self.draw()

    def forget(self) -> None:
        inbox.clear()
        self.draw()

    def draw(self) -> None:
        set_visible(self.sure, False)
        set_visible(self.clear, self.folder is None and inbox.folder().exists())
        self.page.value = ""
        if not (pile := pile_in(self.folder)):
            self.page.value = f'<p class="ft-note">{self.say("teacher.no_files")}</p>'
            return
        found, name = (
            Overview(pile, self.lang, self.lesson.value or None),
            self.say("overview.file_name"),
        )
        spreadsheet = download_link(self.say("teacher.spreadsheet"), f"{name}.csv", found.csv())
        self.page.value = self.framed(found.html(), f"{name}.html", spreadsheet)


class Tournament(Screen):
    def __init__(self, folder: AnyPath | None, lang: str | None) -> None:
        super().__init__(lang)
        self.folder = folder
        self.league: League | None = None
        self.sources: dict[str, str] = {}
        self.entrants, self.about, self.page = box("ft-row ft-entrants"), html(), html()
        self.town = self.dropdown("setup.town", town_choices(self.lang))
        levels = [(self.say(f"setup.{level}"), (level,)) for level in LEVELS]
        self.computer = self.dropdown("teacher.computer", [(self.say("teacher.nobody"), ()), *levels])
        self.start = self.button(self.say("teacher.start"), self.play, "ft-main")
        self.final = self.button(self.say("teacher.final"), self.watch, "ft-hidden")
        again = self.button(self.say("teacher.again"), self.find_bots)
        self.parts = (
            self.entrants,
            self.about,
            box("ft-row", self.town, self.computer),
            html(self.say("league.no_sandbox"), "ft-bad"),
            box("ft-row", self.start, again, self.final),
        )
        self.show(*self.parts, self.page)
        self.guarded(self.find_bots)()

    def find_bots(self) -> None:
        pile = pile_in(self.folder)
        bots = {pupil.name: league.bot_of(pupil) for pupil in (sorted_out(pile)[0] if pile else ())}
        self.sources = {name: source for name, source in bots.items() if source}
        old, self.entrants.children = self.entrants.children, [self.tick(name) for name in self.sources]
        for child in old:
            close_tree(child)
        notes = [] if self.sources else [self.say("class_league.no_bots", exercise=league.EXERCISE)]
        if botless := [name for name in bots if name not in self.sources]:
            notes.append(self.say("class_league.botless", names=", ".join(botless)))
        if pile and pile.skipped:
            notes.append(self.say("overview.count_skipped", n=len(pile.skipped)))
        self.about.value = "".join(f"<p>{escape(note)}</p>" for note in notes) + self.listings()
        self.start.disabled = not self.sources

    @staticmethod
    def tick(name: str) -> Any:
        return widgets.Checkbox(True, description=name, indent=False)

    def listings(self) -> str:
        code = "".join(
            f"<b>{escape(name)}</b><pre>{escape(source)}</pre>" for name, source in self.sources.items()
        )
        return code and f"<details><summary>{self.say('teacher.read')}</summary>{code}</details>"

    def play(self) -> None:
        ticks = zip(self.sources.items(), self.entrants.children, strict=True)
        sources = dict(bot for bot, tick in ticks if tick.value)
        self.league = self.slowly(
            self.start, lambda: league.play(sources, self.lang, self.computer.value, self.town.value)
        )
        self.page.value = self.framed(self.league.html(), f"{self.say('class_league.file_name')}.html")
        self.show(*self.parts, self.page)
        set_visible(self.final, True)

    def watch(self) -> None:
        """Step through a game that the two best have played."""
        if self.league:
            first, second = (line["name"] for line in self.league.table[:2])
            self.show(*self.parts, self.league.replay(first, second).widget, self.page)


class Paper(Screen):
    def __init__(self, board: Board | AnyPath | None, lang: str | None) -> None:
        super().__init__(lang)
        given = [] if board is None else [board if isinstance(board, Board) else Board.load(board)]
        towns = [*((each.name, each) for each in given), *town_choices(self.lang)]
        self.town = self.dropdown("setup.town", towns, self.draw)
        sheets = [(self.say("teacher.sheets", n=n), n) for n in on_paper.SHEETS]
        self.sheets, self.page = self.dropdown("teacher.size", sheets, self.draw), html()
        self.show(box("ft-row", self.town, self.sheets), self.page)
        self.draw()

    def draw(self) -> None:
        self.page.value = ""  # and it stays empty if the town has a mistake
        town = self.town.value
        board = town if isinstance(town, Board) else Board.load(town)
        page = on_paper.page(board, self.lang, self.sheets.value)
        self.page.value = self.framed(page, f"{self.say('paper.file_name')}.html")
