"""What a rule that is written as a function gives, and the offer of the reward from lesson 6."""

import re
from dataclasses import replace
from typing import Any

from fangtyven.guard.house_rules import Written
from fangtyven.invent.experiment import written_down
from fangtyven.invent.screens.stage import Stage
from fangtyven.model.errors import SettingError
from fangtyven.model.house_rules import CHANGES, Formula, HouseRules, gathered
from fangtyven.storage import progress, pupils
from fangtyven.storage.inventions import WITH_CODE
from fangtyven.ui.panel import box, html, set_visible

EXERCISE = "reward"


class Code(Stage):
    def __init__(self, rules: HouseRules, cell: str, lang: str | None) -> None:
        self.given = gathered(rules)
        defined = [name for name in re.findall(r"(?m)^def (\w+)", cell) if name in CHANGES]
        # In haul=sentence, Python finds the function of an earlier run, and does not complain.
        passed = [name for name in defined if re.search(rf"(?<!def )\b{name}\b(?!\s*=)", cell)]
        if defined and self.given.formulas.keys().isdisjoint(passed):  # it is only half renamed
            raise SettingError("invent.not_used", name=defined[0])
        if not written_down(self.given).parts:  # a function that fails is the cell's error too
            raise SettingError("invent.no_change")
        self.author = pupils.nobody()
        super().__init__(WITH_CODE, lang)

    def contents(self) -> list[Any]:
        if self.author not in (pupils.nobody(), self.who.desk.worker):
            return []  # it does not become the rule of the next who sits down
        self.author = self.who.desk.worker
        self.answer = progress.answer(EXERCISE).strip() if self.who.live else ""
        self.table, self.switch = html(), self.button("", self.toggle)
        set_visible(self.switch, not self.given.reward)
        had_it = bool(self.answer) and self.answer in self.invention.rule.code
        self.take(had_it and not self.given.reward)
        return [self.table, box("ft-row", self.switch)]

    def toggle(self) -> None:
        if not self.answer:
            raise SettingError("invent.no_reward")
        self.saving(lambda: self.take(not self.with_reward))

    def take(self, with_reward: bool) -> None:
        own = Formula(EXERCISE, Written(EXERCISE, self.answer))
        self.book.choose(replace(self.given, reward=own) if with_reward else self.given)
        self.with_reward = with_reward
        self.table.value = self.parts.written(self.invention.rule, self.answer * with_reward)
        self.switch.description = self.say("invent.drop_reward" if with_reward else "invent.use_reward")
        self.finish()
