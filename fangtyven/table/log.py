"""The log of what happened. Each line is a button that opens the rule behind it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import ipywidgets as widgets

from fangtyven.engine.game import Game
from fangtyven.model.events import Event
from fangtyven.ui.panel import NO_MATHS

STEPS_SHOWN = 24


@lru_cache(maxsize=256)  # a move adds a line or two, and the rest are as they were
def line(event: Event, lang: str, names: tuple[tuple[str, str], ...]) -> str:
    return f"{event.text(lang, dict(names))} §{event.rule}"


class Log(widgets.ToggleButtons):  # type: ignore[misc]
    def __init__(self, lang: str, on_rule: Callable[[str], object]) -> None:
        super().__init__(options=(), _dom_classes=("ft-log", *NO_MATHS))
        self.lang, self.on_rule = lang, on_rule
        self.events: list[Event] = []
        self.filling = False
        self.observe(self.clicked, "index")

    def show(self, game: Game) -> None:
        # The newest comes first. The style sheet turns the list over, which keeps it in view.
        self.events = [event for step in game.history[-STEPS_SHOWN:] for event in step.events][::-1]
        names, self.filling = tuple(game.names.items()), True
        try:
            with self.hold_sync():
                # The page leaves lines standing if the new list is the beginning of the old. So each
                # ends in an empty one, which the style sheet hides.
                self.options = [*(line(event, self.lang, names) for event in self.events), ""]
                self.index = None
        finally:
            self.filling = False

    def clicked(self, change: Any) -> None:
        if not self.filling and change.new in range(len(self.events)):
            self.index = None
            self.on_rule(self.events[change.new].rule)
