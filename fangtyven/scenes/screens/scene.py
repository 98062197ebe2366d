"""The screen for a scene: one example at a time, and the rule only once the example has its guess."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from fangtyven.scenes import source
from fangtyven.scenes.cases import Case
from fangtyven.scenes.reading import Text, in_language
from fangtyven.scenes.screens.guessing import Guessing
from fangtyven.scenes.screens.keeping import Keeping
from fangtyven.scenes.screens.playing import Trying
from fangtyven.scenes.screens.stage import FINISHED, Stage
from fangtyven.scenes.screens.stepper import Stepper
from fangtyven.storage import outcomes
from fangtyven.text import rulebook
from fangtyven.ui.panel import box, html, set_class, set_visible

MODES = ("guess", "step", "try")


def coloured(code: str) -> Markup:
    from pygments import formatters, highlight, lexers  # type: ignore[import-untyped, unused-ignore]

    return Markup(highlight(code, lexers.PythonLexer(), formatters.HtmlFormatter()))


class SceneScreen(Stage):
    """`mode` is one of MODES. Each is built when first opened, which keeps a notebook light.

    The guesses are saved if the scene is `kept`, as the kit's own are.
    """

    def __init__(
        self, cases: Sequence[Case], rule: str, title: Text | None, lang: str | None, kept: bool = False
    ) -> None:
        super().__init__(lang, "ft-scene")
        self.cases, self.rule = cases, rule
        self.parts = self.macros("scenes/screens/scene")
        self.asks = bool(cases[0].turns or len(cases[0].frames) > 1)  # else there is only a position
        self.keeping = Keeping(self, kept, self.begin)
        self.examples = [
            self.button(str(number + 1), partial(self.choose, number), "ft-example")
            for number in range(len(cases) if len(cases) > 1 else 0)
        ]
        examples = box("ft-row ft-examples", html(self.say("scene.example")), *self.examples)
        set_visible(examples, bool(self.examples))
        self.story, self.ruling = html(classes="ft-story"), html(classes="ft-ruling")
        self.guessing = Guessing(self, self.guessed)
        self.views = box("ft-column", self.guessing)
        self.onward = self.button(self.say("scene.another"), self.another, "ft-main ft-onward")
        self.tabs = {
            mode: self.button(self.say(f"scene.{mode}"), partial(self.go_on, mode)) for mode in MODES
        }
        self.choices = box("ft-row ft-choices", self.onward, *self.tabs.values())
        self.side.children = (
            examples,
            self.story,
            self.views,
            self.ruling,
            self.keeping.widget,
            self.choices,
        )
        self.signs = self.key_to(*(case.start.board for case in cases))
        heading = html(self.parts.heading(in_language(title, self.lang)), "ft-heading")
        self.show(heading, self.body)
        self.begin()

    def say(self, key: str, /, **facts: object) -> str:
        return super().say("scene.pick_die" if key == "control.real_die" else key, **facts)

    def added(self, view: Any) -> Any:
        self.views.children += (view,)
        return view

    @cached_property
    def stepper(self) -> Stepper:
        return self.added(Stepper(self, lambda: None))  # type: ignore[no-any-return]

    @cached_property
    def trying(self) -> Trying:
        return self.added(Trying(self, self.story))  # type: ignore[no-any-return]

    @cached_property
    def rule_in_code(self) -> Markup:
        excerpts = [(file, coloured(code)) for file, code in source.excerpts(self.rule)]
        return Markup(self.parts.code(excerpts))

    def begin(self) -> None:
        """Go on with the first example that this pupil has not guessed at."""
        saved, numbers = self.keeping.saved, range(len(self.cases))
        self.done = {n for n in numbers if outcomes.example(self.rule, n + 1) in saved}
        self.choose(next((n for n in numbers if n not in self.done), 0))

    def choose(self, number: int) -> None:
        self.number = number
        self.story.value = in_language(self.cases[number].text, self.lang)
        self.guessing.load(self.cases[number])
        self.switch("guess" if self.asks else "try")

    def switch(self, mode: str) -> None:
        self.cancel_later()
        self.mode, case = mode, self.cases[self.number]
        set_visible(self.story, True)
        view: Any
        if mode == "guess":
            (view := self.guessing).draw()
        elif mode == "step":
            (view := self.stepper).load([[frame] for frame in case.frames])
        else:
            (view := self.trying).load(case)
        for other in self.views.children:
            set_visible(other, other is view)
        self.offer()

    def offer(self) -> None:
        """Before the guess there is only the question: all else would give the answer away."""
        answered = self.guessing.right is not None
        told = bool(self.rule) and (answered or not self.asks)
        showing_rule = told and (self.mode == "guess" or not self.asks)
        self.ruling.value = self.parts.ruling(self.rule, rulebook) if showing_rule else ""
        self.key.value = self.signs + self.rule_in_code if told else self.signs
        if self.mode == "guess":
            set_visible(self.story, not answered)
        set_visible(self.choices, answered)
        set_visible(self.onward, self.following is not None)
        for mode, tab in self.tabs.items():
            set_visible(tab, mode != self.mode)
        for number, button in enumerate(self.examples):
            set_class(button, "ft-chosen", number == self.number)
            set_class(button, "ft-done", number in self.done)
        set_class(self, FINISHED, bool(self.done))

    @property
    def following(self) -> int | None:
        """The example after this one, or else one that was skipped."""
        skipped = (number for number in range(self.number) if number not in self.done)
        return self.number + 1 if self.number + 1 < len(self.cases) else next(skipped, None)

    def guessed(self, right: bool) -> None:
        self.done.add(self.number)
        self.offer()
        self.refocus()
        self.keeping.note(outcomes.example(self.rule, self.number + 1), right)

    def go_on(self, mode: str) -> None:
        """Open a mode from a button that then goes away, and take the keyboard's focus along."""
        if self.guessing.right is not None:  # or the tap was meant for the example before
            self.switch(mode)
            self.refocus()

    def another(self) -> None:
        if self.guessing.right is not None and self.following is not None:
            self.choose(self.following)
            self.refocus()

    def click(self, square: str) -> None:
        if self.mode != "step":
            (self.guessing if self.mode == "guess" else self.trying).click(square)

    def refocus(self) -> None:
        if self.mode == "step":
            self.stepper.next_button.focus()
        elif self.mode == "try":
            self.trying.controls.focus()
        elif self.guessing.right is None:
            self.guessing.focus()
        else:
            (self.tabs["step"] if self.following is None else self.onward).focus()
