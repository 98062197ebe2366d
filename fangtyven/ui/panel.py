"""What every screen needs: the style sheet, errors that show, and no leak when a cell re-runs."""

import asyncio
import logging
import threading
from collections.abc import Callable
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from fangtyven.model.errors import UserError
from fangtyven.text import words

# A kernel may run clicks and timers on different threads, and ipycanvas has one command queue.
ONE_AT_A_TIME = threading.RLock()

NO_MATHS = ("tex2jax_ignore", "mathjax_ignore")  # a $ in a name is no formula

LOG = logging.getLogger("fangtyven")
LOG.addHandler(logging.NullHandler())  # the traceback is for a developer who turns logging on


@cache
def style_sheet(name: str) -> str:
    return f"<style>{(Path(__file__).parents[1] / name).read_text(encoding='utf-8')}</style>"


@cache
def page_script() -> str:
    """A widget's HTML cannot hold a script, but it can hold a handler."""
    script = Path(__file__).with_name("panel.js").read_text(encoding="utf-8")
    return f'<style onload="{escape(script)}"></style>'


def styled(widget: Any, classes: str) -> Any:
    """Give a widget these classes in place of its others."""
    widget._dom_classes = (*classes.split(), *NO_MATHS)
    return widget


def box(classes: str, *children: Any) -> Any:
    """A box that the style sheet lays out. "ft-row" and "ft-column" are the plain kinds."""
    return widgets.Box(children, _dom_classes=tuple(classes.split()))


def html(value: str = "", classes: str = "") -> Any:
    """`value` is HTML: escape a user's text first."""
    return widgets.HTML(value, _dom_classes=(*classes.split(), *NO_MATHS))


def set_class(widget: Any, name: str, on: bool) -> None:
    if on:
        widget.add_class(name)
    else:
        widget.remove_class(name)


def set_visible(widget: Any, visible: bool) -> None:
    set_class(widget, "ft-hidden", not visible)


def close_tree(widget: Any) -> None:
    """Close a widget and all that it holds. Each has a layout and a style, which are widgets too."""
    for child in getattr(widget, "children", ()):
        close_tree(child)
    for part in widget, getattr(widget, "layout", None), getattr(widget, "style", None):
        if isinstance(part, widgets.Widget):
            part.close()


def refill(parent: Any, *children: Any) -> None:
    """Put these widgets in a box, and close the ones that they replace."""
    replaced, parent.children = [child for child in parent.children if child not in children], children
    for child in replaced:
        close_tree(child)


class Panel(widgets.Box):  # type: ignore[misc]
    """A screen. Fill it with `show`, and pass every callback through `guarded`.

    It is closed, with all that it shows, when the cell that made it is run again.
    """

    def __init__(self, lang: str | None = None, classes: str = "") -> None:
        self.lang = words.language(lang)
        super().__init__(_dom_classes=("ft", *classes.split()))
        self.closed = False
        self.failure: Exception | None = None  # the latest fault in a callback, for tests to see
        self._sheet = html(style_sheet("ui/panel.css") + page_script(), "ft-hidden")
        self._trouble = html(classes="ft-trouble ft-hidden")
        self._timer: asyncio.TimerHandle | None = None
        self.children: tuple[Any, ...] = (self._sheet, self._trouble)
        CELLS.adopt(self)

    @property
    def widget(self) -> "Panel":
        return self

    def say(self, key: str, /, **facts: object) -> str:
        return words.say(key, self.lang, **facts)

    def show(self, *children: Any) -> None:
        """Show these widgets, and close the ones that they replace."""
        refill(self, self._sheet, self._trouble, *children)

    def complain(self, text: str) -> None:
        """Show a message at the top, until the next thing that the user does."""
        self._trouble.value = text and f'<div role="alert">{escape(text)}</div>'
        set_visible(self._trouble, bool(text))

    def guarded(self, action: Callable[..., object]) -> Callable[..., None]:
        """Jupyter hides errors in callbacks. This one shows a sentence instead, and no traceback."""

        def run(*arguments: object) -> None:
            with ONE_AT_A_TIME:
                if self.closed:
                    return
                try:
                    self.complain("")
                    action(*arguments)
                except UserError as error:
                    self.complain(error.text(self.lang))
                except Exception as error:
                    LOG.exception("A widget's callback failed")
                    self.failure = error
                    self.complain(self.say("panel.fault", cause=f"{type(error).__name__}: {error}"))

        return run

    def button(self, text: str, action: Callable[[], object], classes: str = "") -> Any:
        """A button. The class "ft-main" marks the one to press."""
        button = widgets.Button(description=text, _dom_classes=("ft-button", *classes.split()))
        button.on_click(self.guarded(lambda _: action()))
        return button

    def later(self, seconds: float, action: Callable[[], object]) -> bool:
        """Do something after a pause, in place of what was due. False if there is no event loop."""
        self.cancel_later()
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            return False

        def when_due() -> None:
            with ONE_AT_A_TIME:
                if self._timer is timer:  # else it was cancelled while waiting for the lock
                    self.guarded(action)()

        timer = self._timer = loop.call_later(seconds, when_due)
        return True

    def cancel_later(self) -> None:
        self._timer = None

    def close(self) -> None:
        if not getattr(self, "closed", True):
            self.closed = True
            for child in self.children:
                close_tree(child)
            self.layout.close()
        super().close()


class Cells:
    """Remembers which cell made which panels, and closes them when that cell has run again."""

    def __init__(self) -> None:
        self.shell: Any = None
        self.running = True  # the cell that first imports this module has already begun
        self.fresh: list[Panel] = []
        self.panels: dict[str, list[Panel]] = {}
        if shell := get_ipython():
            self.shell = shell
            shell.events.register("pre_run_cell", self.begin)
            shell.events.register("post_run_cell", self.end)

    def adopt(self, panel: Panel) -> None:
        if self.shell and self.running:
            self.fresh.append(panel)

    def begin(self, _info: object) -> None:
        self.running, self.fresh = True, []

    def end(self, result: Any) -> None:
        self.running = False
        if result is None or result.info is None:
            return
        cell = result.info.cell_id or result.info.raw_cell
        with ONE_AT_A_TIME:
            for panel in self.panels.pop(cell, []):
                panel.close()
        if self.fresh:
            self.panels[cell], self.fresh = self.fresh, []


CELLS = Cells()
