"""The board on screen: a picture of the town, under an ipycanvas with the pieces and marks.

extension/scripts/board/ is its other half. That tells taps from swipes, plays the films, shows
routes and zooms. Without it, the board is still drawn and can still be clicked.
"""

import time
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets
from ipycanvas import Canvas
from traitlets import Dict

from fangtyven.art import die, effects, pieces, svg, town
from fangtyven.art.marks import Marks, Way, flat
from fangtyven.art.shapes import Point, Shape, centre
from fangtyven.model.board import Board, square_at
from fangtyven.model.events import Event
from fangtyven.model.state import State
from fangtyven.text import words
from fangtyven.ui import pen
from fangtyven.ui.panel import ONE_AT_A_TIME, close_tree

WIDEST, HIGHEST, LARGEST_SQUARE = 720, 460, 56  # CSS pixels, where no style sheet gives a height
LONGEST_FILM = 5  # seconds, even for a move that arrests several thieves and ends the game
# A film is on the screen sooner if the kernel lets go of the processor, and sends nothing after it.
HEAD_START, RUSH = 0.03, 0.15  # seconds; films that come in a rush have to queue anyway
LONGEST_SIDE = 4096  # canvas pixels; a tablet may refuse more


class Sheet(Canvas):  # type: ignore[misc]
    notes = Dict().tag(sync=True)  # what the extension must know about the picture

    def close(self) -> None:
        if self.comm:
            self.width = self.height = 1  # the browser keeps a closed canvas's pixels
        super().close()


