"""What every screen needs: text that stays text, errors that show, and no leak when a cell re-runs.

The styles and scripts are the extension's. A widget has only classes and data attributes.
"""

import asyncio
import logging
import threading
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from markupsafe import Markup, escape
from traitlets import Unicode

from fangtyven.model.errors import UserError
from fangtyven.text import pages, words

Uploads = list[tuple[str, bytes]]  # each file's name and contents

# A kernel may run clicks and timers on different threads, and ipycanvas has one command queue.
ONE_AT_A_TIME = threading.RLock()

NO_MATHS = ("tex2jax_ignore", "mathjax_ignore")  # a $ in a name is no formula

LOG = logging.getLogger("fangtyven")
LOG.addHandler(logging.NullHandler())  # the traceback is for a developer who turns logging on


class Escaped(Unicode):  # type: ignore[type-arg]
    def validate(self, _owner: object, value: object) -> Markup:
        return escape(value)


class Html(widgets.HTML):  # type: ignore[misc]
    """Its value is shown as text, unless it is Markup."""

    value = Escaped().tag(sync=True, to_json=lambda value, _: str(value))


def look(classes: str) -> dict[str, Any]:
    """A widget's arguments for these classes. Hiding and columns work without the extension too."""
    names = classes.split()
    layout = {"display": "none"} if "ft-hidden" in names else {}
    return {"_dom_classes": names + ["widget-vbox"] * ("ft-column" in names), "layout": layout}


def styled(widget: Any, classes: str) -> Any:
    """Give a widget these classes in place of its others."""
    widget._dom_classes = (*classes.split(), *NO_MATHS)
    set_visible(widget, "ft-hidden" not in widget._dom_classes)
    return widget


def box(classes: str, *children: Any) -> Any:
    """A box that the style sheet lays out. "ft-row" and "ft-column" are the plain kinds."""
    return widgets.Box(children, **look(classes))


def html(value: str = "", classes: str = "") -> Any:
    return Html(value, **look(" ".join([classes, *NO_MATHS])))


def set_class(widget: Any, name: str, on: bool) -> None:
    if on:
        widget.add_class(name)
    else:
        widget.remove_class(name)


def set_visible(widget: Any, visible: bool) -> None:
    set_class(widget, "ft-hidden", not visible)
    if visible == (widget.layout.display == "none"):
        widget.layout.display = "" if visible else "none"  # on the site, None never reaches the page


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
        super().__init__(**look(f"ft widget-vbox {classes}"))
        self.closed = False
        self.failure: Exception | None = None  # the latest fault in a callback, for tests to see
        self._trouble = html(classes="ft-trouble ft-hidden")
        self._timer: asyncio.TimerHandle | None = None
        self.children: tuple[Any, ...] = (self._trouble,)
        CELLS.adopt(self)

    @property
    def widget(self) -> "Panel":
        return self

    def say(self, key: str, /, **facts: object) -> str:
        return words.say(key, self.lang, **facts)

    def macros(self, template: str) -> Any:
        return pages.macros(template, self.lang)

    def show(self, *children: Any) -> None:
        """Show these widgets, and close the ones that they replace."""
        refill(self, self._trouble, *children)

    def complain(self, text: str) -> None:
        """Show a message at the top, until the next thing that the user does."""
        self._trouble.value = self.macros("ui/parts").alert(text)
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
        button = widgets.Button(description=text, **look(f"ft-button {classes}"))
        button.on_click(self.guarded(lambda _: action()))
        return button

    def upload_button(self, key: str, take: Callable[[Uploads], object], **kind: object) -> Any:
        button = styled(widgets.FileUpload(description=self.say(key), **kind), "ft-button")

        def arrived() -> None:
            files, button.value = button.value, ()  # so that the same file can be chosen again
            take([(file["name"], bytes(file["content"])) for file in files])

        # Emptying it calls this again, and that must not wipe a complaint.
        button.observe(lambda change: change["new"] and self.guarded(arrived)(), "value")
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

    def close_all(self) -> None:
        with ONE_AT_A_TIME:
            while self.panels:
                for panel in self.panels.popitem()[1]:
                    panel.close()


CELLS = Cells()
