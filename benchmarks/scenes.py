"""How heavy the largest chapter is, in Chromium against JupyterLab: python benchmarks/scenes.py

The chapter is run once, and then three times more. Beside it runs the floor: as many cells, each with
one bare ipycanvas and one button.
"""

import statistics
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import sync_playwright

from fangtyven.launch import kit

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
driver: Any = import_module("jupyterlab_driver")
psutil: Any = import_module("psutil")  # ipykernel brings it

CHAPTER = kit.root() / "notebooks" / "en" / "06-arrest-and-reward.ipynb"
FLOOR = """import ipycanvas, ipywidgets
ipywidgets.HBox([ipycanvas.Canvas(width=440, height=264), ipywidgets.Button()])"""
RERUNS, STEPS = 3, 12


def megabytes(lab: Any, browser: Any) -> float:
    """The memory of the browser's page processes, once the garbage is collected."""
    lab.context.new_cdp_session(lab.page).send("HeapProfiler.collectGarbage")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages = [psutil.Process(process["id"]) for process in processes if process["type"] == "renderer"]
    return float(sum(page.memory_info().rss for page in pages) / 1e6)


def run_all(lab: Any, cells: int) -> float:
    began = time.perf_counter()
    lab.command("notebook:run-all-cells")
    lab.page.locator(".jp-CodeCell").last.locator("canvas").wait_for()
    return (time.perf_counter() - began) / cells


def step_seconds(page: Any) -> float:
    scene = page.locator(".ft-scene").last
    scene.get_by_role("button", name="Step by step").click()
    buttons = [scene.get_by_role("button", name=name) for name in ("Next →", "← Back")]
    times = []
    for step in range(STEPS):
        began = time.perf_counter()
        buttons[step % 2].dispatch_event("click")
        scene.locator(".ft-now", has_text="Press Next" if step % 2 else "rolled").wait_for()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def measure(server: Any, playwright: Any, cells: list[str]) -> tuple[float, float, float]:
    browser = driver.launch(playwright)
    lab = driver.Lab(server, browser)
    lab.open_cells(*cells)
    seconds, memory = run_all(lab, len(cells)), megabytes(lab, browser)
    if FLOOR not in cells:
        print(f"One step, with every scene open: {step_seconds(lab.page) * 1000:.0f} ms")
    for _ in range(RERUNS):
        run_all(lab, len(cells))
    figures = seconds, memory, megabytes(lab, browser)
    lab.close()
    browser.close()
    return figures


def main() -> None:
    notebook = nbformat.read(CHAPTER, 4)  # type: ignore[no-untyped-call]
    cells = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    with (
        tempfile.TemporaryDirectory() as folder,
        driver.serving(folder) as server,
        sync_playwright() as playwright,
    ):
        floor, chapter = (measure(server, playwright, run) for run in ([FLOOR] * len(cells), cells))
    names = "Seconds a cell", "MB after one run", f"MB after {RERUNS} more"
    for name, bare, ours in zip(names, floor, chapter, strict=True):
        print(f"{name}: {ours:.2f}, against the floor's {bare:.2f}. Ratio: {ours / bare:.2f}")


if __name__ == "__main__":
    main()
