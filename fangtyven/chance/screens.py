"""The frame that every step is shown in: a picture on the left, and one thing to do on the right."""

import re
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from markupsafe import Markup

from fangtyven.art import marks, pieces
from fangtyven.art.marks import Marks
from fangtyven.chance import charts, lessons
from fangtyven.chance.steps import Answer, Experiment, Question, Shot, Step, picked
from fangtyven.rules.walking import PIPS
from fangtyven.scenes.screens.keeping import Keeping
from fangtyven.scenes.screens.stage import FINISHED, Stage, die, icon
from fangtyven.storage import chances
from fangtyven.ui.panel import Panel, box, html, refill, set_class, set_visible

SPURTS, PAUSE = 20, 0.08  # the computer's tries come in so many lots, with so many seconds between
FILM_SPEED = 1.6  # there are ten in a row


def step(name: str, lang: str | None = None, seed: int | None = None) -> "Frame":
    """One step of a lesson on chance, such as "jail-due"."""
    found = lessons.load(name)
    if isinstance(found, Experiment):
        return Trying(name, found, lang, seed)
    assert isinstance(found, Question)
    return Asking(name, found, lang)


class Frame(Stage):
    def __init__(self, name: str, step: Step, lang: str | None) -> None:
        super().__init__(lang, "ft-chance")
        self.step_name, self.parts = name, self.macros("chance/parts")
        number = (
            "" if chances.is_extra(name) else f"{chances.place(name)}. "
        )  # as in the teacher's plan
        self.heading = number + chances.title(name, self.lang)
        self.prompt, self.chart, self.verdict = html(), html(classes="ft-plot"), html()
        self.options = {
            option: self.button(self.label(option, step), partial(self.pick, option))
            for option in step.options
        }
        self.answers = box(f"ft-row ft-answers ft-{step.look}", *self.laid_out(step.look))
        self.keeping = Keeping(self, True, self.begin)
        if step.state:
            self.canvas_for(step.state.board)
            self.key.value = self.key_to(step.state.board)
        self.left.children = (*self.left.children[:-1], self.chart, self.key)
        self.show(self.body)

    def label(self, option: str, step: Step) -> str:
        return option.rstrip("%") if step.look == "numbers" else chances.label(option, self.lang)

    def laid_out(self, look: str) -> list[Any]:
        """A die lies under its button. Pairs of rolls are a table, with dice along two edges."""
        buttons = list(self.options.values())
        if look == "dice":
            faces = (html(icon(pieces.die(pips), 64)) for pips in PIPS)
            return [box("ft-face", *both) for both in zip(faces, buttons, strict=True)]
        if look == "pairs":
            rows = (
                [html(die(pips, 40)), *buttons[at * len(PIPS) :][: len(PIPS)]]
                for at, pips in enumerate(PIPS)
            )
            return [
                html(),
                *(html(die(pips, 40)) for pips in PIPS),
                *(cell for row in rows for cell in row),
            ]
        return buttons

    def text(self, key: str, /, **facts: object) -> str:
        return lessons.text(self.step_name, key, self.lang, **facts)

    def begin(self) -> None:
        """Take up what is saved for whoever is working."""

    def pick(self, option: str) -> None:
        """A tap on an option."""

    def saved(self) -> chances.Guess:
        """An answer that is not among this edition's options counts as none."""
        guess = chances.guesses(self.keeping.saved).get(self.step_name, chances.Guess("", "", False))
        return guess if self.options.keys() >= set(guess.answer.split()) else guess._replace(answer="")

    def ask(self, story: str, question: str) -> None:
        self.prompt.value = self.parts.prompt(self.heading, story, question)

    def plot(self, chart: charts.Chart | None, description: str) -> None:
        set_class(self, "ft-with-chart", chart is not None)
        self.chart.value = "" if chart is None else Markup(charts.drawn(chart, description))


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
            self.draw(
                question.state, [*question.marks(), *map(marks.lit, sorted(tapped))], shown, False
            )


