"""How long the class overview takes: python benchmarks/overview.py [PUPILS ...]

Each made-up pupil has made three wrong attempts at every exercise, and then solved two thirds of them.
"""

import json
import random
import sys
import tempfile
import time
from pathlib import Path

from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.overview import Overview
from fangtyven.storage.answers import FAILED, PASSED, Answer, Step
from fangtyven.storage.handin import HandIn
from fangtyven.tutor import library
from fangtyven.tutor.exercise import code_in

WHEN = "2026-01-05T09:00:00+00:00"


def made_up(name: str, dice: random.Random) -> HandIn:
    answers = {}
    for exercise in library.course():
        wrong, right = dice.choice(exercise.mistakes), code_in(exercise.solution, "da")
        steps = [
            Step(code_in(wrong.code, "da"), FAILED, wrong.kind, order=order, time=WHEN)
            for order in range(3)
        ]
        if dice.random() > 1 / 3:
            steps.append(Step(right, PASSED, order=3, time=WHEN))
        answers[exercise.name] = Answer().with_steps(steps)
    return HandIn(name, answers, "da", WHEN)


def measure(pupils: int) -> None:
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.json") for number in range(pupils)]
        for file in files:
            file.write_text(made_up(f"Elev {file.stem}", dice).text(), encoding="utf-8")
        start = time.process_time()
        for file in files:
            json.loads(file.read_bytes())
        floor, start = time.process_time() - start, time.process_time()
        overview = Overview(Pile(folder), "da")
        page, _ = overview.html(), overview.csv()
        spent = time.process_time() - start
    print(
        f"{len(overview.pupils)} pupils, {len(overview.columns)} exercises: {spent:.2f} s of CPU, "
        f"{spent / floor:.0f} times plain JSON parsing; a page of {len(page.encode()) / 1e6:.1f} MB"
    )


if __name__ == "__main__":
    for count in sys.argv[1:] or ("28", "300"):
        measure(int(count))
