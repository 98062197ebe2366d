"""Drawing one town. The town is its text: painting rewrites the text, and typing redraws the board."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from fangtyven.art import marks
from fangtyven.editor.draft import HOUSES, STREET, Draft, rectangle
from fangtyven.editor.easel import Easel
from fangtyven.editor.palette import TRAM, Palette, letters
from fangtyven.editor.recognising import name_in
from fangtyven.editor.review import advice, review, squares_of
from fangtyven.model.board import Board, BoardError
from fangtyven.ui.panel import box, close_tree, html, set_class, set_visible, styled
from fangtyven.ui.screen import Screen

UNDO_STEPS = 200
TYPING_PAUSE = 0.3  # seconds
MISTAKES_SHOWN = 20
STARTER = ("#" * 12, "#..........#", *["#.########.#"] * 4, "#..........#", "#" * 12)


class Workbench(Screen):
    """The map, the brushes and the text. `Editor` adds which town it is, and where it is kept."""

    def __init__(self, lang: str | None) -> None:
        super().__init__(lang)
        self.text = self.before_stroke = self.first_stop = ""
        self.undone: deque[str] = deque(maxlen=UNDO_STEPS)
        self.filling_in = False  # true while we, and not the child, set the widgets' values
        self.typing_in: Any = None  # a burst of typing in one field is undone as one step
        self.picture = self.starter().ground()
        self.mistakes: list[BoardError] = []
        self.name = widgets.Text(description=self.say("editor.name"))
        self.name.observe(self.guarded(self.by_child(self.rename)), "value")
        self.field = styled(widgets.Textarea(description=self.say("editor.text")), "ft-board-text")
        self.field.observe(self.guarded(self.by_child(self.typed)), "value")
        self.palette = Palette(self, self.new_brush, self.remove_line)
        self.findings = html(classes="ft-findings")
        self.tabs = {
            "paint": self.palette,
            "text": box("ft-column", self.field, html(letters(self), "ft-quiet")),
        }
        self.tab_buttons = {
            tab: self.button(self.say(f"editor.{tab}"), partial(self.choose_tab, tab))
            for tab in self.tabs
        }
        self.undo_button = self.button(self.say("editor.undo"), self.undo)
        self.easel = self.new_easel()
        self.drawing = box("ft-column ft-drawing", self.easel, self.size_row())
        self.bench = box(
            "ft-column ft-bench",
            box("ft-row", *self.tab_buttons.values(), self.undo_button, self.name),
            *self.tabs.values(),
            self.findings,
        )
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

    def starter(self) -> Draft:
        """A ring of streets with the two buildings that every town needs."""
        draft = Draft(self.say("editor.my_town"), STARTER, {})
        return draft.painted(["f3"], "P").painted(["a5"], "H")

    def lay_out(self, text: str) -> None:
        """Begin on another town."""
        self.text, self.first_stop, self.typing_in = text, "", None
        self.undone.clear()
        self.picture = Draft("", (HOUSES * 12,) * 8, {}).ground()  # shown if the text cannot be read
        self.refresh()

    # Changing it

    def draft(self) -> Draft:
        """Painting would wipe out text that cannot be read, so that must be put right first."""
        if draft := Draft.read(self.text):
            return draft
        self.choose_tab("text")
        raise BoardError("editor.text_first")

    def change(self, text: str, typed_in: Any = None, new_step: bool = True) -> None:
        if text == self.text:
            return
        if new_step and not (typed_in and typed_in is self.typing_in):
            self.undone.append(self.text)
        self.text, self.typing_in = text, typed_in
        self.keep()
        if not (typed_in and self.later(TYPING_PAUSE, self.stop_typing)):
            self.refresh()

    def stop_typing(self) -> None:
        if self.typing_in is self.field:  # a name is one step, however slowly it is typed
            self.typing_in = None
        self.refresh()

    @abstractmethod
    def keep(self) -> None:
        """The text has changed."""

    def typed(self) -> None:
        self.change(self.field.value, self.field)

    def rename(self) -> None:
        self.change(self.draft()._replace(name=self.name.value).text, self.name)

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
        mistakes = self.mistakes = self.examine()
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
        self.findings.value = self.macros("editor/parts").findings(
            len(mistakes), mistakes[:MISTAKES_SHOWN] + tips
        )
        self.undo_button.disabled = not self.undone and not self.first_stop
        self.filling_in = True
        try:
            self.fill_in()
        finally:
            self.filling_in = False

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

    def fill_in(self) -> None:
        draft = Draft.read(self.text)
        self.palette.offer_lines([line.name for line in draft.lines] if draft else [])
        self.field.value = self.text
        self.name.value = draft.name if draft else name_in(self.text)
