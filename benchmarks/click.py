"""Click to paint on `city`, in Chromium against JupyterLab: python benchmarks/click.py

The clock runs in the page, from the click to the first frame after the board is drawn again. Beside
it runs the floor: a bare ipycanvas that draws one square for each click.
"""

import statistics
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

import fangtyven as ft
from fangtyven.ui.choosing import Choosing, ahead_of

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
driver: Any = import_module("jupyterlab_driver")

CLICKS = 50
TABLE = "import fangtyven as ft; ft.play(ft.Game('city', thieves=3, seed=1))"
FLOOR = """import ipycanvas
floor = ipycanvas.Canvas(width=200, height=30, layout={"width": "200px"}).add_class("floor")
floor.on_mouse_down(lambda x, y: floor.fill_rect(x, y, 5))
display(floor)"""
CLOCK = """() => {
    window.times = [];
    const start = (event) => { window.began = event.timeStamp; };
    addEventListener("mousedown", (event) => event.target.matches("canvas") && start(event), true);
    addEventListener("click", (event) => event.target.matches("button") && start(event), true);
    const draw = CanvasRenderingContext2D.prototype.drawImage;
    CanvasRenderingContext2D.prototype.drawImage = function (...what) {
        if (this.canvas.isConnected && window.began) {
            const began = window.began;
            window.began = 0;
            requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - began)));
        }
        return draw.apply(this, what);
    };
}"""


def measure(lab: Any) -> dict[str, list[float]]:
    page, game = lab.page, ft.Game("city", thieves=3, seed=1)
    lab.open_cells(f"{FLOOR}\n{TABLE}")  # in one cell, since a player does not change cells either
    lab.run_cell()
    board = page.locator(".ft-table canvas")
    board.scroll_into_view_if_needed()
    page.evaluate(CLOCK)
    times: dict[str, list[float]] = {"table": [], "floor": []}

    def timed(name: str, target: Any, position: dict[str, float] | None = None) -> None:
        # A bare mouse and no polling: Playwright's own checks would run in the page being timed.
        page.wait_for_timeout(600 if name == "floor" else 0)  # the last walk has ended
        box, at = target.bounding_box(), position or {"x": 10, "y": 10}
        page.mouse.move(box["x"] + at["x"], box["y"] + at["y"])
        page.wait_for_timeout(100)
        page.mouse.down()
        page.mouse.up()
        page.wait_for_timeout(300)
        page.wait_for_function("times.length")
        times[name].append(page.evaluate("times.pop()"))

    def click(square: str) -> None:
        timed("table", board, position=driver.point_of(board, game.board, square))

    while len(times["table"]) < CLICKS and not game.over:
        timed("floor", page.locator("canvas.floor"))
        choosing = Choosing(game)
        move = choosing.own_moves()[-1] if choosing.own_moves() else game.legal_moves()[0]
        if move.square:
            click(move.square)
            if len(choosing.moves_to(move.square)) > 1:
                click(ahead_of(game.board, move))
        else:
            # The last button hides everything, buys nothing or passes; the first rolls.
            buttons = page.locator(".ft-controls :is(.ft-die, .ft-pieces button):visible")
            move = next((other for other in game.legal_moves() if other == "buy nothing"), move)
            timed("table", buttons.first if move == "roll" else buttons.last)
        game.play(move)
    return times


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        driver.serving(folder) as server,
        sync_playwright() as p,
    ):
        times = measure(driver.Lab(server, driver.launch(p), height=900))
    table, floor = (statistics.median(times[name]) for name in ("table", "floor"))
    slow = statistics.quantiles(times["table"], n=10)[-1]
    print(f"{len(times['table'])} clicks: median {table:.0f} ms, 90th percentile {slow:.0f} ms")
    print(f"A bare canvas: {floor:.0f} ms. Ratio: {table / floor:.1f}")


if __name__ == "__main__":
    main()
