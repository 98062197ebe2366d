"""Guess first: a question, and then what the engine says."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from fangtyven.art import marks
from fangtyven.scenes.cases import Case
from fangtyven.scenes.questions import Answer
from fangtyven.scenes.screens.stage import Stage, die, row
from fangtyven.ui.panel import close_tree, html, look, set_class, set_visible

MOST_MISTAKES = 2  # that are explained in words; the board shows them all
MOST_EARLIER = 4


class Guessing(widgets.Box):  # type: ignore[misc]
    def __init__(self, stage: Stage, on_show_me: Callable[[], object]) -> None:
        self.stage, self.parts = stage, stage.macros("scenes/screens/scene")
        self.right: bool | None = None  # None until there is a guess
        self.prompt, self.answers, self.verdict = html(), row(), html()
        self.buttons: list[Any] = []
        self.typed: Any = None
        self.show_me = stage.button(stage.say("scene.show_me"), on_show_me, "ft-main ft-onward")
        children = (self.prompt, self.answers, self.verdict, self.show_me)
        super().__init__(children, **look("ft-column"))

    def load(self, case: Case) -> None:
        stage, self.question = self.stage, case.question
        so_far = [stage.worded(said, cite=False) for said in case.so_far[-MOST_EARLIER:]]
        pips = die(self.question.state.die) if self.question.state.die else ""
        self.prompt.value = self.parts.question(so_far, pips, map(stage.worded, self.question.prompt))
        old, self.typed = self.answers.children, None
        self.buttons = [
            stage.button(self.question.label(option).text(stage.lang), partial(self.guess, option))
            for option in self.question.options
        ]
        if not self.buttons:
            # Typing the squares does the same as clicking them.
            self.typed = widgets.Text(description=stage.say("scene.squares"), placeholder="b2 c3")
            self.typed.observe(stage.guarded(lambda _: self.undecided()), "value")
            self.buttons = [stage.button(stage.say("scene.check"), self.check, "ft-main")]
        self.answers.children = (*filter(None, [self.typed]), *self.buttons)
        for widget in old:
            close_tree(widget)
        self.undecided()

    def focus(self) -> None:
        (self.typed or self.buttons[0]).focus()

    def named(self) -> list[str]:
        return re.findall(r"[a-z]\d+", self.typed.value.lower()[:4000]) if self.typed else []

    @property
    def picked(self) -> frozenset[str]:
        return frozenset(self.named()).intersection(self.question.state.board.places)

    def click(self, square: str) -> None:
        if self.typed:
            self.typed.value = " ".join(sorted(self.picked ^ {square}))

    def undecided(self) -> None:
        self.right, self.verdict.value = None, ""
        set_visible(self.show_me, False)
        self.draw()

    def check(self) -> None:
        self.guess(frozenset(self.named()))

    def guess(self, guess: Answer) -> None:
        stage, question = self.stage, self.question
        self.right = guess == question.answer
        answer = stage.worded(question.label(question.answer))
        why = question.why
        if isinstance(guess, frozenset):
            why = tuple(question.mistakes(guess, MOST_MISTAKES))
        self.verdict.value = self.parts.verdict(self.right, answer, stage.paragraphs(why))
        for button, option in zip(self.buttons, question.options, strict=False):
            set_class(button, "ft-chosen", option == guess)
        set_visible(self.show_me, True)
        self.draw()

    def draw(self) -> None:
        question, picked = self.question, self.picked
        under, on_top = [marks.lit(square) for square in sorted(picked)], []
        if self.right is not None and isinstance(question.answer, frozenset):
            under = [marks.lit(square) for square in sorted(question.answer)]
            on_top = [marks.cross(square) for square in sorted(picked - question.answer)]
            on_top += [marks.label(square, "!") for square in sorted(question.answer - picked)]
        focus = question.state.square_of(question.who) if self.typed else question.target
        self.stage.draw(question.state, [*under, marks.ring(focus) if focus else []], on_top)
