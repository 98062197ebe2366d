"""Guess first: a question, and only then what the engine says."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from fangtyven.scenes import showing
from fangtyven.scenes.cases import Case
from fangtyven.scenes.questions import Answer
from fangtyven.scenes.screens.stage import Stage, die
from fangtyven.ui.panel import box, html, look, refill, set_visible


class Guessing(widgets.Box):  # type: ignore[misc]
    """`on_guess` is told whether the guess was right."""

    def __init__(self, stage: Stage, on_guess: Callable[[bool], object]) -> None:
        self.stage, self.parts, self.on_guess = stage, stage.macros("scenes/screens/scene"), on_guess
        self.right: bool | None = None  # None until there is a guess
        self.prompt, self.answers, self.verdict = html(), box("ft-row ft-answers"), html()
        self.buttons: list[Any] = []
        self.typed: Any = None
        super().__init__((self.prompt, self.answers, self.verdict), **look("ft-column"))

    def load(self, case: Case) -> None:
        stage, self.case, self.question = self.stage, case, case.question
        self.right, self.verdict.value, self.typed = None, "", None
        self.buttons = [
            stage.button(self.question.label(option).text(stage.lang), partial(self.guess, option))
            for option in self.question.options
        ]
        if not self.buttons:
            # Typing the squares does the same as clicking them.
            self.typed = widgets.Text(description=stage.say("scene.squares"))
            self.typed.observe(stage.guarded(lambda _: self.draw()), "value")
            self.buttons = [stage.button(stage.say("scene.check"), self.check)]
        refill(self.answers, *filter(None, [self.typed]), *self.buttons)
        self.ask()

    def ask(self) -> None:
        """Once it is answered, the question stands alone above the verdict."""
        stage, open_ = self.stage, self.right is None
        so_far = [stage.worded(said, cite=False) for said in self.case.lately]
        pips = die(self.question.state.die, 36) if self.question.state.die else ""
        asked = map(stage.worded, self.question.prompt)
        self.prompt.value = (
            self.parts.question(so_far, pips, asked) if open_ else self.parts.asked(asked)
        )
        set_visible(self.answers, open_)

    def focus(self) -> None:
        (self.typed or self.buttons[0]).focus()

    def named(self) -> list[str]:
        return re.findall(r"[a-z]\d+", self.typed.value.lower()[:4000]) if self.typed else []

    @property
    def picked(self) -> frozenset[str]:
        return frozenset(self.named()).intersection(self.question.state.board.places)

    def click(self, square: str) -> None:
        if self.typed and self.right is None:
            self.typed.value = " ".join(sorted(self.picked ^ {square}))

    def check(self) -> None:
        if self.named() or not self.question.answer:
            self.guess(frozenset(self.named()))
        else:  # an early press must not use up the first guess
            self.verdict.value = self.parts.pick_first()

    def guess(self, guess: Answer) -> None:
        if self.right is not None:  # a double tap
            return
        stage, question = self.stage, self.question
        self.right, why = guess == question.answer, question.why
        if isinstance(guess, frozenset):
            why = tuple(question.mistakes(guess))
        answer = stage.worded(question.label(question.answer))
        self.verdict.value = self.parts.verdict(self.right, answer, stage.paragraphs(why, cite=False))
        self.ask()
        if not self.typed and self.case.events:
            board = stage.canvas_for(question.state.board)
            board.play(question.state, self.case.events, self.case.outcome.state)
        self.draw()
        self.on_guess(self.right)

    def draw(self) -> None:
        if self.right is None:
            self.verdict.value = ""
            self.stage.draw(*showing.asked(self.question, self.picked), facts=False)
            self.stage.tell_facts(self.question.told)
        else:
            self.stage.draw(*showing.answered(self.case, self.picked))
