"""One pupil's inventions on one of the two pages. Each step of the project finds the latest here."""

from dataclasses import replace
from typing import Any

from fangtyven.engine.sliders import slid
from fangtyven.invent.experiment import written_down
from fangtyven.model.errors import SettingError
from fangtyven.model.house_rules import HouseRules
from fangtyven.storage import inventions, progress
from fangtyven.storage.answers import NOT_STARTED, PASSED, Step
from fangtyven.storage.inventions import WITH_CODE, Invention
from fangtyven.storage.progress import Desk

# Saved code is never run unasked, so a rule with code is at hand only once its cell has been run.
RUN: dict[str, HouseRules] = {}


class Workbook:
    """The inventions that have been measured, and one draft. With no `desk`, nothing is saved."""

    def __init__(self, name: str, desk: Desk | None) -> None:
        self.name, self.desk = name, desk
        self.read()

    def read(self) -> None:
        self.held = inventions.held_in(self.desk.worker.answer(self.name)) if self.desk else []
        self.latest = self.held[-1][1] if self.held else Invention()

    @property
    def rules(self) -> HouseRules | None:
        rule = self.latest.rule
        return RUN.get(repr(rule)) if self.name == WITH_CODE else slid(rule.settings)

    def choose(self, rules: HouseRules) -> None:
        """A rule that has been tried comes back with its guess, which cannot be made twice."""
        rule = written_down(rules)
        if self.name == WITH_CODE:
            RUN[repr(rule)] = rules
        self.read()
        known = [(step, each) for step, each in self.held if each.rule == rule]
        drafts = [(step, Invention(rule)) for step, each in self.held if not each.measured]
        self.keep(*(known or drafts or [(Step(), Invention(rule))])[-1])

    def change(self, **changes: Any) -> None:
        """Change the invention that this screen shows, as it is now: another may have added to it.

        A game or a measurement may end after the pupil has gone back and chosen another rule.
        """
        shown = self.latest
        self.read()
        if self.latest.rule != shown.rule:
            raise SettingError("invent.other_rule")
        if self.latest.measured:
            changes = {name: new for name, new in changes.items() if name not in ("guess", "measured")}
        step, changed = self.held[-1][0], replace(self.latest, **changes)
        if self.desk and changes.get("measured"):
            # A step of its own: a copy of the draft on another computer may become another rule.
            self.keep(Step(), changed)
            progress.take(self.desk.worker, self.name, [step])
        else:
            self.keep(step, changed)

    def keep(self, step: Step, invention: Invention) -> None:
        status = PASSED if invention.measured else NOT_STARTED
        step, self.latest = Step(invention.text(), status, id=step.id), invention
        if self.desk:
            placed = progress.placed(step, self.name, self.desk.sitting)
            progress.add(self.desk.worker, self.name, [placed])