class Trying(Frame):
    """Guess, try by hand, and let the computer go on. A finished one is saved as its seed."""

    def __init__(self, name: str, experiment: Experiment[Any], lang: str | None, seed: int | None):
        super().__init__(name, experiment, lang)
        self.experiment, self.seeds, self.news = experiment, Random(seed), html()
        self.hand = self.button(self.text("hand"), self.try_once, "ft-main ft-hand")
        self.crowd = self.button(self.text("crowd"), self.let_computer_try, "ft-main")
        self.again = self.button(self.text("again"), self.start_again)
        self.controls = box("ft-row ft-trying", self.hand, self.crowd, self.again)
        self.side.children = (
            *(self.prompt, self.controls, self.news),
            *(self.answers, self.verdict, self.keeping.widget),
        )
        self.begin()

    def begin(self) -> None:
        guess = self.saved()
        self.guess = "" if self.experiment.asks_last and not guess.finished else guess.answer
        end = self.keeping.saved.get(self.step_name)
        if end and self.guess and (kept := re.fullmatch(r"(\S+) (\d{1,9}) (\d{1,4})", end.answer)):
            self.reset(int(kept[2]))
            self.guess = kept[1] if kept[1] in self.options else self.guess
            self.grow(max(1, min(int(kept[3]), self.experiment.in_all)))
        else:
            self.reset()

    def reset(self, seed: int | None = None) -> None:
        self.cancel_later()
        self.seed = self.seeds.randrange(10**9) if seed is None else seed
        self.dice = Random(self.seed)
        self.results: list[Any] = []
        self.under_way: list[tuple[Shot, Any]] = []  # the taps that are left of a try
        self.growing = False
        self.clear_board()
        self.refresh()

    def start_again(self) -> None:
        if self.experiment.asks_last:
            self.guess = ""
        self.reset()
        self.hand.focus()

    def clear_board(self) -> None:
        if state := self.experiment.state:
            self.draw(state, self.experiment.marks(), facts=False)

    @property
    def mistake(self) -> str:
        return self.experiment.mistake(self.guess, self.results)

    @property
    def over(self) -> bool:
        if self.growing or not self.guess:
            return False
        return not self.mistake if self.experiment.asks_last else self.full

    @property
    def full(self) -> bool:
        return len(self.results) >= self.experiment.in_all

    @property
    def may_try(self) -> bool:
        begun = self.guess or self.experiment.asks_last
        return bool(begun) and not (self.growing or self.full or self.over)

    def pick(self, option: str) -> None:
        asks_last = self.experiment.asks_last
        if self.growing or self.over or (self.guess and not asks_last):  # a double tap
            return
        self.guess = option
        self.refresh()
        if not asks_last:
            self.hand.focus()
        mistake = self.mistake if asks_last else ""
        self.keeping.note(chances.first(self.step_name), not mistake, option, mistake)
        self.save_if_over()

    def go_on(self) -> None:
        if self.experiment.asks_last:  # more tries call for a new answer
            self.guess = ""

    def try_once(self) -> None:
        if not self.may_try:
            return
        self.go_on()
        if not self.under_way:
            result = self.experiment.trial(self.dice)
            self.under_way = [(shot, result) for shot in self.experiment.shots(result, self.lang)]
        shot, result = self.under_way.pop(0)
        if not self.under_way:
            self.results.append(result)
        if self.board and shot.state:
            for move in shot.moves:
                self.board.play(*move, FILM_SPEED)
            self.draw(shot.state, shot.marks, facts=False)
        self.refresh(shot)
        self.save_if_over()

    def let_computer_try(self) -> None:
        if self.may_try:
            self.go_on()
            # A try that is halfway counts: dropping an unlucky start would raise the frequency.
            self.results += [result for _, result in self.under_way[:1]]
            self.under_way = []
            self.clear_board()
            self.grow(self.experiment.in_all)

    def grow(self, until: int) -> None:
        """In lots, so that the chart grows, and the page is never kept waiting for long."""
        lot = self.experiment.in_all // SPURTS
        while True:
            more = min(lot, until - len(self.results))
            self.results += [self.experiment.trial(self.dice) for _ in range(more)]
            self.growing = len(self.results) < until
            if not self.growing or self.later(PAUSE, partial(self.grow, until)):
                break
        self.refresh()
        self.save_if_over()

    def save_if_over(self) -> None:
        if self.over:
            end = f"{self.guess} {self.seed} {len(self.results)}"
            self.keeping.note(self.step_name, True, end, self.mistake)

    def refresh(self, shot: Shot | None = None) -> None:
        experiment, over, tries = self.experiment, self.over, len(self.results)
        found = experiment.found(self.results, self.lang)
        so_far = self.text("so_far", **found) if tries else ""
        self.ask(*self.instruction())
        self.plot(experiment.chart(self.results, self.guess, over, self.lang), so_far)
        set_visible(
            self.answers, not (self.growing or over) and (experiment.asks_last or not self.guess)
        )
        set_visible(self.hand, self.may_try)
        set_visible(self.crowd, self.may_try and tries >= experiment.by_hand)
        set_class(self.hand, "ft-main", tries < experiment.by_hand)
        set_visible(self.again, over)
        set_class(self, FINISHED, over)
        if shot:
            icons = [icon(shapes, 36) for shapes in shot.icons]
            self.news.value = self.parts.news(icons, self.text(shot.news, **shot.facts), so_far)
        else:
            self.news.value = self.parts.news([], so_far) if so_far and not self.growing else ""
        self.verdict.value = (
            self.judgement(found)
            if over or (experiment.asks_last and self.guess and not self.growing)
            else ""
        )

    def instruction(self) -> tuple[str, str]:
        """The story and the question; later, the guess and what to do now."""
        if not self.guess or self.experiment.asks_last:
            return self.text("story"), self.text("ask")
        guessed = self.text("guessed", answer=chances.label(self.guess, self.lang))
        left = self.experiment.by_hand - len(self.results)
        if self.over:
            return guessed, ""
        key = "wait" if self.growing else "by_hand" if left > 0 else "by_computer"
        return guessed, self.text(key, n=left)

    def judgement(self, found: dict[str, object]) -> Markup:
        mistake, over = self.mistake, self.over
        headline = self.text("try_again" if not over else "surprise" if mistake else "good_guess")
        said: Sequence[str] = [key for key in (mistake, "why" * over) if key]
        return Markup(
            self.parts.verdict(not mistake, headline, *(self.text(key, **found) for key in said))
        )


class Dice(Panel):
    """Choose how many tries a thief has in jail, guess how many break out, and let them try."""

    def __init__(self, lang: str | None = None, seed: int | None = None) -> None:
        super().__init__(lang, "ft-jail")
        self.seed, self.place = seed, box("ft-column")
        self.sentences = {n: self.button(str(n), partial(self.choose, n)) for n in PIPS}
        label = html(self.macros("ui/parts").bold(self.say("chance.sentence")))
        self.show(box("ft-row", label, *self.sentences.values()), self.place)
        self.choose(2)

    def choose(self, sentence: int) -> None:
        for n, button in self.sentences.items():
            set_class(button, "ft-chosen", n == sentence)
        refill(self.place, step(f"jail-try{sentence}", self.lang, self.seed))
