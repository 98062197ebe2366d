"""The board to paint on, and the brushes."""

from collections.abc import Callable
from urllib.parse import quote

from fangtyven.art import buildings, svg, town
from fangtyven.art.shapes import Box, Shape, put
from fangtyven.board import PLACES, Board
from fangtyven.ui.canvas import BoardCanvas

TRAM = "tram"
BRUSHES = {**PLACES, TRAM: "stop"}  # a letter of the map, or the brush that lays tram lines


def brush_name(brush: str) -> str:
    return BRUSHES[brush].replace(" ", "_")


def brush_styles() -> str:
    """A button cannot hold a picture, so each gets its own as a background."""
    tile = Box(-0.5, -0.5, 1, 1, town.STREET, "#b3ada0", 0.06)
    looks: dict[str, list[Shape]] = {
        "houses": [tile._replace(fill=town.GRASS), *buildings.scenery(1)],
        "street": [tile],
        "stop": [tile, *put(buildings.flag(), (0.2, 0.25), 1.4)],
    }
    rules = []
    for brush, place in BRUSHES.items():
        picture = quote(svg.icon(looks.get(place) or buildings.building(place)))
        rules.append(
            f".ft .ft-button.ft-brush-{brush_name(brush)}"
            f'{{background-image: url("data:image/svg+xml,{picture}")}}'
        )
    return f"<style>{''.join(rules)}</style>"


class Easel(BoardCanvas):
    """A board whose town can change. `on_drag` gets the squares where a drag began and ended."""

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
            self._press(*fingers[0])

    def let_go(self, x: float, y: float) -> None:
        """Letting go beside the town counts as the nearest square."""
        if self.stroke:
            left, bottom = self.pixel("a1")
            right = left + (self.board.width - 1) * self.scale
            top = bottom - (self.board.height - 1) * self.scale
            self._press(min(max(x, left), right), min(max(y, top), bottom))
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
