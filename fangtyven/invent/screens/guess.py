"""Predict what the rule will do."""

from functools import partial
from typing import Any

from fangtyven.invent.screens.stage import Stage
from fangtyven.storage.inventions import GUESSES, QUESTIONS
from fangtyven.ui.panel import box, html, set_class


class Guess(Stage):
    needs = ("rule",)

    def contents(self) -> list[Any]:
        self.buttons: dict[tuple[str, str], Any] = {}
        self.remark = html()
        questions = box("ft-column ft-questions", *map(self.question, QUESTIONS), self.remark)
        self.mark()
        return [box("ft-beside", html(self.parts.rule(self.invention.rule), "ft-my-rule"), questions)]

    def question(self, question: str) -> Any:
        for guess in GUESSES:
            text = self.say(f"invent.{question}_{guess}")
            self.buttons[question, guess] = self.button(text, partial(self.guess, question, guess))
        row = box("ft-row ft-guesses", *(self.buttons[question, guess] for guess in GUESSES))
        return box("ft-column", html(self.parts.question(question)), row)

    def guess(self, question: str, guess: str) -> None:
        self.change(guess=self.invention.guess | {question: guess})
        self.mark()

    def mark(self) -> None:
        invention = self.invention
        for (question, guess), button in self.buttons.items():
            set_class(button, "ft-chosen", invention.guess.get(question) == guess)
            button.disabled = bool(invention.measured)
        key = "invent.guess_stands" if invention.measured else "invent.guessed"
        self.remark.value = self.parts.status(self.say(key) * invention.is_guessed)
        self.finish(invention.is_guessed)
