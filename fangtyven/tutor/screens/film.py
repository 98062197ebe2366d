"""The pupil's result on the board: one picture, or several that play by themselves."""

from typing import Any

from fangtyven.tutor.screens.markup import inline
from fangtyven.ui.panel import Panel, box, html

SLOWEST, QUICKEST, WHOLE = 1.2, 0.3, 4  # seconds: for a frame, and for a film of middling length


class Film:
    def __init__(self, panel: Panel, frames: list[tuple[str, str]]) -> None:
        self.panel, self.frames, self.at = panel, frames, 0
        self.picture, self.counter = html(), html()
        self.widget: Any = box("ft-column ft-film", self.picture)
        if len(frames) > 1:
            again = panel.button(panel.say("tutor.film_again"), lambda: self.play(0))
            back = panel.button(panel.say("tutor.film_back"), lambda: self.go_to(self.at - 1))
            on = panel.button(panel.say("tutor.film_on"), lambda: self.go_to(self.at + 1))
            self.widget.children += (box("ft-row", again, back, on, self.counter),)
        self.play(0)

    def go_to(self, frame: int) -> None:
        self.panel.cancel_later()
        self.at = max(0, min(frame, len(self.frames) - 1))
        svg, caption = self.frames[self.at]
        self.picture.value = f'{svg}<p class="ft-caption">{inline(caption)}</p>'
        self.counter.value = f"{self.at + 1}/{len(self.frames)}"

    def play(self, frame: int) -> None:
        self.go_to(frame)
        pause = max(QUICKEST, min(SLOWEST, WHOLE / len(self.frames)))
        if frame + 1 < len(self.frames) and not self.panel.later(pause, lambda: self.play(frame + 1)):
            self.go_to(len(self.frames))  # there is no clock, so show how it ends
