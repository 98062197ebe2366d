"""The site's wait beside the first release's: python benchmarks/web_site.py [--new DIR] [--old DIR]

A site that is not given is built. A visit opens the link in a browser that has stored nothing, presses
Play, starts a game, and clicks a hideout. Its clock stops when the game has answered that click.
It goes on by way of the home page to a chapter, until a scene shows, and to a lesson, until an exercise
has answered. Then it opens the link again. Nothing waits for anybody to read.

Bytes are counted at the server, headers included. All is on loopback, so the times hold no network.
"""

import argparse
import io
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import TimeoutError as NoAnswer
from playwright.sync_api import sync_playwright

from fangtyven import Board, recommended
from fangtyven.site.build import build
from fangtyven.site.serve import Server

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT), str(ROOT / "tests")]
driver, labs = import_module("tests.site.driver"), import_module("jupyterlab_driver")

RELEASE = "f13e88c"
CLICKS, ANSWER_MS = 100, 500
CHAPTER, LESSON = "04-tyvene-flytter", "06-dusoeren"


class Visit:
    town = recommended()["board"]

    def __init__(self, tab: Any) -> None:
        self.tab, self.page = tab, tab.page

    def play(self) -> None:
        self.page.locator("[data-group=play]").click()

    def start_game(self) -> None:
        self.tab.start_game()

    def go_to(self, group: str, notebook: str) -> None:
        self.tab.home()
        self.page.locator(f"[data-group={group}]").click()
        self.page.locator(f"a[href*='{notebook}']").click()
        self.page.locator(".pupil-dot:not([data-task=''])").first.click()

    def run_exercise(self) -> None:
        self.tab.step.locator(".pupil-run").click()

    def first_click(self) -> None:
        self.page.goto(self.tab.url + "da.html")
        self.play()
        self.start_game()
        canvas = self.page.locator(".ft-table canvas").last
        hideout = self.town.squares("hideout")[0]
        self.appears(".ft-turn")
        for _ in range(CLICKS):  # the first release's table is still moving, and a click may miss it
            canvas.click(position=labs.point_of(canvas, self.town, hideout))
            with suppress(NoAnswer):
                return self.appears(".ft-who:not([data-step='0'])", ANSWER_MS)
        raise TimeoutError("the game never answered")

    def chapter(self) -> None:
        self.go_to("rules", CHAPTER)
        self.appears(".ft-stage canvas, .jp-OutputArea canvas")

    def lesson(self) -> None:
        self.go_to("python", LESSON)
        self.run_exercise()
        self.appears(".ft-tutor")

    def second_visit(self) -> None:
        self.page.goto(self.tab.url + "da.html")
        self.play()
        self.appears(".jp-OutputArea button")

    def appears(self, selector: str, timeout: float | None = None) -> None:
        """Playwright's own waiting looks only twice a second."""
        shown = "selector => [...document.querySelectorAll(selector)].some(each => each.offsetWidth)"
        self.page.wait_for_function(shown, arg=selector, polling=20, timeout=timeout)


class ReleasedVisit(Visit):
    """The first release had a page for each notebook, and a cell to run on each."""

    town = Board.load("village")

    def run(self, text: str = "") -> None:
        self.page.wait_for_selector("#ft-status[data-state]")
        self.page.locator(".jp-CodeCell .cm-content", has_text=text).first.click()
        self.page.locator('jp-button[data-command="notebook:run-cell-and-select-next"]').click()

    def play(self) -> None:
        self.page.click("#play")
        self.run()

    def start_game(self) -> None:
        self.page.locator(".ft-count").first.click()
        self.page.locator(".ft-start").click()

    def go_to(self, group: str, notebook: str) -> None:
        self.page.click("#ft-home")
        self.page.locator(f"a[href*='{notebook}']").click()
        self.run("ft.rule" if group == "rules" else "%%exercise")

    def run_exercise(self) -> None:
        """It has been run on the way."""


def visit(browser: Any, way: type[Visit], host: Any) -> dict[str, float]:
    figures = {}
    context = browser.new_context(viewport={"width": 1366, "height": 657})
    with driver.running(host) as url:
        pupil = way(driver.Tab(context, url))
        pupil.page.on("dialog", lambda dialog: dialog.accept())
        steps: dict[str, Callable[[], None]] = {
            "link to first click": pupil.first_click,
            "on to a chapter": pupil.chapter,
            "on to a lesson": pupil.lesson,
            "link to screen, second visit": pupil.second_visit,
        }
        for name, step in steps.items():
            host.sent.clear()
            began = time.perf_counter()
            step()
            figures[f"{name}, s"] = time.perf_counter() - began
            figures[f"{name}, MB"] = sum(host.sent) / 1e6
        context.close()
    return figures


def measure(old: Path, new: Path, runs: int) -> None:
    with sync_playwright() as playwright:
        browser = labs.launch(playwright, *driver.ISOLATED)
        for name, host in ("fangtyven serve", Server), ("plain host", driver.PlainHost):
            pairs = [
                (visit(browser, ReleasedVisit, host(old)), visit(browser, Visit, host(new)))
                for _ in range(runs)
            ]
            print(f"{f'{name}, medians of {runs}':36} {RELEASE:>8} {'now':>8} {'ratio':>6}")
            for figure in pairs[0][0]:
                then, now = (statistics.median(pair[side][figure] for pair in pairs) for side in (0, 1))
                ratio = f"{now / then:6.2f}" if figure.endswith(", s") else ""
                print(f"  {figure:34} {then:8.2f} {now:8.2f} {ratio}", flush=True)
        browser.close()


def build_release(folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=ROOT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    subprocess.run([sys.executable, "-m", "fangtyven", "site", "site"], cwd=folder, check=True)
    return folder / "site"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new", type=Path, help="a site built from this code")
    parser.add_argument("--old", type=Path, help=f"a site built from {RELEASE}")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        new = options.new or build(Path(scratch, "new"), "da").with_suffix("")
        measure(options.old or build_release(Path(scratch, "release")), new, options.runs)


if __name__ == "__main__":
    main()
