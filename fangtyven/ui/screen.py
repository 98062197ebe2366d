"""What the teacher's screens and the town editor share: downloads, pages and slow work."""

from collections.abc import Callable
from typing import Any, TypeVar

import ipywidgets as widgets
from markupsafe import Markup

from fangtyven.ui.panel import Panel, set_visible

Result = TypeVar("Result")


def choose(dropdown: Any, options: list[Any], value: object) -> None:
    """Options are sent only when they change, or an open list would close."""
    if list(dropdown.options) != options:
        dropdown.options = options
    dropdown.value = value


class Screen(Panel):
    def __init__(self, lang: str | None) -> None:
        super().__init__(lang, "ft-classroom")
        self.progress = widgets.Output()

    def __repr__(self) -> str:
        """All that a saved notebook keeps of the screen. It must hold no pupil's name or code."""
        return self.say("teacher.asleep")

    def show(self, *children: Any) -> None:
        super().show(*children, self.progress)

    def dropdown(self, key: str, options: object, action: Callable[[], object] | None = None) -> Any:
        dropdown = widgets.Dropdown(description=self.say(key), options=options)
        if action:
            dropdown.observe(self.guarded(lambda _: action()), "value")
        return dropdown

    def download_button(self, key: str, file: str, contents: str) -> Markup:
        return Markup(self.macros("text/links").download(self.say(key), file, contents, "ft-button"))

    def framed(self, page: str, file: str, *links: Markup) -> Markup:
        """A web page in a frame where no script runs, below buttons to open, print and keep it."""
        return Markup(self.macros("ui/parts").framed(page, file, links))

    def slowly(self, button: Any, work: Callable[[], Result]) -> Result:
        """Do work that prints a progress bar. Its button shows that it is busy."""
        label, button.description, button.disabled = button.description, self.say("teacher.busy"), True
        set_visible(self.progress, True)
        self.progress.__enter__()  # `with` would swallow an error, and show its traceback
        try:
            return work()
        finally:
            self.progress.__exit__(None, None, None)
            self.progress.outputs = ()
            button.description, button.disabled = label, False
