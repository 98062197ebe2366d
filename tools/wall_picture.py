"""Makes docs/wall-LANG.png, from a class of simulated pupils: python tools/wall_picture.py"""

import sys
import tempfile
import time
from dataclasses import replace
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from fangtyven.live import server
from fangtyven.storage.answers import FAILED, Step
from fangtyven.tutor import library
from fangtyven.tutor.exercise import code_in

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT / "tests"), str(ROOT)]
labs, classes, walls = map(import_module, ("jupyterlab_driver", "class_driver", "wall_driver"))

NAMES = "Agnes Ali Alma Carl Ella Emil Freja Ida Karl Lea Malik Noah Oscar Sara Viggo Åse"
STUCK, ASKING, AWAY = {"Carl": 6, "Ida": 2, "Noah": 4}, "Sara", "Viggo"  # the first, in minutes
PAGE, WINDOW = "exercises/06-reward", {"width": 1180, "height": 640}
EXERCISES = [exercise for exercise in library.course() if exercise.lesson == 6]


def at_work(served: Any, name: str, lang: str) -> None:
    pupil, reward = served.join(name), library.load("reward")
    done = EXERCISES.index(reward) if name in STUCK else sum(name.encode()) % len(EXERCISES)
    place = {"step": done + 2, "steps": len(EXERCISES) + 2, "done": done, "tasks": len(EXERCISES)}
    pupil.ask("wall.at", page=PAGE, task=EXERCISES[done].name, clock=int(time.time() * 1000), **place)
    if name in STUCK:
        then = datetime.fromtimestamp(time.time() - 60 * STUCK[name], UTC).isoformat()
        wrong = reward.mistakes[0]
        step = Step(code_in(wrong.code, lang), FAILED, wrong.kind, time=then)
        record = classes.answer(*(replace(step, id=str(n), order=n) for n in range(3)))
        pupil.ask("work.put", piece="answer/reward", record=record)
    pupil.ask("wall.hand", up=name == ASKING)
    if name == AWAY:
        pupil.close()


def main() -> None:
    server.PING_EVERY = 0  # a simulated pupil answers none
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = classes.tiny_site(Path(folder, "site")), labs.launch(playwright)
        for lang in "da", "en":
            with classes.InThread(
                site, Path(folder, lang), "--address", "https://skole.example"
            ) as served:
                served.teacher().ask(
                    "school.rename", name="6.b", **{"class": served.server.school.chosen.id}
                )
                for name in NAMES.split():
                    at_work(served, name, lang)
                teacher = walls.TeachersPage(browser, served, WINDOW, lang)
                teacher.queue.nth(len(STUCK)).wait_for()
                teacher.page.screenshot(path=ROOT / "docs" / f"wall-{lang}.png")


if __name__ == "__main__":
    main()
