"""What the project's screens share: whose rule it is, and what must have been done first."""

import os
from collections.abc import Callable
from typing import Any

from fangtyven.invent import findings
from fangtyven.invent.workbook import Workbook
from fangtyven.model.errors import SettingError
from fangtyven.model.house_rules import PUBLISHED, HouseRules
from fangtyven.storage.inventions import Invention
from fangtyven.tutor.magic import MODE
from fangtyven.tutor.screens.who import Who
from fangtyven.ui.panel import Panel, box, html, refill, set_class, set_visible


class Stage(Panel):
    """`needs` names the steps that come first. `contents` is asked again for each new pupil."""

    needs: tuple[str, ...] = ()
    asks_name = False

    def __init__(self, name: str, lang: str | None) -> None:
        super().__init__(lang, "ft-invent")
        self.name, self.parts = name, findings.parts(self.lang)
        self.who = Who(self, self.draw, name, live=not os.environ.get(MODE))
        self.asking, self.body = box("ft-tutor ft-column", self.who.widget), box("ft-column ft-work")
        self.show(self.asking, self.body)
        self.draw()

    def __repr__(self) -> str:
        return self.say("tutor.asleep")

    def contents(self) -> list[Any]:
        raise NotImplementedError

    def draw(self) -> None:
        desk = self.who.desk
        self.cancel_later()
        self.who.draw()
        set_visible(self.asking, desk.asking or (self.asks_name and not desk.worker.name))
        self.book = Workbook(self.name, desk if self.who.live else None)
        self.finish(False)
        if desk.asking:
            refill(self.body)
        elif lacking := self.lacking():
            refill(self.body, html(self.parts.first(lacking, self.invention.rule)))
        else:
            refill(self.body, *self.contents())

    def lacking(self) -> str:
        done = {
            "rule": self.invention.rule.parts,
            "guess": self.invention.is_guessed,
            "code": self.book.rules,
            "measured": self.invention.measured,
        }
        return next((need for need in self.needs if not done[need]), "")

    @property
    def invention(self) -> Invention:
        return self.book.latest

    @property
    def rules(self) -> HouseRules:
        return self.book.rules or PUBLISHED

    def saving(self, action: Callable[[], object]) -> None:
        """Somebody else may have sat down since the screen was drawn."""
        self.who.for_this_name(action)

    def change(self, **changes: Any) -> None:
        try:
            self.saving(lambda: self.book.change(**changes))
        except SettingError:
            self.draw()
            raise

    def finish(self, done: bool = True) -> None:
        set_class(self, "ft-finished", done)
