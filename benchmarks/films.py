"""How smooth the films are on the site, with a slow processor: python benchmarks/films.py [BUILT_SITE]

The computer plays every seat on `city`, while Chromium runs the page four times slower. Each frame
that the page's own thread gets during a film is timed. That is the worst case: the browser moves
the shapes on another thread, which need not wait for it.
"""

import statistics
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from fangtyven.site.build import build
from fangtyven.site.serve import Server

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT), str(ROOT / "tests")]
driver, labs = import_module("tests.site.driver"), import_module("jupyterlab_driver")

SECONDS, SLOWER, LATE_MS = 60, 4, 50
GAME = """import fangtyven as ft
game = ft.Game("city", thieves=3, seed=1)
game.bots.update(dict.fromkeys(game.state.players, "easy"))
ft.play(game)"""
CLOCK = """board => {
    window.gaps = [];
    let last = 0;
    const frame = (now) => {
        if (last) gaps.push(now - last);
        last = "playing" in board.dataset ? now : 0;
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""


def measure(tab: Any) -> list[float]:
    board = tab.open("notebooks/en/dice.ipynb").add_cell(GAME).locator(".ft-board[data-live]")
    board.evaluate("board => board.scrollIntoView({block: 'center'})")
    tab.context.new_cdp_session(tab.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    board.evaluate(CLOCK)
    tab.page.wait_for_timeout(1000 * SECONDS)
    return list(tab.page.evaluate("gaps"))


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(arguments[0] if arguments else Path(scratch, "site"))
        if not arguments:
            build(site, "en")
        browser = labs.launch(playwright, *driver.ISOLATED)
        with driver.running(Server(site)) as url:
            gaps = measure(
                driver.Tab(browser.new_context(viewport={"width": 1366, "height": 768}), url)
            )
    late = sum(gap > LATE_MS for gap in gaps) / len(gaps)
    print(f"{SECONDS} s, {SLOWER} times slower: {1000 / statistics.mean(gaps):.0f} frames a second")
    print(f"Median frame {statistics.median(gaps):.0f} ms. {late:.1%} took over {LATE_MS} ms")


if __name__ == "__main__":
    main(sys.argv[1:])
