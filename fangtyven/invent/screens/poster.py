"""The poster, with the pupil's own words on it, and the earlier ones."""

from functools import partial
from typing import Any

import ipywidgets as widgets

from fangtyven.invent import findings
from fangtyven.invent.screens.stage import Stage
from fangtyven.storage.answers import Step
from fangtyven.storage.inventions import MOST_LETTERS, Invention
from fangtyven.ui.panel import box, html

TYPING = 0.8  # seconds without a key, before the poster is drawn again


class Poster(Stage):
    needs = ("rule", "guess", "measured")
    asks_name = True

    def draw(self) -> None:
        super().draw()
        if self.lacking() and not self.who.desk.asking:
            self.body.children += tuple(self.earlier())

    def contents(self) -> list[Any]:
        self.sheet = html()
        fields = self.field("title", widgets.Text), self.field("comment", widgets.Textarea)
        side = box("ft-column ft-words", *fields, html(self.say("invent.hand_in")), *self.earlier())
        self.print()
        self.finish()
        return [box("ft-beside ft-posting", side, self.sheet)]

    def field(self, name: str, kind: Any) -> Any:
        def typed() -> None:
            most = MOST_LETTERS[name]
            if len(field.value) > most:
                field.value = field.value[:most]
                self.complain(self.say("invent.no_room", n=most))
            else:
                self.change(**{name: field.value})
                if not self.later(TYPING, self.print):
                    self.print()

        field = kind(getattr(self.invention, name), description=self.say(f"invent.ask_{name}"))
        field.observe(self.guarded(lambda _: typed()), "value")
        return field

    def print(self) -> None:
        page = findings.poster(self.invention, self.who.desk.worker.name, self.lang)
        self.sheet.value = self.macros("ui/parts").framed(page, self.say("invent.file") + ".html", [])

    def earlier(self) -> list[Any]:
        buttons = [
            self.button(self.parts.named(each).unescape(), partial(self.bring_back, step, each))
            for step, each in self.book.held[-2::-1]
            if each.measured
        ]
        return [box("ft-row", html(self.say("invent.earlier")), *buttons)] if buttons else []

    def bring_back(self, step: Step, invention: Invention) -> None:
        self.saving(lambda: self.book.keep(step, invention))
        self.draw()
