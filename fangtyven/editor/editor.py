"""The town editor: which town is on the workbench, and keeping, copying, deleting and using it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from fangtyven.editor import drawer, listing
from fangtyven.editor.draft import renamed
from fangtyven.editor.recognising import name_in, town_in
from fangtyven.editor.workbench import Workbench
from fangtyven.model.board import Board, BoardError
from fangtyven.storage.boardfile import MAX_NAME
from fangtyven.storage.file_names import safe_stem
from fangtyven.ui.panel import Uploads, box, html, set_visible
from fangtyven.ui.screen import choose


class Editor(Workbench):
    def __init__(self, lang: str | None = None) -> None:
        super().__init__(lang)
        self.sheet: drawer.Sheet | None = None
        self.not_saved = ""  # why the disk does not have the town as it stands
        self.stranded: list[str] = []  # towns that were left while they could not be saved
        self.old_name = ""  # while the last thing done is a renaming
        self.measured: list[Any] = []

        self.towns = self.dropdown("setup.town", (), self.by_child(self.choose_town))
        self.needing_a_town = [
            self.button(self.say("editor.save"), self.finish),
            self.button(self.say("editor.play"), self.play, "ft-main"),
            self.button(self.say("editor.fair"), self.measure),
            self.button(self.say("tuning.button"), self.tune),
        ]
        self.delete_button = self.button(self.say("editor.delete"), self.delete)
        tools = (
            self.upload_button("editor.upload", self.take, accept=".toml,.txt"),
            self.button(self.say("editor.copy"), self.copy),
            self.delete_button,
        )
        self.go_back: Callable[[], object] | None = None
        self.news, self.way_back = html(), self.button("", lambda: self.go_back and self.go_back())
        self.news_row = box("ft-row ft-note ft-news ft-hidden", self.news, self.way_back)
        controls, *rest = self.bench.children
        self.bench.children = (controls, self.news_row, *rest)
        self.workshop = box(
            "ft-column",
            box("ft-row ft-towns", self.towns, *tools, *self.needing_a_town),
            box("ft-row ft-workshop", self.drawing, self.bench),
        )
        self.show(self.workshop)
        self.guarded(self.begin)()

    # Which town

    def begin(self) -> None:
        try:
            if stems := drawer.stems():
                self.take_up(drawer.Sheet(stems[0]))
        finally:
            if not self.sheet:  # nothing is saved, or it cannot be opened
                self.take_up(None, self.starter().text)

    def take_up(self, sheet: drawer.Sheet | None, text: str = "") -> None:
        """Go on with a saved town, or begin one. A new one gets a file when it is first changed."""
        if self.not_saved:
            self.keep()
        if self.not_saved:
            self.stranded.append(self.text)
        self.sheet, self.not_saved, self.old_name = sheet, "", ""
        self.complain("")
        self.lay_out(sheet.seen if sheet else text)

    def add(self, text: str) -> None:
        self.take_up(None, text)
        self.keep()
        self.refresh()

    def choose_town(self) -> None:
        try:
            match self.towns.value:
                case "saved", stem if stem in drawer.stems():
                    self.take_up(drawer.Sheet(stem))
                case "saved", _:
                    raise BoardError("editor.gone")
                case "new", model:
                    text = Board.load(model).text if model else self.starter().text
                    self.take_up(None, renamed(text, self.say("editor.my_town")))
                case "deleted", bag:
                    self.bring_back(bag)
                case "stranded", text:
                    self.stranded.remove(text)
                    self.add(text)
        except BoardError:
            self.refresh()
            raise

    def take(self, files: Uploads) -> None:
        for name, data in files:
            text = town_in(name, data)
            same = (stem for stem in drawer.stems() if drawer.glance(drawer.files_of(stem)) == text)
            if stem := next(same, None):
                self.take_up(drawer.Sheet(stem))
            else:
                self.add(text)

    def copy(self) -> None:
        name = self.title()
        self.add(renamed(self.text, self.say("editor.copy_of", name=name)[:MAX_NAME]))
        if not self.not_saved:
            self.tell(self.say("editor.copied", name=name))

    def delete(self) -> None:
        """A new town takes its place, so that a double click deletes no other."""
        if not self.sheet:
            return
        name, text = self.title(), self.text
        try:
            bag = self.sheet.delete()
        except BoardError as cause:
            raise BoardError("editor.not_deleted", cause=cause) from cause
        way_back = partial(self.bring_back, bag, text) if bag else partial(self.add, text)
        self.not_saved = ""
        self.take_up(None, self.starter().text)
        self.tell(self.say("editor.deleted", name=name), "editor.bring_back", way_back)

    def bring_back(self, bag: Path, text: str = "") -> None:
        """`text` is the town as it stood, which may be more than was saved."""
        self.take_up(drawer.bring_back(bag))
        self.change(text or self.text)

    def title(self) -> str:
        return name_in(self.text) or self.say("editor.nameless")

    # Keeping it

    def rename(self) -> None:
        if self.typing_in is not self.name:
            self.old_name = name_in(self.text) if self.sheet else ""
        super().rename()

    def keep(self) -> None:
        with self.saving() as sheet:
            sheet.keep(self.text)

    def finish(self) -> Board:
        """The town can be played and downloaded, also if it cannot be saved."""
        board = Board.parse(self.text)
        with self.saving() as sheet:
            file = sheet.finish(self.text).name
        self.typing_in = None
        self.cancel_later()
        self.refresh()
        if not self.not_saved:
            self.tell(self.say("editor.saved", file=file) + " " + self.download(file))
        return board

    @contextmanager
    def saving(self) -> Iterator[drawer.Sheet]:
        self.sheet = self.sheet or drawer.Sheet.new(name_in(self.text) or self.say("editor.my_town"))
        try:
            yield self.sheet
            self.not_saved = ""
        except BoardError as cause:
            self.not_saved = self.say("table.not_saved", cause=cause.text(self.lang))
            self.tell("")
        self.complain("")

    def download(self, file: str) -> Markup:
        return self.download_button("editor.download", file, self.text)

    # Showing it

    def complain(self, text: str) -> None:
        """That the town is not saved stays on the screen until it is."""
        super().complain(f"{text} {self.not_saved}".strip())

    def tell(self, news: str, button: str = "", go_back: Callable[[], object] | None = None) -> None:
        """`button` is the key of the words for `go_back`."""
        self.news.value, self.go_back = self.macros("editor/parts").news(news), go_back
        self.way_back.description = button and self.say(button)
        set_visible(self.way_back, bool(go_back))
        set_visible(self.news_row, bool(news))

    def fill_in(self) -> None:
        super().fill_in()
        towns, current = (
            listing.towns(self.lang, self.stranded),
            ("saved", self.sheet and self.sheet.stem),
        )
        if current not in [value for _, value in towns]:
            current = "unsaved", ""
            towns.insert(0, (self.say("editor.untouched"), current))
        choose(self.towns, towns, current)
        for button in self.needing_a_town:
            button.disabled = bool(self.mistakes)
        self.delete_button.disabled = not self.sheet
        if self.not_saved:
            self.tell(
                self.say("editor.rescue") + " " + self.download(f"{safe_stem(self.title())}.toml")
            )
        elif self.typing_in is self.name and self.old_name not in ("", name_in(self.text)):
            self.tell(self.say("editor.renamed", name=self.old_name), "editor.name_back", self.undo)
        else:
            self.tell("")

    # Using it

    def play(self) -> None:
        from fangtyven.table.app import play

        self.visit(play(self.finish(), self.lang))

    def measure(self) -> None:
        from fangtyven.editor.fairness import Fairness

        self.visit(Fairness(self.finish(), self.measured, self.lang))

    def tune(self) -> None:
        from fangtyven.editor.tuner import Tuner

        self.visit(Tuner(self.finish(), self.take_tuned, self.lang))

    def take_tuned(self, board: Board) -> None:
        self.back()
        self.change(board.text)
        self.finish()
        if not self.not_saved:
            self.tell(self.say("tuning.accepted"), "tuning.take_back", self.undo)

    def visit(self, screen: Any) -> None:
        self.visited = screen
        set_visible(self.workshop, False)
        self.show(self.workshop, box("ft-row", self.button(self.say("editor.back"), self.back)), screen)

    def back(self) -> None:
        self.visited.cancel_later()  # a search does not go on unseen
        self.show(self.workshop)
        set_visible(self.workshop, True)
