"""The screen for a scene: the rule, its examples, and the three things to do with each."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup
from pygments import formatters, highlight, lexers  # type: ignore[import-untyped, unused-ignore]

from fangtyven.scenes import source
from fangtyven.scenes.cases import Case
from fangtyven.scenes.reading import Text, in_language
from fangtyven.scenes.screens.guessing import Guessing
from fangtyven.scenes.screens.playing import Trying
from fangtyven.scenes.screens.stage import Stage, row
from fangtyven.scenes.screens.stepper import Stepper
from fangtyven.text import rulebook
from fangtyven.ui.panel import box, html, set_class, set_visible

MODES = ("guess", "step", "try")


def coloured(code: str) -> Markup:
    return Markup(highlight(code, lexers.PythonLexer(), formatters.HtmlFormatter()))


class SceneScreen(Stage):
    """`mode` is one of MODES. Each is built when first opened, which keeps a notebook light."""

    def __init__(self, cases: Sequence[Case], rule: str, title: Text | None, lang: str | None) -> None:
        super().__init__(lang, "ft-scene")
        self.cases, self.rule = cases, rule
        self.number = 0
        self.mode = "guess" if cases[0].turns or len(cases[0].frames) > 1 else "try"
        self.tabs = {
            mode: self.button(self.say(f"scene.{mode}"), partial(self.switch, mode)) for mode in MODES
        }
        self.examples = [
            self.button(str(number + 1), partial(self.choose, number), "ft-example")
            for number in range(len(cases) if len(cases) > 1 else 0)
        ]
        examples = [html(self.say("scene.example")), *self.examples] if self.examples else []
        self.story = html()
        self.side.children = (self.story,)
        bar = box("ft-row ft-bar", row(*examples), row(*self.tabs.values()))
        parts = self.macros("scenes/screens/scene")
        heading = html(parts.heading(rule, in_language(title, self.lang), rulebook), "ft-heading")
        code = parts.code([(file, coloured(code)) for file, code in source.excerpts(rule)])
        folded = html(code + self.key_to(*(case.start.board for case in cases)), "ft-folded")
        self.show(heading, bar, self.body, folded)
        self.choose(0)

    def say(self, key: str, /, **facts: object) -> str:
        return super().say("scene.pick_die" if key == "control.real_die" else key, **facts)

    def added(self, part: Any) -> Any:
        self.side.children += (part,)
        return part

    @cached_property
    def guessing(self) -> Guessing:
        return self.added(Guessing(self, partial(self.go_on, "step")))  # type: ignore[no-any-return]

    @cached_property
    def stepper(self) -> Stepper:
        stepper = Stepper(self, self.stepped)
        self.onward = self.button("", self.finish_example, "ft-main ft-onward")
        stepper.children += (self.onward,)
        return self.added(stepper)  # type: ignore[no-any-return]

    @cached_property
    def trying(self) -> Trying:
        return self.added(Trying(self, self.story))  # type: ignore[no-any-return]

    def choose(self, number: int) -> None:
        """Show an example. It opens where the last one was, unless that would give the answer away."""
        self.number = number
        for index, button in enumerate(self.examples):
            set_class(button, "ft-chosen", index == number)
        self.story.value = in_language(self.cases[number].text, self.lang)
        self.switch("try" if self.mode == "try" else "guess")

    def switch(self, mode: str) -> None:
        self.cancel_later()
        set_visible(self.story, True)
        self.mode, case = mode, self.cases[self.number]
        part: Any
        if mode == "guess":
            (part := self.guessing).load(case)
        elif mode == "step":
            (part := self.stepper).load([[frame] for frame in case.frames])
        else:
            (part := self.trying).load(case)
        for other in self.side.children[1:]:
            set_visible(other, other is part)
        for name, tab in self.tabs.items():
            set_class(tab, "ft-chosen", name == mode)

    def go_on(self, mode: str) -> None:
        """Open a mode from a button that then goes away, and take the keyboard's focus along."""
        self.switch(mode)
        self.refocus()

    def stepped(self) -> None:
        last = self.number + 1 == len(self.cases)
        self.onward.description = self.say("scene.now_try" if last else "scene.next_example")
        set_visible(self.onward, self.stepper.at_the_end)

    def finish_example(self) -> None:
        if self.number + 1 < len(self.cases):
            self.choose(self.number + 1)
            self.refocus()
        else:
            self.go_on("try")

    def click(self, square: str) -> None:
        if self.mode != "step":
            (self.guessing if self.mode == "guess" else self.trying).click(square)

    def refocus(self) -> None:
        if self.mode == "step":
            self.stepper.next_button.focus()
        else:
            (self.guessing if self.mode == "guess" else self.trying.controls).focus()
