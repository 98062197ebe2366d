"""The pupil's result on the board: one picture, or several that play by themselves."""

from markupsafe import Markup

from fangtyven.ui.panel import Panel, box, html
from fangtyven.ui.stepping import Stepping

SLOWEST, QUICKEST, WHOLE = 1.2, 0.3, 4  # seconds: for a frame, and for a film of middling length


class Film(Stepping[tuple[str, str]]):
    """Each frame is SVG and a caption."""

    def __init__(self, panel: Panel, frames: list[tuple[str, str]]) -> None:
        super().__init__(panel, "ft-film")
        self.frames, self.runs = frames, [[frame] for frame in frames]
        self.picture, self.counter = html(), html()
        self.children = [self.picture]
        if len(frames) > 1:
            again = panel.button(panel.say("tutor.film_again"), self.from_the_start, "ft-aside")
            back = self.step_button("tutor.film_back", self.before, "ft-aside")
            on = self.step_button("tutor.film_on", self.after, "ft-aside")
            self.children = [self.picture, box("ft-row", again, back, on, self.counter)]
        self.from_the_start()

    def from_the_start(self) -> None:
        self.play()
        if not self.playing:  # there is no clock, so show how it ends
            self.go_to(len(self.frames) - 1)

    def draw(self) -> None:
        svg, caption = self.frame
        self.picture.value = self.panel.macros("tutor/screens/parts").picture(Markup(svg), caption)
        self.counter.value = f"{self.at[0] + 1}/{len(self.frames)}"

    def seconds(self) -> float:
        return max(QUICKEST, min(SLOWEST, WHOLE / len(self.frames)))
