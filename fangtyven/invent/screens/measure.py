"""The computer plays the pairs of games, while the chart grows."""

from random import SystemRandom
from time import monotonic
from typing import Any

import ipywidgets as widgets

from fangtyven.invent.experiment import Experiment
from fangtyven.invent.screens.stage import Stage
from fangtyven.storage.inventions import PAIRS, Measurement
from fangtyven.tutor import link
from fangtyven.ui.panel import box, html, set_visible

# Between two pictures: so that a fast computer can be watched, and a slow one stopped.
MOST_STEPS, MOST_SECONDS, PAUSE = 10, 0.3, 0.05


class Measure(Stage):
    needs = ("rule", "guess", "code")

    def lacking(self) -> str:
        return "" if self.invention.measured else super().lacking()

    def contents(self) -> list[Any]:
        if self.invention.measured:
            self.finish()
            return [html(self.parts.result(self.invention))]
        self.experiment: Experiment | None = None
        self.start = self.button(self.say("invent.start"), self.go, "ft-main")
        self.halt = self.button(self.say("invent.stop"), self.stop, "ft-hidden")
        self.bar = widgets.IntProgress(max=PAIRS, description=self.say("invent.games"))
        self.count, self.chart = html(), html(self.parts.charts(Measurement("", 0, 0)), "ft-growing")
        return [box("ft-row ft-measuring", self.start, self.halt, self.bar, self.count), self.chart]

    def go(self) -> None:
        self.experiment = self.experiment or Experiment(self.rules, SystemRandom().randrange(10**6))
        self.running(True)
        self.play_on(self.experiment)

    def stop(self) -> None:
        """Half a measurement gets no verdict: stopping when it looks good would fool the test."""
        self.cancel_later()
        self.running(False)
        self.start.description = self.say("invent.go_on" if self.experiment else "invent.start")

    def running(self, on: bool) -> None:
        set_visible(self.start, not on)
        set_visible(self.halt, on)

    def play_on(self, experiment: Experiment) -> None:
        try:
            while self.play_some(experiment):
                if self.later(PAUSE, lambda: self.play_on(experiment)):
                    return
        except Exception:
            self.experiment = None
            self.stop()
            raise
        self.stop()  # if it cannot be saved, the button tries again
        self.change(measured=experiment.so_far)
        self.draw()
        link.announce()

    def play_some(self, experiment: Experiment) -> bool:
        """False when all is done."""
        until = monotonic() + MOST_SECONDS
        for step, _ in enumerate(experiment.steps, 1):
            if step == MOST_STEPS or monotonic() > until:
                self.bar.value = done = len(experiment.so_far.usual.rounds)
                key = "invent.seeking" if experiment.tried else "invent.pairs_done"
                self.count.value = self.say(key, n=done, of=PAIRS)
                self.chart.value = self.parts.charts(experiment.so_far)
                return True
        return False