class BoardCanvas(widgets.Box):  # type: ignore[misc]
    """It is as large as its parent's width and the CSS variable --ft-board-height allow.

    `on_click` gets a square's name. With `on_die`, the die lies on the board, and `show` can offer it.
    `on_skip` is called when a film is cut short. `figures` is what the players wear: {"thief1": "cat"}.
    """

    drags = False  # whether a finger paints on it, instead of scrolling the page

    def __init__(
        self,
        board: Board,
        on_click: Callable[[str], object] = lambda square: None,
        on_die: Callable[[], object] | None = None,
        on_skip: Callable[[], object] = lambda: None,
        figures: pieces.Figures = pieces.PLAIN,
        lang: str | None = None,
    ) -> None:
        self.board, self.frame, self.figures, self.lang = board, town.frame(board), figures, lang
        self.on_click, self.on_die, self.on_skip = on_click, on_die, on_skip
        self.shapes: list[Shape] = []
        self.state: State | None = None
        self.ways: list[tuple[Point, ...]] = []
        self.die: die.Spot | None = None  # while it can be tapped
        # The square that `show` zooms in on, if they are too small. "" is the whole town.
        self.followed: str | None = None  # a board that never zooms
        self.watched = False  # by a page that can play films
        self.played = 0.0
        self.decision = 0  # a tap names the one that was on the screen
        side = min(LARGEST_SQUARE, WIDEST / self.frame.width, HIGHEST / self.frame.height)
        layer = {"grid_area": "1 / 1", "width": "100%", "height": "auto", "margin": "0"}
        self.canvas = Sheet(**self.pixels(1.5 * side), layout=layer, notes=self.notes())
        # The town never changes, so the browser keeps it as one sharp picture.
        picture = widgets.Image(value=svg.board(board).encode(), format="svg+xml", layout=layer)
        height = f"var(--ft-board-height, {self.frame.height * side:.0f}px)"
        width = f"min(100%, {height} * {self.frame.width / self.frame.height:.4f})"
        super().__init__(
            (picture, self.canvas),
            layout={"display": "grid", "width": width},
            _dom_classes=("ft-board",),
        )
        self.canvas.on_msg(lambda _canvas, message, _buffers: self.hear(message))

    # What it shows

    def show(
        self, state: State | None, marks: Marks = (), on_top: Marks = (), roll: bool = False
    ) -> None:
        """Draw the marks, then the pieces, then the marks that go on top. `roll` offers the die."""
        under = flat(marks)
        ways = [shape.points for shape in under if isinstance(shape, Way)]
        self.shapes = [shape for shape in under if not isinstance(shape, Way)]
        self.die = die.spot(state) if state and roll else None
        if state and (self.die or (self.on_die and state.die)):
            self.shapes += self.die.waiting() if self.die else die.spot(state).showing(state.die)
        self.shapes += [*(pieces.pieces(state, self.figures) if state else ()), *flat(on_top)]
        self.decision += (state, ways) != (self.state, self.ways)
        self.state, self.ways = state, ways
        self.repaint()
        self.canvas.notes = self.notes()

    def play(
        self,
        before: State,
        events: Sequence[Event],
        after: State,
        speed: float = 1,
        under: Marks = (),
        stepwise: bool = False,
    ) -> float:
        """Play a film of a move, and return the seconds it takes. Call `show` straight after.

        The film covers the canvas, so the marks that are to stay must be in `under`.
        With `stepwise`, the two positions are frames of a scene, and a piece goes only one square.
        """
        film = effects.film_of(before, events, after, self.figures, stepwise)
        speed *= max(1, film.seconds / LONGEST_FILM)
        if film.seconds:
            self.canvas.send(film.cut(flat(under), speed))
            if self.watched and time.monotonic() > self.played + RUSH:
                time.sleep(HEAD_START)
            self.played = time.monotonic()
        return film.seconds / speed

    def notes(self) -> dict[str, object]:
        """As `Notes` in extension/scripts/board/board.js. On the site, None would not arrive."""
        zoom = [words.say(f"canvas.{key}", self.lang) for key in ("nearer", "whole")]
        return {
            "frame": self.frame[:4],
            "drags": self.drags,
            "decision": self.decision,
            "ways": self.ways,
            "die": [*self.die.at, self.die.size] if self.die else [],
            "follow": centre(self.followed) if self.followed else [],
            "zoom": [] if self.followed is None else zoom,
        }

    def repaint(self, afresh: bool = False) -> None:
        with ONE_AT_A_TIME:
            if self.canvas.comm:
                pen.paint(self.canvas, self.frame, self.shapes, afresh)

    def pixels(self, side: float) -> dict[str, int]:
        side = min(max(side, 4), LONGEST_SIDE / max(self.frame.width, self.frame.height))
        return {"width": round(self.frame.width * side), "height": round(self.frame.height * side)}

    # What it hears

    def hear(self, message: dict[str, Any]) -> None:
        with ONE_AT_A_TIME:
            match message:
                case {"event": "tap", "x": x, "y": y, "decision": self.decision}:
                    self.tap((x, y))
                case {"event": "skip"}:
                    self.on_skip()
                case {"event": "fit", "side": side}:  # in the screen's own pixels
                    self.watched = True
                    with self.canvas.hold_sync():
                        self.canvas.width, self.canvas.height = self.pixels(side).values()
                    self.repaint(afresh=True)
                # The rest are ipycanvas's own.
                case {"event": "client_ready"}:
                    self.repaint(afresh=True)
                case {"event": "mouse_down", "x": x, "y": y} | {
                    "event": "touch_start",
                    "touches": [{"x": x, "y": y}],
                }:
                    self.tap(self.point(x, y))

    def point(self, x: float, y: float) -> Point:
        """From the canvas's own pixels to the town's squares."""
        left, top, width, height = self.frame[:4]
        return left + width * x / self.canvas.width, top + height * y / self.canvas.height

    def tap(self, point: Point) -> None:
        column, row = point[0], -point[1]
        if self.on_die and self.die and self.die.covers(point):
            self.on_die()
        elif 0 <= column < self.board.width and 0 <= row < self.board.height:
            self.on_click(square_at(int(column), int(row)))

    def close(self) -> None:
        if getattr(self, "comm", None):
            for part in self.children:
                close_tree(part)
            self.layout.close()
        super().close()
