"""The screen of an experiment."""

import re
from functools import partial
from random import Random
from typing import Any

from markupsafe import Markup

from fangtyven.chance.frame import Frame
from fangtyven.chance.steps import Experiment, Shot
from fangtyven.scenes.screens.stage import FINISHED, icon
from fangtyven.storage import chances
from fangtyven.ui.panel import box, html, set_class, set_visible

SPURTS, PAUSE = 20, 0.08  # the computer's tries come in so many lots, with so many seconds between
FILM_SPEED = 1.6  # there are ten in a row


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
            self.prompt,
            self.controls,
            self.news,
            self.answers,
            self.verdict,
            self.keeping.widget,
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

    @property
    def may_answer(self) -> bool:
        if self.experiment.asks_last:
            return bool(self.results) and not (self.growing or self.over)
        return not self.guess

    def pick(self, option: str) -> None:
        if not self.may_answer:  # a double tap
            return
        asks_last = self.experiment.asks_last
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
        set_visible(self.answers, self.may_answer)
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
        judged = over or (self.guess and self.may_answer)
        self.verdict.value = self.judgement(found) if judged else ""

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
        said = (self.text(key, **found) for key in (mistake, "why" * over) if key)
        return Markup(self.parts.verdict(not mistake, headline, *said))
