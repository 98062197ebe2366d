"""Tune my town: the computer proposes sums and a round limit, and the child decides."""

from collections.abc import Callable
from functools import partial
from time import monotonic

import ipywidgets as widgets

from fangtyven.art import svg
from fangtyven.match.lineup import COUNTS, FEWEST_THIEVES
from fangtyven.model.board import Board
from fangtyven.simulation import tuning
from fangtyven.storage import boardfile
from fangtyven.ui.panel import box, html, set_class, set_visible
from fangtyven.ui.screen import Screen

AT_A_TIME, PAUSE = 0.3, 0.02  # seconds: in the pause, the page hears the Stop button


class Tuner(Screen):
    def __init__(self, board: Board, accept: Callable[[Board], object], lang: str) -> None:
        super().__init__(lang)
        self.board, self.search = board, tuning.Tuning(board, FEWEST_THIEVES)
        self.thieves = self.dropdown("setup.thieves", COUNTS)
        self.thieves.value = FEWEST_THIEVES
        self.start = self.button(self.say("tuning.start"), self.begin, "ft-main")
        self.halt = self.button(self.say("tuning.stop"), self.stop, "ft-hidden")
        self.accept = self.button(
            self.say("tuning.accept"), lambda: accept(self.proposal()), "ft-main ft-hidden"
        )
        self.bar = widgets.IntProgress(description=self.say("tuning.progress"))
        self.count, self.result = html(), html(self.say("tuning.about"))
        self.running(False)
        controls = self.thieves, self.start, self.halt, self.accept, self.bar, self.count
        self.show(box("ft-row", *controls), self.result)

    def running(self, on: bool) -> None:
        set_visible(self.start, not on)
        for widget in self.halt, self.bar, self.count:
            set_visible(widget, on)
        self.thieves.disabled = on

    def begin(self) -> None:
        self.search = tuning.Tuning(self.board, self.thieves.value, tuning.GAMES)
        self.bar.value, self.bar.max = 0, self.search.most_games
        self.result.value = self.say("tuning.working")
        set_visible(self.accept, False)
        self.running(True)
        self.play_on(0)

    def play_on(self, played: int) -> None:
        until = monotonic() + AT_A_TIME
        for games, _ in enumerate(self.search.steps, played + 1):
            if monotonic() > until:
                self.bar.value, self.count.value = games, self.say("tuning.played", n=games)
                if self.later(PAUSE, partial(self.play_on, games)):
                    return
        self.running(False)
        set_visible(self.accept, bool(self.search.after))
        set_class(self.start, "ft-main", not self.search.after)
        self.result.value = self.macros("editor/parts").tuned(self.search, tuning, svg.board)

    def stop(self) -> None:
        self.cancel_later()
        self.running(False)
        self.result.value = self.say("tuning.stopped")

    def proposal(self) -> Board:
        assert self.search.after
        settings = self.search.after.settings
        return boardfile.changed(settings.board, short_game=settings.rules)
