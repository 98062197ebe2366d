"""The board to paint on."""

from collections.abc import Callable

from fangtyven.art import svg
from fangtyven.model.board import Board
from fangtyven.ui.canvas import BoardCanvas


class Easel(BoardCanvas):
    """A board whose town can change. `on_drag` gets the squares where a drag began and ended."""

    drags = True

    def __init__(
        self, board: Board, on_press: Callable[[str], object], on_drag: Callable[[str, str], object]
    ) -> None:
        super().__init__(board, self.touched)
        self.on_press, self.on_drag = on_press, on_drag
        self.stroke: list[str] = []
        self.canvas.on_touch_move(self.slide)
        self.canvas.on_touch_end(lambda _: self.lift())
        self.canvas.on_touch_cancel(lambda _: self.stroke.clear())
        self.canvas.on_mouse_up(self.let_go)
        self.canvas.on_mouse_out(self.let_go)

    def touched(self, square: str) -> None:
        self.stroke.append(square)
        if len(self.stroke) == 1:
            self.on_press(square)

    def slide(self, fingers: list[tuple[float, float]]) -> None:
        if self.stroke and len(fingers) == 1:
            self.tap(self.point(*fingers[0]))

    def let_go(self, x: float, y: float) -> None:
        """Letting go beside the town counts as the nearest square."""
        if self.stroke:
            x, y = self.point(x, y)
            self.tap(
                (min(max(x, 0.5), self.board.width - 0.5), min(max(y, 0.5 - self.board.height), -0.5))
            )
            self.lift()

    def lift(self) -> None:
        stroke, self.stroke = self.stroke, []
        if stroke and stroke[0] != stroke[-1]:
            self.on_drag(stroke[0], stroke[-1])

    def fits(self, board: Board) -> bool:
        return (board.width, board.height) == (self.board.width, self.board.height)

    def show_town(self, board: Board) -> None:
        self.board = board
        self.children[0].value = svg.board(board).encode()
