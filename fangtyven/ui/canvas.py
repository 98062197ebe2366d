"""The clickable board. Everything that ipycanvas needs handled with care is in this one class."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import ipywidgets as widgets
from ipycanvas import MultiCanvas, hold_canvas

from fangtyven.art import pieces, svg, town
from fangtyven.art.marks import Marks, flat
from fangtyven.art.shapes import FONT, Box, Disc, Line, Polygon, Shape, Text, centre, put
from fangtyven.model.board import Board, square_at
from fangtyven.model.state import State
from fangtyven.ui.panel import ONE_AT_A_TIME, close_tree

WIDEST, HIGHEST, LARGEST_SQUARE = 720, 460, 56  # CSS pixels
SHARPNESS = 2  # canvas pixels to one CSS pixel, for HiDPI screens
STEP_MS, LONGEST_WALK_MS = 110, 700  # a click is painted only after the walk before it


class Layers(MultiCanvas):  # type: ignore[misc]
    def close(self) -> None:
        if self.comm:
            self.width = self.height = 1  # the browser keeps a closed canvas's pixels
            for layer in self._canvases:
                close_tree(layer)
        super().close()


class BoardCanvas(widgets.Box):  # type: ignore[misc]
    """The town as a picture, under a canvas with the pieces and marks.

    `on_click` gets a square's name. The CSS variable --ft-board-height limits the size.
    """

    def __init__(
        self,
        board: Board,
        on_click: Callable[[str], object] = lambda square: None,
    ) -> None:
        self.board, self.on_click, self.frame = board, on_click, town.frame(board)
        side = min(LARGEST_SQUARE, WIDEST / self.frame.width, HIGHEST / self.frame.height)
        self.scale = SHARPNESS * side
        width, height = self.frame.width * self.scale, self.frame.height * self.scale
        layer = {"grid_area": "1 / 1", "width": "100%", "height": "auto", "margin": "0"}
        self.canvas = Layers(2, width=round(width), height=round(height), layout=layer)
        self.shapes: list[Shape] = []
        # The town never changes, so the browser keeps it as one sharp picture.
        picture = widgets.Image(value=svg.board(board).encode(), format="svg+xml", layout=layer)
        fitted = f"var(--ft-board-height, {self.frame.height * side:.0f}px) * {width / height:.4f}"
        super().__init__(
            (picture, self.canvas),
            layout={"display": "grid", "width": f"min(100%, {fitted})"},
            _dom_classes=("ft-board",),
        )
        self.canvas.on_client_ready(self._repaint)  # after a page reload the canvas is blank
        self.canvas.on_mouse_down(self._press)
        self.canvas.on_touch_start(self._touch)

    def pixel(self, square: str) -> tuple[float, float]:
        """The middle of a square, in the canvas's own pixels."""
        x, y = centre(square)
        return (x - self.frame.x) * self.scale, (y - self.frame.y) * self.scale

    def _touch(self, fingers: list[tuple[float, float]]) -> None:
        if len(fingers) == 1:  # a tap is no mouse click to ipycanvas, and two fingers are no tap
            self._press(*fingers[0])

    def _press(self, x: float, y: float) -> None:
        column, row = x / self.scale + self.frame.x, -(y / self.scale + self.frame.y)
        if 0 <= column < self.board.width and 0 <= row < self.board.height:
            self.on_click(square_at(int(column), int(row)))

    def show(self, state: State | None, marks: Marks = (), on_top: Marks = ()) -> None:
        """Draw the marks, then the position's pieces, then the marks that go on top."""
        self.shapes = [*flat(marks), *(pieces.pieces(state) if state else ()), *flat(on_top)]
        self._repaint()

    def walk(self, before: State, piece: str, route: Sequence[str]) -> float:
        """Let a piece walk its route, and return the seconds it takes. Call `show` straight after."""
        pause = min(STEP_MS, LONGEST_WALK_MS // max(len(route) - 1, 1))
        still, moving = self.canvas[0], self.canvas[1]
        with self._drawing():
            self._paint(still, pieces.pieces(before, without=piece))
            for here, there in pairwise(route):
                heading = pieces.direction(here, there)
                look = pieces.car(heading) if piece == "car" else pieces.piece(before, piece)
                self._paint(moving, put(look, centre(there)))
                moving.sleep(pause)
            moving.clear()
        return pause * (len(route) - 1) / 1000

    def _repaint(self) -> None:
        with self._drawing():
            self._paint(self.canvas[0], self.shapes)

    @contextmanager
    def _drawing(self) -> Iterator[None]:
        """Send all drawing as one message. An error inside the hold would stop all later drawing."""
        failure = None
        with ONE_AT_A_TIME, hold_canvas():
            # A reloaded page does not know which canvas was drawn on last, so always tell it.
            self.canvas._canvas_manager._current_canvas = None
            try:
                yield
            except Exception as error:
                failure = error
        if failure:
            raise failure

    def _paint(self, layer: Any, shapes: Iterable[Shape]) -> None:
        layer.clear()
        pen = Pen(layer)
        origin = -self.frame.x * self.scale, -self.frame.y * self.scale
        for shape in put(shapes, origin, self.scale):
            pen.draw(shape)

    def close(self) -> None:
        if getattr(self, "comm", None):
            for part in self.children:
                close_tree(part)
            self.layout.close()
        super().close()


class Pen:
    """Draws shapes on one layer, and sets a colour or width only when it changes."""

    def __init__(self, layer: Any) -> None:
        self.layer = layer
        self.settings: dict[str, object] = {}
        self.set(line_cap="round", line_join="round", text_align="center")

    def set(self, **settings: object) -> None:
        for name, value in settings.items():
            if self.settings.get(name) != value:
                self.settings[name] = value
                setattr(self.layer, name, value)

    def draw(self, shape: Shape) -> None:
        if isinstance(shape, Text):
            self.set(fill_style=shape.fill, font=f"bold {shape.size:.0f}px {FONT}")
            self.layer.fill_text(shape.text, round(shape.x), round(shape.baseline))
            return
        kind, where = self.geometry(shape)
        if not isinstance(shape, Line) and shape.fill:
            self.set(fill_style=shape.fill)
            getattr(self.layer, f"fill_{kind}")(*where)
        if shape.stroke:
            self.set(stroke_style=shape.stroke, line_width=round(shape.pen, 1))
            getattr(self.layer, f"stroke_{kind}")(*where)

    @staticmethod
    def geometry(shape: Box | Disc | Polygon | Line) -> tuple[str, list[Any]]:
        if isinstance(shape, Box):
            return "rect", [round(value, 1) for value in shape[:4]]
        if isinstance(shape, Disc):
            return "circle", [round(value, 1) for value in shape[:3]]
        outline = [[round(x, 1), round(y, 1)] for x, y in shape.points]
        return "lines" if isinstance(shape, Line) else "polygon", [outline]
