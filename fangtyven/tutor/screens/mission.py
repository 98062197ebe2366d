"""A mission on the screen: the town before the program is written, and the film of its run."""

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from fangtyven.art import marks
from fangtyven.tutor import library
from fangtyven.tutor.checking import Verdict
from fangtyven.tutor.exercise import ExerciseError
from fangtyven.tutor.missions.mission import Mission
from fangtyven.tutor.pictures import svg_of
from fangtyven.tutor.screens.walkthrough import lines_in_view
from fangtyven.ui.canvas import BoardCanvas
from fangtyven.ui.panel import Panel, box, html, refill, set_class, set_visible
from fangtyven.ui.stepping import Place, Stepping

FIRST_LOOK, REST = 1.1, 0.35  # seconds: at the start, so that the board is there, and after a move
HURRIED = 14  # shots. A longer film goes twice as fast


def try_buttons(panel: Panel, tries: int, choose: Callable[[int], object]) -> Any:
    buttons = [panel.button(str(case + 1), partial(choose, case)) for case in range(tries)]
    row = box("ft-row ft-tries", html(panel.say("mission.try")), *buttons)
    set_visible(row, tries > 1)
    return row


def mark_chosen(row: Any, case: int) -> None:
    for number, button in enumerate(row.children[1:]):
        set_class(button, "ft-chosen", number == case)


class Briefing(Panel):
    def __init__(self, name: str, lang: str | None) -> None:
        if not isinstance(mission := library.load(name), Mission):
            raise ExerciseError("mission.not_one", name=name)
        super().__init__(lang, "ft-tutor ft-briefing")
        self.mission, self.picture, self.values = mission, html(), html()
        self.parts = self.macros("tutor/screens/mission")
        self.tries = try_buttons(self, len(mission.all_cases), self.draw)
        self.show(self.picture, box("ft-row", self.tries, self.values), html(self.parts.card(mission)))
        self.draw(0)

    def __repr__(self) -> str:
        return self.mission.heading(self.lang)

    def draw(self, case: int) -> None:
        mission, given = self.mission, self.mission.all_cases[case]
        self.picture.value = Markup(svg_of(mission.frame(mission.trip(given, self.lang), 0)))
        self.values.value = self.parts.values(mission.values(given, self.lang))
        mark_chosen(self.tries, case)


class MissionFilm(Stepping[int]):
    """Each frame is a number of shots. It begins with the try that the verdict is about."""

    def __init__(self, panel: Panel, mission: Mission, verdict: Verdict) -> None:
        super().__init__(panel, "ft-mission")
        self.mission, self.verdict = mission, verdict
        self.canvas: BoardCanvas | None = None
        self.screen, self.listing, self.caption = box("ft-mission-town"), html(), html()
        self.tries = try_buttons(panel, len(verdict.runs), self.watch)
        again = panel.button(panel.say("tutor.film_again"), lambda: self.watch(self.case), "ft-aside")
        back = self.step_button("tutor.film_back", self.before, "ft-aside")
        on = panel.button(panel.say("tutor.film_on"), self.step_on, "ft-aside")
        beside = box("ft-mission-view", self.screen, self.listing)
        self.children = [beside, self.caption, box("ft-row", self.tries, again, back, on)]
        set_class(self, "ft-suspense", verdict.is_filmed)
        self.watch(verdict.case or 0)

    def watch(self, case: int) -> None:
        self.case, self.run, self.took = case, self.verdict.runs[case], FIRST_LOOK
        trip = self.run.trip
        if self.canvas is None or self.canvas.board != trip.start.board:
            self.canvas = BoardCanvas(trip.start.board, lang=self.panel.lang)
            refill(self.screen, self.canvas)
        mark_chosen(self.tries, case)
        # A crash comes after the last shot, and gets a frame of its own.
        self.runs = [[shots] for shots in range(len(trip.shots) + 1)]
        self.runs = [*self.runs, *[[len(trip.shots)]] * (not self.run.finished)]
        self.play()
        if not self.playing:  # there is no clock, so show how it ends
            self.go_to(len(self.runs) - 1)

    def step_on(self) -> None:
        if following := self.after(self.at):
            self.animate(following)
            self.go_to(*following)

    def play(self, at: Place = (0, 0)) -> None:
        self.took = self.animate(at) + REST if at[0] else FIRST_LOOK
        super().play(at)
        if self.at_the_end:  # but the last move is still under way
            self.panel.later(self.took, self.pause)

    def pause(self) -> None:
        """Once the film has ended or been stopped, the page may tell how it went."""
        super().pause()
        self.remove_class("ft-suspense")
        for case, run in enumerate(self.verdict.runs):
            self.tries.children[case + 1].description = f"{case + 1} {'✗' if run.problem else '✓'}"

    def seconds(self) -> float:
        return self.took

    def animate(self, at: Place) -> float:
        trip = self.run.trip
        if not self.canvas or at[0] > len(trip.shots):
            return 0
        shot, under = trip.shots[at[0] - 1], self.mission.marks_at(trip, at[0] - 1)
        speed = 2 if len(trip.shots) > HURRIED else 1
        return self.canvas.play(shot.before, shot.events, shot.after, speed, under)

    def draw(self) -> None:
        assert self.canvas
        run, lang, parts = self.run, self.panel.lang, self.panel.macros("tutor/screens/help")
        shots, picture = run.trip.shots[: self.frame], self.mission.frame(run.trip, self.frame)
        cross = marks.cross(shots[-1].cross) if shots and shots[-1].cross else []
        self.canvas.show(picture.scene, picture.marks, cross)  # type: ignore[arg-type]
        lines, told = [0, *(shot.line for shot in shots)], run.trip.told(self.frame - 1, self.frame)
        stopped = self.at_the_end and bool(run.trip.problem or not run.finished)
        if self.at_the_end and not run.finished:
            lines.append(run.problem.facts.get("line", 0) if run.problem else 0)
            told = self.panel.say("mission.python_stops")
        elif not shots:
            told = f"{self.panel.say('mission.ready')} {self.mission.values(run.given, lang)}"
        self.listing.value = parts.listing(lines_in_view(run.source, lines), lines[-1], stopped)
        self.caption.value = parts.caption(told, "stopped" if stopped else "line")
