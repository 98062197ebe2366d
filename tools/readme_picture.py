"""Makes docs/table.gif, by playing in pupil mode in Chromium: python tools/readme_picture.py

Each film is stopped and stepped through, so the picture is as smooth on a slow machine.
"""

import io
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import expect, sync_playwright

import fangtyven as ft
from fangtyven.match import guided
from fangtyven.model.house_rules import SHORT_GAME
from fangtyven.ui.choosing import ahead_of

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))
labs, pupils, table = map(import_module, ("jupyterlab_driver", "pupil_driver", "table_driver"))

WINDOW, FRAME_MS, REST_MS, LAST_MS, COLOURS = (860, 460), 130, 500, 3000, 128
FIRST_MOVE = 23  # of the thief's first game: the roll that leads to the big bank
FILM = "document.querySelector('.ft-films').shadowRoot.getAnimations()"
HOLD = f"""new MutationObserver(() => {FILM}.forEach(each => each.pause()))
    .observe(document.querySelector('.ft-board'), {{attributeFilter: ['data-playing']}})"""
LENGTH = f"Math.max(0, ...{FILM}.map(each => each.effect.getComputedTiming().endTime))"
Frame = tuple[Image.Image, int]


def prepared(folder: Path) -> ft.Game:
    """A saved game that the start page comes back to."""
    game = ft.Game("village", thieves=1, seed=1, rules=SHORT_GAME)
    game.names, game.figures = {"thief1": "Alma"}, {"thief1": "cat", "police": "dog"}
    for line in guided.script("thief")[:FIRST_MOVE]:
        game.play(line.move)
    folder.mkdir(parents=True)
    game.save(folder / "Game.json")
    (folder / "playing.txt").write_text("Game.json")
    return game


def frames(page: Any, game: ft.Game) -> Iterator[Frame]:
    box = page.locator(".ft-table").bounding_box()

    def frame(ms: int) -> Frame:
        return Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB"), ms

    def unseen(selector: str) -> None:
        page.locator(f"{selector}:visible").dispatch_event("click")

    page.evaluate(HOLD)
    for move, _ in guided.script("thief")[FIRST_MOVE:]:
        if move.piece.startswith("officer"):
            unseen(f".ft-pick:text('{move.piece[-1]}')")
            expect(page.locator(".ft-turn")).to_contain_text(f"officer {move.piece[-1]}")
        shown = game.player != "police" or move.kind != "roll"  # to keep the file small
        if shown:
            yield frame(REST_MS)
        if move.square:
            table.tap_square(page, move.square, game.board)
            page.mouse.move(0, 0)
        else:
            unseen(f".ft-controls button:text('{move.number or move.ticket}')")
        if (
            move.kind == "drive"
            and sum(m.startswith(f"drive {move.square} ") for m in game.legal_moves()) > 1
        ):
            table.tap_square(page, ahead_of(game.board, move), game.board)
        game.play(move)
        page.wait_for_selector(f"[data-step='{game.moves_made}'], .ft-scores:visible")
        for ms in range(0, int(page.evaluate(LENGTH)) * shown, FRAME_MS):
            page.evaluate(f"{FILM}.forEach(each => each.currentTime = {ms})")
            yield frame(FRAME_MS)
        page.keyboard.press("Escape")
    expect(page.locator(".ft-chart")).to_be_visible()
    yield frame(LAST_MS)


def save(film: list[Frame], file: Path) -> None:
    """With one palette for all, a frame holds only what has changed."""
    pictures, times = zip(*film, strict=True)
    samples = [*pictures[::10], pictures[-1]]
    strip = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, number * sample.height))
    palette = strip.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(file, save_all=True, append_images=rest, duration=times, loop=0, optimize=True)


def main() -> None:
    expect.set_options(timeout=labs.PATIENCE_MS)
    with (
        tempfile.TemporaryDirectory() as folder,
        labs.serving(folder) as server,
        sync_playwright() as p,
    ):
        game = prepared(server.folder / "saved" / "games")
        pupil = pupils.PupilLab(server, labs.launch(p), *WINDOW, has_touch=False)
        pupil.open("notebooks/en/start.ipynb")
        pupil.page.locator(".ft-board[data-live]").hover()
        save(list(frames(pupil.page, game)), file := ROOT / "docs" / "table.gif")
    print(f"{file.name}: {file.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
