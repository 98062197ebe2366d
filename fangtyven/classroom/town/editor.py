"""The town editor. The town is its text: painting rewrites the text, and typing redraws the board."""

from collections import deque
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets

from fangtyven import boardfile
from fangtyven.art import marks
from fangtyven.board import Board, BoardError
from fangtyven.classroom.screen import Screen, Uploads, choose, download_link
from fangtyven.classroom.town import drawer
from fangtyven.classroom.town.draft import HOUSES, STREET, Draft, rectangle
from fangtyven.classroom.town.easel import Easel
from fangtyven.classroom.town.palette import TRAM, Palette, letters
from fangtyven.classroom.town.review import advice, review, squares_of
from fangtyven.files import decode
from fangtyven.ui.panel import box, close_tree, html, set_class, set_visible, styled

UNDO_STEPS = 200
TYPING_PAUSE = 0.3  # seconds
MISTAKES_SHOWN = 20
STARTER = ("#" * 12, "#..........#", *["#.########.#"] * 4, "#..........#", "#" * 12)


class Editor(Screen):
    def __init__(self, lang: str | None = None) -> None:
        super().__init__(lang)
        self.text = self.before_stroke = self.first_stop = ""
        self.sheet: drawer.Sheet | None = None
        self.undone: deque[str] = deque(maxlen=UNDO_STEPS)
        self.filling_in = False  # true while we, and not the child, set the widgets' values
        self.typing = False  # a burst of typing is undone as one step
        self.measured: list[Any] = []
        self.picture = self.starter().ground()
        self.build()
        self.guarded(self.begin)()

    def build(self) -> None:
        self.towns = self.dropdown("setup.town", (), self.by_child(self.choose_town))
        self.name = widgets.Text(description=self.say("editor.name"))
        self.name.observe(self.guarded(self.by_child(self.rename)), "value")
        self.field = styled(widgets.Textarea(description=self.say("editor.text")), "ft-board-text")
        self.field.observe(self.guarded(self.by_child(self.typed)), "value")
        self.palette = Palette(self, self.new_brush, self.remove_line)
        self.findings, self.saved = html(classes="ft-findings"), html()
        self.tabs = {
            "paint": self.palette,
            "text": box("ft-column", self.field, html(letters(self), "ft-quiet")),
        }
        self.tab_buttons = {
            tab: self.button(self.say(f"editor.{tab}"), partial(self.choose_tab, tab))
            for tab in self.tabs
        }
        self.undo_button = self.button(self.say("editor.undo"), self.undo)
        self.needing_a_town = [
            self.button(self.say("editor.save"), self.finish),
            self.button(self.say("editor.play"), self.play, "ft-main"),
            self.button(self.say("editor.fair"), self.measure),
        ]
        self.easel = self.new_easel()
        self.drawing = box("ft-column ft-drawing", self.easel, self.size_row())
        upload = self.upload_button("editor.upload", self.take, accept=".toml,.txt")
        bench = box(
            "ft-column ft-bench",
            box("ft-row", *self.tab_buttons.values(), self.undo_button, self.name),
            *self.tabs.values(),
            self.findings,
            self.saved,
        )
        self.workshop = box(
            "ft-column",
            box("ft-row", self.towns, upload, *self.needing_a_town),
            box("ft-row ft-workshop", self.drawing, bench),
        )
        self.show(self.workshop)
        self.choose_tab("paint")

    def by_child(self, action: Callable[[], object]) -> Callable[..., object]:
        return lambda *_: None if self.filling_in else action()

    def size_row(self) -> Any:
        def step(sign: str, key: str, wider: int, higher: int) -> Any:
            button = self.button(sign, lambda: self.resize(wider, higher), "ft-step")
            button.tooltip = self.say(f"editor.{key}")
            return button

        minus = "\N{MINUS SIGN}"
        return box(
            "ft-row",
            *(html(self.say("editor.width")), step(minus, "narrower", -1, 0), step("+", "wider", 1, 0)),
            *(html(self.say("editor.height")), step(minus, "lower", 0, -1), step("+", "higher", 0, 1)),
        )

    def new_easel(self) -> Easel:
        return Easel(self.picture, self.guarded(self.press), self.guarded(self.drag))

    # Which town

    def starter(self) -> Draft:
        """A ring of streets with the two buildings that every town needs."""
        draft = Draft(self.say("editor.my_town"), STARTER, {})
        return draft.painted(["f3"], "P").painted(["a5"], "H")

    def begin(self) -> None:
        try:
            if stems := drawer.stems():
                self.take_up(drawer.Sheet(stems[0]))
        finally:
            if not self.sheet:  # nothing is saved, or it cannot be opened
                self.take_up(None, self.starter().text)

    def take_up(self, sheet: drawer.Sheet | None, text: str = "") -> None:
        """Go on with a saved town, or begin one. A new one gets a file when it is first changed."""
        self.sheet, self.text = sheet, sheet.seen if sheet else text
        self.undone.clear()
        self.picture = Draft("", (HOUSES * 12,) * 8, {}).ground()  # shown if the text cannot be read
        self.first_stop, self.typing = "", False
        self.refresh()

    def choose_town(self) -> None:
        kind, name = self.towns.value
        try:
            if kind == "saved":
                self.take_up(drawer.Sheet(name))
            elif kind == "new":
                start = Draft.read(Board.load(name).text) if name else self.starter()
                if start:
                    self.take_up(None, start._replace(name=self.say("editor.my_town")).text)
        finally:
            self.fill_in()

    def take(self, files: Uploads) -> None:
        for name, data in files:
            if len(data) > boardfile.MAX_BYTES:
                raise BoardError("file.too_large", file=name, limit=boardfile.MAX_BYTES // 1000)
            self.take_up(None, decode(data))
            self.keep()
            self.fill_in()

    # Changing it

    def draft(self) -> Draft:
        """Painting would wipe out text that cannot be read, so that must be put right first."""
        if draft := Draft.read(self.text):
            return draft
        self.choose_tab("text")
        raise BoardError("editor.text_first")

    def change(self, text: str, typed: bool = False, new_step: bool = True) -> None:
        if text == self.text:
            return
        if new_step and not (typed and self.typing):
            self.undone.append(self.text)
        self.text, self.typing = text, typed
        try:
            self.keep()
        finally:
            if not (typed and self.later(TYPING_PAUSE, self.stop_typing)):
                self.refresh()

    def stop_typing(self) -> None:
        self.typing = False
        self.refresh()

    def keep(self) -> None:
        self.own_sheet().keep(self.text)

    def own_sheet(self) -> drawer.Sheet:
        if not self.sheet:
            draft = Draft.read(self.text) or self.starter()
            self.sheet = drawer.Sheet(drawer.free_stem(draft.name))
        return self.sheet

    def typed(self) -> None:
        self.change(self.field.value, typed=True)

    def rename(self) -> None:
        self.change(self.draft()._replace(name=self.name.value).text, typed=True)

    def undo(self) -> None:
        if self.first_stop:
            self.new_brush()
        elif self.undone:
            self.change(self.undone.pop(), new_step=False)

    def resize(self, wider: int, higher: int) -> None:
        draft = self.draft()
        self.first_stop = ""
        self.change(draft.resized(draft.width + wider, draft.height + higher).text)

    def press(self, square: str) -> None:
        self.before_stroke, draft = self.text, self.draft()
        if square not in draft.ground().places:  # the typing has not been drawn yet
            return
        if self.palette.brush != TRAM:
            self.change(draft.painted([square], self.palette.brush, self.palette.sum.value).text)
        elif draft.ground().places[square] != "street":
            raise BoardError("editor.stop_on_street")
        elif draft.line(self.palette.line_name) or self.first_stop not in ("", square):
            changed = draft.with_stop(self.palette.line_name, square, self.first_stop)
            self.first_stop = ""
            self.change(changed.text)
        else:
            self.first_stop = "" if self.first_stop else square
            self.refresh()

    def drag(self, start: str, end: str) -> None:
        if self.palette.brush in (STREET, HOUSES):
            painted = self.draft().painted(rectangle(start, end), self.palette.brush)
            self.change(painted.text, new_step=self.text == self.before_stroke)

    def remove_line(self) -> None:
        self.change(self.draft().with_line(self.palette.line_name, None).text)

    # Showing it

    def choose_tab(self, chosen: str) -> None:
        for tab, page in self.tabs.items():
            set_visible(page, tab == chosen)
            set_class(self.tab_buttons[tab], "ft-chosen", tab == chosen)

    def new_brush(self) -> None:
        if self.first_stop:
            self.first_stop = ""
            self.refresh()

    def refresh(self) -> None:
        mistakes = self.examine()
        tips = [] if mistakes else list(advice(Board.parse(self.text)))
        if self.easel.fits(self.picture):
            self.easel.show_town(self.picture)
        else:
            old, self.easel = self.easel, self.new_easel()
            self.drawing.children = (self.easel, *self.drawing.children[1:])
            close_tree(old)
        wrong = {square for mistake in mistakes for square in squares_of(mistake, self.picture)}
        noted = {square for tip in tips for square in squares_of(tip, self.picture)}
        noted |= {self.first_stop} & self.picture.places.keys()
        self.easel.show(None, [*map(marks.cross, sorted(wrong)), *map(marks.ring, sorted(noted))])
        self.findings.value = self.listed(mistakes, tips)
        self.saved.value = ""
        for button in self.needing_a_town:
            button.disabled = bool(mistakes)
        self.undo_button.disabled = not self.undone and not self.first_stop
        self.fill_in()

    def examine(self) -> list[BoardError]:
        """The mistakes. If the text cannot be read, the picture stays as it was."""
        mistakes: list[BoardError] = []
        if draft := Draft.read(self.text):
            self.picture, mistakes = review(draft)
        try:
            self.picture = Board.parse(self.text)
        except BoardError as first:
            return mistakes or [first]
        return []

    def listed(self, mistakes: list[BoardError], tips: list[BoardError]) -> str:
        head = self.say("editor.mistakes", n=len(mistakes)) if mistakes else self.say("editor.ready")
        shown = [each.text(self.lang) for each in [*mistakes[:MISTAKES_SHOWN], *tips]]
        lines = "".join(f"<p>{escape(line)}</p>" for line in shown)
        tone = "ft-bad" if mistakes else "ft-good"
        return f'<div class="{tone}" role="status"><p><b>{head}</b></p>{lines}</div>'

    def fill_in(self) -> None:
        draft = Draft.read(self.text)
        towns = [(stem, ("saved", stem)) for stem in drawer.stems()]
        current = ("saved", self.sheet.stem) if self.sheet else None
        if current not in [value for _, value in towns]:
            current = "unsaved", ""
            towns.insert(0, (self.say("editor.untouched"), current))
        towns.append((self.say("editor.new"), ("new", "")))
        for name in boardfile.TOWNS:
            towns.append((self.say("editor.new_from", name=Board.load(name).name), ("new", name)))
        self.filling_in = True
        try:
            choose(self.towns, towns, current)
            self.palette.offer_lines([line.name for line in draft.lines] if draft else [])
            self.field.value = self.text
            self.name.value = draft.name if draft else self.name.value
        finally:
            self.filling_in = False

    # Using it

    def finish(self) -> Board:
        file = self.own_sheet().finish(self.text)
        self.fill_in()
        link = download_link(self.say("editor.download"), file.name, self.text)
        news = escape(self.say("editor.saved", file=file.name))
        self.saved.value = f'<div class="ft-note" role="status">{news} {link}</div>'
        return Board.parse(self.text)

    def play(self) -> None:
        from fangtyven.ui.app import play

        self.visit(play(self.finish(), self.lang))

    def measure(self) -> None:
        from fangtyven.classroom.town.fairness import Fairness

        self.visit(Fairness(self.finish(), self.measured, self.lang))

    def visit(self, screen: Any) -> None:
        self.visited = screen
        set_visible(self.workshop, False)
        self.show(self.workshop, box("ft-row", self.button(self.say("editor.back"), self.back)), screen)

    def back(self) -> None:
        self.show(self.workshop)
        set_visible(self.workshop, True)
