"""The screens of the teacher's notebook: `plans`, `overview`, `tournament`, `paper` and `link`."""

from functools import partial

from markupsafe import Markup

from fangtyven.classroom import ClassroomError, inbox
from fangtyven.classroom import paper as on_paper
from fangtyven.classroom import plans as lesson_plans
from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.contest import Tournament
from fangtyven.classroom.following import Following
from fangtyven.classroom.linking import Linking
from fangtyven.classroom.overview import Overview, filters, label
from fangtyven.model.board import Board
from fangtyven.storage import chances
from fangtyven.storage.files import AnyPath
from fangtyven.table.setup import town_choices
from fangtyven.ui.panel import Uploads, box, html, set_visible
from fangtyven.ui.screen import Screen

__all__ = ["link", "overview", "paper", "plans", "tournament"]

CUT_OFF = ("handin.empty", "handin.cut_off", "overview.broken_zip")


def plans(lang: str | None = None) -> "Plans":
    """The routes and the lesson plans, to read and print. The answers come only when asked for."""
    return Plans(lang)


def overview(folder: AnyPath | None = None, lang: str | None = None) -> "HandIns":
    """The class overview of uploaded hand-ins, or of those in `folder`. It runs no pupil's code."""
    return HandIns(folder, lang)


def tournament(folder: AnyPath | None = None, lang: str | None = None) -> Tournament:
    """The bots of the same hand-ins. Their code runs only when the button is pressed."""
    return Tournament(inbox.LENT[0] if folder is None and inbox.LENT else folder, lang)


def paper(board: Board | AnyPath | None = None, lang: str | None = None) -> "Paper":
    """A board, a rule card and pieces to print; or the chance lessons' sheets."""
    return Paper(board, lang)


def link(lang: str | None = None) -> Linking:
    """A link and a QR code that open one activity in one language."""
    return Linking(lang)


class Plans(Screen):
    def __init__(self, lang: str | None) -> None:
        super().__init__(lang)
        names, routes = lesson_plans.names(), lesson_plans.ROUTES
        choices = [
            (self.say("plan.routes"), (routes,)),
            *((lesson_plans.load(name, self.lang).heading(self.lang), (name,)) for name in names),
            *(
                (self.say("teacher.route", name=route["name"]), route["lessons"])
                for route in lesson_plans.routes(self.lang)["route"]
            ),
            (self.say("teacher.all_plans"), (routes, *names)),
        ]
        self.choice, self.page = self.dropdown("teacher.plan", choices, self.draw), html()
        self.with_answers = False
        self.answers = self.button("", self.ask_or_hide)
        self.sure = box(
            "ft-row ft-note ft-hidden",
            html(self.say("teacher.answers_sure")),
            self.button(self.say("teacher.answers_yes"), partial(self.set_answers, True)),
            self.button(self.say("teacher.no"), partial(self.set_answers, False)),
        )
        self.show(box("ft-row", self.choice, self.answers), self.sure, self.page)
        self.set_answers(False)

    def ask_or_hide(self) -> None:
        if self.with_answers:
            self.set_answers(False)
        else:
            set_visible(self.sure, True)

    def set_answers(self, shown: bool) -> None:
        self.with_answers = shown
        self.answers.description = self.say("teacher.hide_answers" if shown else "teacher.show_answers")
        set_visible(self.sure, False)
        self.answers.focus()
        self.draw()

    def draw(self) -> None:
        page = lesson_plans.page(self.lang, self.choice.value, self.with_answers)
        self.page.value = self.framed(page, f"{self.say('plan.file_name')}.html")


class HandIns(Following):
    def __init__(self, folder: AnyPath | None, lang: str | None) -> None:
        super().__init__(folder, lang)
        self.page = html()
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
        each = [(label(page, self.lang), page) for page in filters()]
        choices = [(self.say("teacher.all_lessons"), 0), *each]
        self.lesson = self.dropdown("teacher.plan", choices, self.draw)
        set_visible(self.upload, folder is None)
        self.show(box("ft-row", self.upload, self.lesson, again, self.clear), self.sure, self.page)
        self.guarded(self.draw)()

    def take(self, files: Uploads) -> None:
        try:
            inbox.add_all(files)
        finally:
            self.files_changed()

    def forget(self) -> None:
        try:
            if self.behind:
                raise ClassroomError("teacher.changed")
            inbox.clear()
        finally:
            self.files_changed()

    def draw(self) -> None:
        set_visible(self.sure, False)
        set_visible(self.clear, self.folder is None and bool(inbox.stamp(self.place)))
        self.page.value = ""
        if not (pile := self.read()):
            self.page.value = self.macros("classroom/parts").note(self.say("teacher.no_files"))
            return
        found, name = (
            Overview(pile, self.lang, self.lesson.value or None),
            self.say("overview.file_name"),
        )
        spreadsheet = self.download_button("teacher.spreadsheet", f"{name}.csv", found.csv())
        self.page.value = self.about_halves(pile) + self.framed(
            found.html(), f"{name}.html", spreadsheet
        )

    def about_halves(self, pile: Pile) -> Markup:
        """An earlier release left half a copy on a full disk, which is no fault of the pupil's."""
        halves = [file for file, cause in pile.skipped if cause.key in CUT_OFF and "/" not in file]
        if self.folder is not None or not halves:
            return Markup()
        return Markup(
            self.macros("classroom/parts").note(self.say("teacher.halves", names=", ".join(halves)))
        )


class Paper(Screen):
    def __init__(self, board: Board | AnyPath | None, lang: str | None) -> None:
        super().__init__(lang)
        given = [] if board is None else [board if isinstance(board, Board) else Board.load(board)]
        towns = [*((each.name, each) for each in given), *town_choices(self.lang)]
        self.town = self.dropdown("setup.town", towns, self.draw)
        sheets = [(self.say("teacher.sheets", n=n), n) for n in on_paper.SHEETS]
        self.sheets, self.page = self.dropdown("teacher.size", sheets, self.draw), html()
        choices = [
            (self.say("sheet.game"), ()),
            *((chances.heading(lesson, self.lang), (lesson,)) for lesson in chances.LESSONS),
            (self.say("sheet.all"), tuple(chances.LESSONS)),
        ]
        self.lessons = self.dropdown("teacher.plan", choices, self.draw)
        self.show(box("ft-row", self.lessons, self.town, self.sheets), self.page)
        self.draw()

    def draw(self) -> None:
        for part in self.town, self.sheets:
            set_visible(part, not self.lessons.value)
        if self.lessons.value:
            page = on_paper.dice_sheets(self.lang, self.lessons.value)
            self.page.value = self.framed(page, f"{self.say('sheet.file_name')}.html")
            return
        self.page.value = ""  # and it stays empty if the town has a mistake
        town = self.town.value
        board = town if isinstance(town, Board) else Board.load(town)
        page = on_paper.page(board, self.lang, self.sheets.value)
        self.page.value = self.framed(page, f"{self.say('paper.file_name')}.html")
