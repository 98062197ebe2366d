"""The line that says whose work is being saved, and asks for a name."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets

from fangtyven.ui.panel import Panel, box, html, set_visible


class Who:
    def __init__(self, panel: Panel, on_name: Callable[[str], None]) -> None:
        self.panel = panel
        self.label = html()
        self.field = widgets.Text(placeholder=panel.say("progress.your_name"))
        self.save = panel.button(panel.say("progress.save_name"), lambda: on_name(self.field.value))
        self.change = panel.button(panel.say("progress.not_you"), self.ask)
        # The Enter key. Leaving the field must not count, or half a name would be saved.
        self.field.on_msg(panel.guarded(lambda *_: on_name(self.field.value)))
        self.widget: Any = box("ft-row ft-who", self.label, self.field, self.save, self.change)

    def show(self, name: str) -> None:
        self.label.value = escape(
            self.panel.say("progress.saved_for" if name else "progress.who", name=name)
        )
        self.field.value = ""
        for part in self.field, self.save:
            set_visible(part, not name)
        set_visible(self.change, bool(name))

    def ask(self) -> None:
        self.show("")
