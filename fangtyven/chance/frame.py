"""What every step is shown in: a picture on the left, and one thing to do on the right."""

from functools import partial
from typing import Any

from markupsafe import Markup

from fangtyven.art import pieces
from fangtyven.chance import charts, lessons
from fangtyven.chance.steps import Step
from fangtyven.rules.walking import PIPS
from fangtyven.scenes.screens.keeping import Keeping
from fangtyven.scenes.screens.stage import Stage, die, icon
from fangtyven.storage import chances
from fangtyven.ui.panel import box, html, set_class


class Frame(Stage):
    def __init__(self, name: str, step: Step, lang: str | None) -> None:
        super().__init__(lang, "ft-chance")
        self.step_name, self.several, self.parts = name, step.several, self.macros("chance/parts")
        self.heading = chances.title(name, self.lang)
        if not chances.is_extra(name):  # the teacher's plan calls it by its number
            self.heading = f"{chances.place(name)}. {self.heading}"
        self.prompt, self.chart, self.verdict = html(), html(classes="ft-plot"), html()
        self.options = {
            option: self.button(step.label(option, self.lang), partial(self.pick, option))
            for option in step.options
        }
        self.answers = box(f"ft-row ft-answers ft-{step.look}", *self.laid_out(step.look))
        self.keeping = Keeping(self, True, self.begin)
        if step.state:
            self.canvas_for(step.state.board)
            self.key.value = self.key_to(step.state.board)
        self.left.children = (*self.left.children[:-1], self.chart, self.key)
        self.show(self.body)

    def laid_out(self, look: str) -> list[Any]:
        """A die lies under its button. Pairs of rolls are a table, with dice along two edges."""
        buttons = list(self.options.values())
        if look == "dice":
            faces = (html(icon(pieces.die(pips), 64)) for pips in PIPS)
            return [box("ft-face", *both) for both in zip(faces, buttons, strict=True)]
        if look == "pairs":
            cells = [html(), *(html(die(pips, 40)) for pips in PIPS)]
            for row, pips in enumerate(PIPS):
                cells += [html(die(pips, 40)), *buttons[row * len(PIPS) : (row + 1) * len(PIPS)]]
            return cells
        return buttons

    def text(self, key: str, /, **facts: object) -> str:
        return lessons.text(self.step_name, key, self.lang, **facts)

    def begin(self) -> None:
        """Take up what is saved for whoever is working."""

    def pick(self, option: str) -> None:
        """A tap on an option."""

    def saved(self) -> chances.Guess:
        """An answer that this edition does not offer counts as none."""
        guess = chances.guesses(self.keeping.saved).get(self.step_name, chances.Guess("", "", False))
        given = guess.answer.split() if self.several else [guess.answer]
        return guess if self.options.keys() >= set(given) else guess._replace(answer="")

    def ask(self, story: str, question: str) -> None:
        self.prompt.value = self.parts.prompt(self.heading, story, question)

    def plot(self, chart: charts.Chart | None, description: str) -> None:
        set_class(self, "ft-with-chart", chart is not None)
        self.chart.value = "" if chart is None else Markup(charts.drawn(chart, description))
