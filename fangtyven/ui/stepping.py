"""Stepping through frames: forward, back, and by the clock."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

import ipywidgets as widgets

from fangtyven.ui.panel import Panel, look

Frame = TypeVar("Frame", covariant=True)
Place = tuple[int, int]  # a run, and a frame in it


class Runs(Protocol[Frame]):
    """Frames that belong together, such as those of one move. A long game makes each when asked."""

    def __len__(self) -> int: ...
    def __getitem__(self, run: int, /) -> Sequence[Frame]: ...


class Stepping(widgets.Box, Generic[Frame]):  # type: ignore[misc]
    """Keeps the place. A subclass lays out its buttons, and has its own `draw` and `seconds`."""

    def __init__(self, panel: Panel, classes: str = "") -> None:
        super().__init__(**look(f"ft-column {classes}"))
        self.panel, self.playing = panel, False
        self.runs: Runs[Frame] = []
        self.at: Place = (0, 0)

    def draw(self) -> None:
        """Show `frame`."""
        raise NotImplementedError

    def seconds(self) -> float:
        """How long `frame` stays, when the clock does the stepping."""
        raise NotImplementedError

    def set_playing(self, playing: bool) -> None:
        self.playing = playing

    def load(self, runs: Runs[Frame]) -> None:
        self.runs = runs
        self.go_to(0)

    @property
    def frame(self) -> Frame:
        return self.runs[self.at[0]][self.at[1]]

    @property
    def at_the_end(self) -> bool:
        return self.after(self.at) is None

    def after(self, at: Place) -> Place | None:
        run, frame = at
        if frame + 1 < len(self.runs[run]):
            return run, frame + 1
        return (run + 1, 0) if run + 1 < len(self.runs) else None

    def before(self, at: Place) -> Place | None:
        run, frame = at
        if frame:
            return run, frame - 1
        return (run - 1, len(self.runs[run - 1]) - 1) if run else None

    def step_button(self, key: str, way: Callable[[Place], Place | None], classes: str = "") -> Any:
        """A button that goes to the frame `before` or `after`."""
        return self.panel.button(
            self.panel.say(key), lambda: self.go_to(*way(self.at) or self.at), classes
        )

    def go_to(self, run: int, frame: int = 0) -> None:
        """Show a frame, and stay there."""
        self.pause()
        self.at = run, frame
        self.draw()

    def play(self, at: Place = (0, 0)) -> None:
        """Show a frame, and go on from there. Where there is no clock, `playing` stays false."""
        self.at, following = at, self.after(at)
        self.draw()
        self.panel.cancel_later()
        self.set_playing(
            following is not None and self.panel.later(self.seconds(), lambda: self.play(following))
        )

    def pause(self) -> None:
        self.panel.cancel_later()
        self.set_playing(False)

    def play_or_pause(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play(self.after(self.at) or (0, 0))
