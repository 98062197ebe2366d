"""Breaking out of jail with no code: guess, roll, and watch the frequency near the chance."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, chain
from pathlib import Path
from random import Random

import ipywidgets as widgets
from markupsafe import Markup

from fangtyven.art import pieces, svg
from fangtyven.art.buildings import BLUE, RED
from fangtyven.art.shapes import Box, Disc, Line, Shape, Text
from fangtyven.art.town import PAPER
from fangtyven.model.errors import whole_number
from fangtyven.rules.walking import PIPS
from fangtyven.scenes.jailbreak import chance, serve
from fangtyven.scenes.screens.stage import FINISHED
from fangtyven.storage import progress
from fangtyven.text import words
from fangtyven.tutor import link
from fangtyven.ui.panel import Panel, box, html, set_class, set_visible

CROWDS = (10, 100, 1000)
ENOUGH = 100  # thieves before the chance can be shown, so that the experiment comes first
MOST = 20_000  # thieves for each sentence
POINTS = 200  # on the curve
WIDTH, HEIGHT = 10, 5  # of the chart's plot


@dataclass
class Experiment:
    """All that has been tried with one sentence."""

    sentence: int
    guess: int | None = None  # thieves out of 100
    outcomes: list[bool] = field(default_factory=list)  # for each thief: did they break out?
    revealed: bool = False

    @property
    def frequency(self) -> float:
        return sum(self.outcomes) / len(self.outcomes)


# In pupil mode each step has a screen of its own, and a pupil fills in one table through them all.
TABLES: dict[Path, dict[int, Experiment]] = {}


def chart(experiment: Experiment, lang: str) -> str:
    """The frequency after each thief, with the guess and the chance as level lines."""

    def level(share: float) -> tuple[tuple[float, float], ...]:
        return (0, -HEIGHT * share), (WIDTH, -HEIGHT * share)

    frame, span = Box(-1.3, -HEIGHT - 0.4, WIDTH + 2.1, HEIGHT + 1.3, PAPER), len(experiment.outcomes)
    span = max(span, CROWDS[0])
    shapes: list[Shape] = [frame]
    for percent in range(0, 101, 25):
        line = level(percent / 100)
        shapes += [Line(line, "#c9c4b6", 0.02), Text(f"{percent}%", -0.7, line[0][1], 0.36)]
    for thieves in 0, span // 2, span:
        shapes.append(Text(words.number(thieves, lang), WIDTH * thieves / span, 0.5, 0.36))
    if experiment.guess is not None:
        shapes.append(Line(level(experiment.guess / 100), pen=0.07, dash=(0.02, 0.2)))
    if experiment.revealed:
        shapes.append(Line(level(chance(experiment.sentence)), RED, 0.07, (0.4, 0.2)))
    free = accumulate(map(int, experiment.outcomes))
    curve = [(WIDTH * n / span, -HEIGHT * out / n) for n, out in enumerate(free, 1)]
    if curve:
        thinned = *curve[:: 1 + len(curve) // POINTS], curve[-1]
        shapes += [Line(thinned, BLUE, 0.07), Disc(*curve[-1], 0.12, BLUE)]
    return svg.document(svg.elements(shapes), frame, 440, words.say("dice.chart", lang))


class Dice(Panel):
    """Choose a sentence, guess how many thieves break out, and let them try."""

    def __init__(self, lang: str | None = None, seed: int | None = None, *, turns: int = 1) -> None:
        super().__init__(lang, "ft-jail")
        whole_number("turns", turns, PIPS[0], PIPS[-1])
        self.random = Random(seed)
        self.experiments = {sentence: Experiment(sentence) for sentence in PIPS}
        if link.ADDRESS and seed is None:
            self.experiments = TABLES.setdefault(progress.current().folder, self.experiments)
        self.sentences = {n: self.button(str(n), partial(self.choose, n)) for n in PIPS}
        self.slider = widgets.IntSlider(50, 0, 100, description=self.say("dice.your_guess"))
        self.question, self.chart = html(classes="ft-instruction"), html(classes="ft-chart")
        self.jail, self.news, self.table = html(classes="ft-cell"), html(), html()
        self.guess = self.button(self.say("dice.guess"), self.take_guess, "ft-main")
        self.roll = self.button(self.say("dice.roll"), self.roll_once, "ft-main")
        self.crowds = {
            n: self.button(self.say("dice.crowd", n=n), partial(self.send, n)) for n in CROWDS
        }
        self.reveal = self.button(self.say("dice.reveal"), self.show_chance)
        self.again = self.button(self.say("dice.again"), self.start_again)
        self.guessing = box("ft-row", self.slider, self.guess)
        self.rolling = box("ft-row", self.roll, *self.crowds.values(), self.reveal, self.again)
        self.show(
            box(
                "ft-row",
                html(self.macros("ui/parts").bold(self.say("dice.sentence"))),
                *self.sentences.values(),
            ),
            self.question,
            self.guessing,
            self.rolling,
            box("ft-row ft-halves", box("ft-column", self.jail, self.news, self.table), self.chart),
        )
        self.choose(turns)

    def choose(self, sentence: int) -> None:
        self.experiment = self.experiments[sentence]
        self.stay = serve(sentence, ())
        self.refresh()

    def take_guess(self) -> None:
        self.experiment.guess = self.slider.value
        self.refresh()
        self.roll.focus()

    def roll_once(self) -> None:
        """One roll for the thief on the board. If that thief is out, it is a new thief's first."""
        so_far = () if self.stay.over else self.stay.rolls
        self.stay = serve(self.experiment.sentence, [*so_far, self.random.choice(PIPS)])
        if self.stay.over:
            self.experiment.outcomes.append(self.stay.broke_out)
        self.refresh()

    def send(self, thieves: int) -> None:
        sentence, outcomes = self.experiment.sentence, self.experiment.outcomes
        dice: Iterator[int] = iter(partial(self.random.choice, PIPS), None)
        if self.stay.rolls and not self.stay.over:  # dropping an unlucky start would raise the share
            dice = chain(self.stay.rolls, dice)
        crowd = [serve(sentence, dice).broke_out for _ in range(min(thieves, MOST - len(outcomes)))]
        outcomes += crowd
        self.stay = serve(sentence, ())
        self.refresh(self.say("dice.crowd_out", out=sum(crowd), thieves=len(crowd)))

    def show_chance(self) -> None:
        self.experiment.revealed = True
        percent = self.percent(chance(self.experiment.sentence))
        self.refresh(self.say("dice.revealed", chance=percent))

    def start_again(self) -> None:
        """Forget the rolls for this sentence, and keep the guess."""
        self.experiment.outcomes.clear()
        self.choose(self.experiment.sentence)

    def refresh(self, news: str = "") -> None:
        experiment, stay = self.experiment, self.stay
        guessed, thieves = experiment.guess is not None, len(experiment.outcomes)
        for sentence, button in self.sentences.items():
            set_class(button, "ft-chosen", sentence == experiment.sentence)
        set_visible(self.guessing, not guessed)
        set_visible(self.rolling, guessed)
        for button in self.roll, *self.crowds.values():
            button.disabled = thieves >= MOST
        self.reveal.disabled = thieves < ENOUGH or experiment.revealed
        set_class(self, FINISHED, experiment.revealed)
        self.question.value = self.instruction()
        parts, dice = self.macros("scenes/screens/dice"), map(pieces.die, stay.rolls)
        self.jail.value = Markup(svg.position(stay.scene))
        self.news.value = parts.news([Markup(svg.icon(die, 36)) for die in dice], news or self.story())
        self.chart.value = parts.chart(Markup(chart(experiment, self.lang)))
        self.table.value = parts.results(self.results())

    def instruction(self) -> str:
        experiment = self.experiment
        if experiment.guess is None:
            return self.say("dice.question", n=experiment.sentence)
        if len(experiment.outcomes) >= MOST:
            return self.say("dice.full", most=words.number(MOST, self.lang))
        if experiment.revealed:
            return self.say("dice.next")
        return self.say("dice.go_on" if len(experiment.outcomes) < ENOUGH else "dice.ready", n=ENOUGH)

    def story(self) -> str:
        stay = self.stay
        if stay.over:
            return self.say("dice.broke_out" if stay.broke_out else "dice.served")
        left = self.experiment.sentence - len(stay.rolls)
        return self.say("dice.no_six" if stay.rolls else "dice.inside", n=left)

    def percent(self, share: float) -> str:
        return self.say("dice.percent", value=words.number(100 * share, self.lang, 1))

    def results(self) -> list[tuple[object, ...]]:
        """A column for each sentence."""
        return [
            (
                tried.sentence,
                "" if tried.guess is None else self.say("dice.percent", value=tried.guess),
                words.number(len(tried.outcomes), self.lang),
                words.number(sum(tried.outcomes), self.lang),
                self.percent(tried.frequency) if tried.outcomes else "",
                self.percent(chance(tried.sentence)) if tried.revealed else "?",
            )
            for tried in self.experiments.values()
        ]
