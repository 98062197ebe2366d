"""A scene's or a replay's frames on the board, with their sentences."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from markupsafe import Markup

from fangtyven.model.events import Refusal
from fangtyven.scenes.frames import Frame
from fangtyven.scenes.screens.stage import Stage, die, row
from fangtyven.ui.panel import html
from fangtyven.ui.stepping import Stepping

COUNTING_SECONDS, READING_SECONDS, SECONDS_A_LETTER = 0.7, 1.2, 0.03
EARLIER_LINES = 3


class Stepper(Stepping[Frame]):
    """The slider has one notch for each run."""

    def __init__(self, stage: Stage, on_move: Callable[[], object]) -> None:
        super().__init__(stage)
        self.stage, self.on_move = stage, on_move
        self.drawn = self.at
        self.back_button = self.step_button("scene.back", self.before)
        self.play_button = stage.button(stage.say("scene.play"), self.play_or_pause, "ft-play")
        self.next_button = self.step_button("scene.next", self.after, "ft-main")
        self.slider = widgets.IntSlider(readout=False, continuous_update=False)
        self.slider.observe(stage.guarded(self.slid), "value")
        self.caption = html(classes="ft-caption")
        buttons = row(self.back_button, self.play_button, self.next_button)
        self.children: tuple[Any, ...] = (buttons, self.slider, self.caption)

    def slid(self, change: Any) -> None:
        if change.new != self.at[0]:
            self.go_to(change.new, len(self.runs[change.new]) - 1)

    def set_playing(self, playing: bool) -> None:
        super().set_playing(playing)
        self.play_button.description = self.stage.say("scene.pause" if playing else "scene.play")

    def seconds(self) -> float:
        letters = sum(len(said.text(self.stage.lang)) for said in self.frame.says if said.rule)
        return READING_SECONDS + SECONDS_A_LETTER * letters if letters else COUNTING_SECONDS

    def draw(self) -> None:
        frame, stage, run, last = self.frame, self.stage, self.at[0], len(self.runs) - 1
        with self.slider.hold_sync():
            self.slider.value, self.slider.max, self.slider.description = run, last, f"{run}/{last}"
        before = self.before(self.at) if self.at > self.drawn else None
        stage.draw_frame(frame, self.runs[before[0]][before[1]] if before else None)
        self.drawn = self.at
        self.caption.value = stage.macros("scenes/screens/scene").caption(
            refused=any(isinstance(said, Refusal) for said in frame.says),
            die=die(frame.die, 40) if frame.die else "",
            said=stage.paragraphs(frame.says),
            earlier=self.earlier(),
        )
        self.on_move()

    def earlier(self) -> list[Markup]:
        """What was said just before, the newest first. The board shows the counting."""
        lines: list[Markup] = []
        at = self.before(self.at)
        while at and len(lines) < EARLIER_LINES:
            says = reversed(self.runs[at[0]][at[1]].says)
            lines += [self.stage.paragraphs([said], cite=False) for said in says if said.rule]
            at = self.before(at)
        return lines[:EARLIER_LINES]
