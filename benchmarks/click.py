"""Click to paint on `city`, in Chromium against JupyterLab: python benchmarks/click.py

The clock runs in the page, from the click to the first frame of the kernel's answer: the film of a
move, or else the canvas drawn again. The page shows nothing before that answer has come.
Beside it runs the floor: a bare ipycanvas that draws one square for each click.
"""

import statistics
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

import fangtyven as ft
from fangtyven.art import die, town
from fangtyven.art.shapes import Point, centre
from fangtyven.model.moves import ROLL
from fangtyven.ui.choosing import Choosing, ahead_of

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
driver: Any = import_module("jupyterlab_driver")

CLICKS, IN_A_ROW = 50, 10
ASKING = ("hideout", "agency")
TABLE = "import fangtyven as ft; ft.play(ft.Game('city', thieves=3, seed=1))"
FLOOR = """import ipycanvas
floor = ipycanvas.Canvas(width=200, height=30, layout={"width": "200px"}).add_class("floor")
floor.on_mouse_down(lambda x, y: floor.fill_rect(x, y, 5))
display(floor)"""
CLOCK = """() => {
    window.times = [];
    addEventListener("pointerdown", (event) => { window.began = event.timeStamp; }, true);
    const answered = () => {
        const began = window.began;
        window.began = 0;
        if (began) requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - began)));
    };
    const draw = CanvasRenderingContext2D.prototype.drawImage;
    CanvasRenderingContext2D.prototype.drawImage = function (...what) {
        if (this.canvas.isConnected) answered();
        return draw.apply(this, what);
    };
    const films = {attributeFilter: ["data-playing"]};
    new MutationObserver(answered).observe(document.querySelector(".ft-board"), films);
}"""


def measure(lab: Any) -> dict[str, list[float]]:
    page, game = lab.page, ft.Game("city", thieves=3, seed=1)
    lab.open_cells(f"{FLOOR}\n{TABLE}")  # in one cell, since a player does not change cells either
    lab.run_cell()
    board, floor = page.locator(".ft-board > canvas"), page.locator("canvas.floor")
    board.hover()
    print("The board is {width:.0f} by {height:.0f} pixels.".format(**board.bounding_box()))
    page.evaluate(CLOCK)
    times: dict[str, list[float]] = {"table": [], "floor": []}
    frame = town.frame(game.board)

    def timed(target: Any, across: float = 0.5, down: float = 0.5) -> float:
        # A bare mouse and no polling: Playwright's own checks would run in the page being timed.
        page.wait_for_selector("[data-playing]", state="detached")
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        page.mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])
        page.wait_for_timeout(250)
        page.mouse.down()
        page.mouse.up()
        page.wait_for_timeout(300)
        page.wait_for_function("times.length")
        return float(page.evaluate("times.pop()"))

    def click(point: Point) -> None:
        across, down = (point[0] - frame.x) / frame.width, (point[1] - frame.y) / frame.height
        times["table"].append(timed(board, across, down))

    while len(times["table"]) < CLICKS:
        if len(game.history) % IN_A_ROW == 0:
            # Not the first click: it moves the focus, and makes ipycanvas paint the board too.
            times["floor"] += [timed(floor) for _ in range(1 + IN_A_ROW)][1:]
        choosing = Choosing(game)
        # A hideout or the agency would lead to a choice that is not made on the board.
        moves = [move for move in choosing.own_moves() if game.board.places[move.square] not in ASKING]
        move = ROLL if ROLL in choosing.legal else (moves or choosing.own_moves())[-1]
        if move == ROLL:
            click(die.spot(game.state).at)
        else:
            click(centre(move.square))
            if len(choosing.moves_to(move.square)) > 1:
                click(centre(ahead_of(game.board, move)))
        game.play(move)
    return times


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        driver.serving(folder) as server,
        sync_playwright() as p,
    ):
        times = measure(driver.Lab(server, driver.launch(p), height=900, has_touch=False))
    table, floor = (statistics.median(times[name]) for name in ("table", "floor"))
    slow = statistics.quantiles(times["table"], n=10)[-1]
    print(f"{len(times['table'])} clicks: median {table:.0f} ms, 90th percentile {slow:.0f} ms")
    print(f"A bare canvas: {floor:.0f} ms. Ratio: {table / floor:.2f}")


if __name__ == "__main__":
    main()
