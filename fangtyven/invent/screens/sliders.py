"""Change a rule with a slider."""

from typing import Any

import ipywidgets as widgets

from fangtyven.engine.sliders import AS_PUBLISHED, SLIDERS, slid
from fangtyven.invent.experiment import written_down
from fangtyven.invent.screens.stage import Stage
from fangtyven.ui.panel import box, html, set_class, set_visible

NO_LIMIT = 0
NOTCHES = {**SLIDERS, "round_limit": [*range(4, 21, 2), NO_LIMIT]}
USUAL = dict.fromkeys(SLIDERS, AS_PUBLISHED) | {"round_limit": NO_LIMIT}


class Sliders(Stage):
    def contents(self) -> list[Any]:
        saved = USUAL | self.invention.rule.settings
        self.sliders = {name: self.slider(name, saved[name]) for name in NOTCHES}
        self.effects = {name: html() for name in NOTCHES}
        self.cards = {
            name: box("ft-column ft-dial", self.effects[name], self.sliders[name]) for name in NOTCHES
        }
        self.remark = html()
        self.reset = self.button(self.say("invent.reset"), self.start_again)
        self.describe()
        return [box("ft-dials", *self.cards.values()), box("ft-row ft-foot", self.remark, self.reset)]

    def slider(self, name: str, value: int) -> Any:
        slider = widgets.SelectionSlider(
            options=list(NOTCHES[name]),
            value=value if value in NOTCHES[name] else USUAL[name],
            description=self.say(f"invent.part_{name}"),
            readout=False,
        )
        slider.observe(self.guarded(lambda _: self.slide()), "value")
        return slider

    @property
    def changed(self) -> dict[str, int]:
        return {name: each.value for name, each in self.sliders.items() if each.value != USUAL[name]}

    def slide(self) -> None:
        self.describe()
        self.saving(lambda: self.book.choose(slid(self.changed)))

    def start_again(self) -> None:
        self.saving(lambda: self.book.choose(slid({})))
        self.draw()

    def describe(self) -> None:
        changed = self.changed
        rule = written_down(slid(dict.fromkeys(SLIDERS, AS_PUBLISHED) | changed))
        for name, card in self.cards.items():
            self.effects[name].value = self.parts.dial(name, rule)
            set_class(card, "ft-changed", name in changed)
        self.remark.value = self.parts.status(self.say(f"invent.changed_{min(len(changed), 2)}"))
        set_visible(self.reset, bool(changed))
        self.finish(bool(changed))
