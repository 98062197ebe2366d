"""Bytes over the wire, and time to a clickable board: python benchmarks/web_site.py [BUILT_SITE]

A visit opens the front page, presses Play, runs the cell, starts a game and clicks a hideout. It ends
when the game has answered that click. Bytes are counted at the server, headers included. Everything
is on loopback, so the times hold no network. The yardstick is the same visit to a local JupyterLab.
"""

import statistics
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from fangtyven import Board
from fangtyven.site.build import build
from fangtyven.site.serve import Server

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT), str(ROOT / "tests")]
driver, labs = import_module("tests.site.driver"), import_module("jupyterlab_driver")

RUNS = 3


def first_move(page: Any) -> None:
    village = Board.load("village")
    hideout = next(square for square, place in village.places.items() if place == "hideout")
    page.locator(".ft-card-thief").click()
    canvas = page.locator(".ft-table canvas").last
    canvas.click(position=labs.point_of(canvas, village, hideout))
    page.locator(".ft-saved", has_text="Gemt").wait_for()


def visit(context: Any, url: str, host: Any) -> tuple[float, float]:
    """Megabytes and seconds."""
    host.sent.clear()
    tab, began = driver.Tab(context, url), time.perf_counter()
    tab.page.goto(url + "da.html")
    tab.page.click("#play")
    tab.run_first_cell()
    first_move(tab.page)
    seconds = time.perf_counter() - began
    tab.close()
    return sum(host.sent) / 1e6, seconds


def local_visit(browser: Any, server: Any) -> float:
    lab, began = labs.Lab(server, browser), time.perf_counter()
    lab.open("notebooks/da/start.ipynb")
    lab.run_cell()
    first_move(lab.page)
    seconds = time.perf_counter() - began
    lab.close()
    return seconds


def measure(site: Path, scratch: Path, playwright: Any) -> None:
    browser = labs.launch(playwright)
    with labs.serving(scratch / "work") as server:
        yardstick = statistics.median(local_visit(browser, server) for _ in range(RUNS))
    browser.close()
    print(f"Medians of {RUNS} runs. Local JupyterLab, already running: {yardstick:.1f} s")

    browser = labs.launch(playwright, *driver.ISOLATED)
    for name, host in ("fangtyven serve", Server(site)), ("plain host", driver.PlainHost(site)):
        runs = []
        with driver.running(host) as url:
            for _ in range(RUNS):
                context = browser.new_context(viewport={"width": 1366, "height": 768})
                runs.append([visit(context, url, host), visit(context, url, host)])
                context.close()
        for which, visits in zip(("first", "second"), zip(*runs, strict=True), strict=True):
            size, seconds = map(statistics.median, zip(*visits, strict=True))
            ratio = seconds / yardstick
            print(
                f"{name:16} {which:6} visit {size:6.2f} MB {seconds:6.1f} s {ratio:5.1f} x JupyterLab"
            )


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(arguments[0] if arguments else Path(scratch, "site"))
        if not arguments:
            build(site, "en")
        measure(site, Path(scratch), playwright)


if __name__ == "__main__":
    main(sys.argv[1:])
