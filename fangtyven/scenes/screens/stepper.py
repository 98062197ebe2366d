"""Forward, back and play through frames. Scenes and replays use the same one."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

import ipywidgets as widgets

from fangtyven.model.events import Refusal
from fangtyven.scenes.frames import Frame
from fangtyven.scenes.screens.stage import Stage, die, remark, row
from fangtyven.ui.panel import html

COUNTING_SECONDS, READING_SECONDS, SECONDS_A_LETTER = 0.7, 1.2, 0.03
EARLIER_LINES = 3


class Film(Protocol):
    """Runs of frames. The slider has one notch for each run."""

    def __len__(self) -> int: ...
    def __getitem__(self, run: int, /) -> Sequence[Frame]: ...


class Stepper(widgets.Box):  # type: ignore[misc]
    def __init__(self, stage: Stage, on_move: Callable[[], object] = lambda: None) -> None:
        self.stage, self.on_move = stage, on_move
        self.film: Film = []
        self.at = (0, 0)  # the run, and the frame in it
        self.playing = False
        self.back_button = stage.button(stage.say("scene.back"), self.by_hand(self.back))
        self.play_button = stage.button(stage.say("scene.play"), self.play_or_pause, "ft-play")
        self.next_button = stage.button(stage.say("scene.next"), self.by_hand(self.forward), "ft-main")
        self.slider = widgets.IntSlider(readout=False, continuous_update=False)
        self.slider.observe(stage.guarded(self.slid), "value")
        self.caption = html(classes="ft-caption")
        self.buttons = row(self.back_button, self.play_button, self.next_button)
        super().__init__((self.buttons, self.slider, self.caption), _dom_classes=("ft-column",))

    @property
    def frame(self) -> Frame:
        return self.film[self.at[0]][self.at[1]]

    @property
    def at_the_end(self) -> bool:
        return self.after(self.at) is None

    def load(self, film: Film) -> None:
        self.pause()
        self.film, self.at = film, (0, 0)
        self.slider.value = 0
        self.slider.max = len(film) - 1
        self.go(0, 0)

    def after(self, at: tuple[int, int]) -> tuple[int, int] | None:
        run, frame = at
        if frame + 1 < len(self.film[run]):
            return run, frame + 1
        return (run + 1, 0) if run + 1 < len(self.film) else None

    def before(self, at: tuple[int, int]) -> tuple[int, int] | None:
        run, frame = at
        if frame:
            return run, frame - 1
        return (run - 1, len(self.film[run - 1]) - 1) if run else None

    def forward(self) -> None:
        self.go(*self.after(self.at) or self.at)

    def back(self) -> None:
        self.go(*self.before(self.at) or self.at)

    def slid(self, change: Any) -> None:
        if change.new != self.at[0]:
            self.pause()
            self.go(change.new, len(self.film[change.new]) - 1)

    def by_hand(self, step: Callable[[], None]) -> Callable[[], None]:
        def press() -> None:
            self.pause()
            step()

        return press

    def go(self, run: int, frame: int) -> None:
        self.at = run, frame
        with self.slider.hold_sync():
            self.slider.value = run
            self.slider.description = f"{run}/{len(self.film) - 1}"
        self.stage.draw_frame(self.frame)
        self.caption.value = self.now() + f'<div class="ft-earlier">{self.earlier()}</div>'
        self.on_move()

    def now(self) -> str:
        frame, stage = self.frame, self.stage
        text = stage.paragraphs(frame.says) or stage.say("scene.press_next")
        look = "bad" if any(isinstance(said, Refusal) for said in frame.says) else "note"
        shown = die(frame.die, 40) if frame.die else ""
        return remark(look, f'<div class="ft-now">{shown}<div>{text}</div></div>')

    def earlier(self) -> str:
        """What was said just before, the newest first. The board shows the counting."""
        lines: list[str] = []
        at = self.before(self.at)
        while at and len(lines) < EARLIER_LINES:
            says = reversed(self.film[at[0]][at[1]].says)
            lines += [self.stage.paragraphs([said], cite=False) for said in says if said.rule]
            at = self.before(at)
        return "".join(lines[:EARLIER_LINES])

    def play_or_pause(self) -> None:
        if self.playing:
            self.pause()
            return
        self.playing = True
        self.play_button.description = self.stage.say("scene.pause")
        self.tick(rewind=self.at_the_end)

    def tick(self, rewind: bool = False) -> None:
        if rewind:
            self.go(0, 0)
        else:
            self.forward()
        letters = sum(len(said.text(self.stage.lang)) for said in self.frame.says if said.rule)
        seconds = READING_SECONDS + SECONDS_A_LETTER * letters if letters else COUNTING_SECONDS
        if self.at_the_end or not self.stage.later(seconds, self.tick):
            self.pause()

    def pause(self) -> None:
        self.playing = False
        self.stage.cancel_later()
        self.play_button.description = self.stage.say("scene.play")
