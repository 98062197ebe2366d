"""The screen of a question."""

from fangtyven.art import marks
from fangtyven.art.marks import Marks
from fangtyven.chance.frame import Frame
from fangtyven.chance.steps import Answer, Question, picked
from fangtyven.scenes.screens.stage import FINISHED
from fangtyven.storage import chances
from fangtyven.ui.panel import set_class, set_visible


class Asking(Frame):
    """A wrong answer gets its feedback and another try. The first one is what is saved."""

    def __init__(self, name: str, question: Question, lang: str | None) -> None:
        super().__init__(name, question, lang)
        self.question = question
        self.check = self.button(self.say("scene.check"), self.judge, "ft-main")
        self.side.children = (self.prompt, self.answers, self.check, self.verdict, self.keeping.widget)
        if question.look == "pairs":  # the table is the picture
            self.left.children = (self.answers, *self.left.children)
            self.side.children = tuple(part for part in self.side.children if part is not self.answers)
        self.plot(question.chart(self.lang), self.text("story"))
        self.begin()

    def begin(self) -> None:
        guess = self.saved()
        self.first = picked(guess.answer.split())
        self.chosen = self.question.right if guess.finished else self.first
        self.judged: Answer = self.chosen
        self.refresh()

    def click(self, square: str) -> None:
        if square in self.options:
            self.pick(square)

    def pick(self, option: str) -> None:
        if self.solved:
            return
        if self.question.several:
            self.chosen ^= {option}
            self.refresh()
        else:
            self.chosen = picked([option])
            self.judge()

    @property
    def solved(self) -> bool:
        return self.judged == self.question.right

    def judge(self) -> None:
        if not self.chosen:  # an early press must not use up the first answer
            self.verdict.value = self.parts.note(self.text("pick_first"))
            return
        self.judged, self.first = self.chosen, self.first or self.chosen
        self.refresh()
        mistake = "" if self.solved else self.question.mistake(self.judged)
        solved, answer = self.solved, " ".join(sorted(self.judged))
        self.keeping.note(chances.first(self.step_name), solved, answer, mistake)
        if solved:
            self.keeping.note(self.step_name, True)

    def refresh(self) -> None:
        question, solved = self.question, self.solved
        shown: Marks = ()
        self.ask(self.text("story"), self.text("ask"))
        if solved:
            shown, first = question.solution(), chances.label(" ".join(sorted(self.first)), self.lang)
            earlier = self.text("at_first", answer=first) if first and self.first != self.judged else ""
            self.verdict.value = self.parts.verdict(True, self.text("right"), self.text("why"), earlier)
        elif self.judged:
            facts, shown = question.feedback(self.judged, self.lang)
            advice = self.text(question.mistake(self.judged), **facts)
            self.verdict.value = self.parts.verdict(False, self.text("try_again"), advice)
        else:
            self.verdict.value = ""
        for option, button in self.options.items():
            set_class(button, "ft-chosen", option in self.chosen)
            if question.several:  # so that it is heard too
                button.description = option + " ✓" * (option in self.chosen)
        set_visible(self.check, question.several and not solved)
        set_class(self, FINISHED, solved)
        if question.state:
            tapped = self.chosen if question.several and question.look == "squares" else ()
            under = [*question.marks(), *map(marks.lit, sorted(tapped))]
            self.draw(question.state, under, shown, facts=False)
