"""Memory over 30 games at the table, in Chromium against JupyterLab: python benchmarks/memory.py

Each game comes from running the same cell again, and is played to its end with films. The page's
garbage is collected before each reading.
"""

import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
driver: Any = import_module("jupyterlab_driver")
psutil: Any = import_module("psutil")  # it comes with ipykernel

GAMES, EVERY = 30, 5
CELL = """import asyncio, gc, ipywidgets, psutil
import fangtyven as ft
seed = globals().get("seed", 0) + 1
game = ft.Game("village", thieves=2, seed=seed, round_limit=5)
app = ft.play(game)
display(app)
await asyncio.sleep(0.5)
while not game.over:
    app.table.play(game.suggest("easy"))
    await asyncio.sleep(0.05)
gc.collect()
kernel, widgets = psutil.Process().memory_info().rss / 1e6, len(ipywidgets.widgets.widget._instances)
print(f"{seed:4} {kernel:10.0f} {widgets:8}")"""


def measure(lab: Any, browser: Any) -> None:
    page, chromium = lab.context.new_cdp_session(lab.page), browser.new_browser_cdp_session()
    lab.open_cells(CELL)
    print("game  kernel MB  widgets  browser MB  heap MB  elements")
    for game in range(1, GAMES + 1):
        lab.run_cell()
        if game % EVERY == 0:
            kernel = lab.page.locator(".jp-OutputArea-output pre").last.inner_text().rstrip()
            page.send("HeapProfiler.collectGarbage")
            processes = chromium.send("SystemInfo.getProcessInfo")["processInfo"]
            whole = sum(psutil.Process(process["id"]).memory_info().rss for process in processes)
            heap, nodes = page.send("Runtime.getHeapUsage"), page.send("Memory.getDOMCounters")
            print(
                f"{kernel} {whole / 1e6:11.0f} {heap['usedSize'] / 1e6:8.1f} {nodes['nodes']:9}",
                flush=True,
            )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        driver.serving(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = driver.launch(playwright)
        measure(driver.Lab(server, browser), browser)


if __name__ == "__main__":
    main()
