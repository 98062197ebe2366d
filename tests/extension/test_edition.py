"""Laying a stored notebook over the newest edition: pupil/edition.js and steps.js, run in Node."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import nbformat
import pytest

from fangtyven.launch import pages

SCRIPTS = Path(pages.__file__).parents[1] / "extension" / "scripts" / "pupil"
FIRST_RELEASE = Path(__file__).parents[1] / "data" / "formats" / "lesson-1.ipynb"
RUN = """
import { readFileSync } from "node:fs";
import { mended } from "./edition.js";
import { stepsOf } from "./steps.js";

const opened = JSON.parse(readFileSync(0, "utf8")).map(([stored, page]) => {
  const cells = mended(stored, page);
  return { cells, again: mended(cells, page), steps: stepsOf(cells, page) };
});
console.log(JSON.stringify(opened));
"""

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="running JavaScript needs Node.js")


def page(name, lang="da"):
    return next(page for page in pages.description(lang)["pages"] if page["name"] == name)


def opened(*pairs):
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", RUN],
        input=json.dumps(pairs),
        cwd=SCRIPTS,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    for notebook in (notebooks := json.loads(done.stdout)):
        assert notebook["again"] == notebook["cells"]
        whole = {"cells": notebook["cells"], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
        nbformat.validate(whole)
        assert len({cell["id"] for cell in notebook["cells"]}) == len(notebook["cells"])
    return notebooks


def first_release():
    return [dict(cell) for cell in nbformat.read(FIRST_RELEASE, 4).cells]


def texts(cells):
    return [(cell["cell_type"], cell["source"]) for cell in cells]


def holding(cells, text):
    return next(cell for cell in cells if text in cell["source"] and cell["cell_type"] == "code")


def test_every_notebook_of_the_kit_opens_as_it_is_and_runs_what_it_should():
    kit = [page for lang in pages.languages() for page in pages.description(lang)["pages"]]
    for each, notebook in zip(kit, opened(*((page["cells"], page) for page in kit)), strict=True):
        assert notebook["cells"] == each["cells"]
        code = [
            p for step in notebook["steps"] for p in step["parts"] if p["cell"]["cell_type"] == "code"
        ]
        if each["group"] in ("play", "rules", "chance", "my_page", "teacher"):
            assert code and all(part["auto"] for part in code), each["name"]
        assert not any(part["auto"] for part in code if "%%exercise" in part["cell"]["source"])


def test_a_lesson_from_the_first_release_gets_the_new_words_and_keeps_what_was_typed():
    stored, lesson = first_release(), page("exercises/01-play")
    typed = {
        'print("Stop tyven!")': 'print("Hej Åse")',
        "thief_name": "%%exercise thief_name\nname = 7",
    }
    expected = [dict(cell) for cell in lesson["cells"]]
    for cells in stored, expected:
        for old, new in typed.items():
            holding(cells, old)["source"] = new
    assert texts(stored) != texts(expected)
    assert texts(opened((stored, lesson))[0]["cells"]) == texts(expected)


@pytest.mark.parametrize(
    "damage",
    [
        lambda cell: cell.update(source=f"## {cell['source']}", cell_type="markdown"),
        lambda cell: cell.update(source=cell["source"].partition("\n")[2]),
        lambda cell: cell.pop("id"),
    ],
    ids=["made a heading", "first line deleted", "no id"],
)
def test_a_damaged_answer_is_an_exercise_again(damage):
    lesson = page("exercises/01-play")
    stored = [dict(cell) for cell in lesson["cells"]]
    answer = holding(stored, "%%exercise thief_name")
    answer["source"] = "%%exercise thief_name\nname = 'Bo'"
    expected = texts(stored)
    damage(answer)
    assert texts(opened((stored, lesson))[0]["cells"]) == expected


def test_a_changed_game_cell_is_kept_but_the_kits_own_is_run():
    start = page("notebooks/start")
    stored = [dict(cell) for cell in start["cells"]]
    game = holding(stored, "ft.play")
    original, game["source"] = game["source"], game["source"] + "Emma"
    (notebook,) = opened((stored, start))
    assert ("code", original + "Emma") in texts(notebook["cells"])
    assert [[(p["cell"]["source"], p["auto"]) for p in s["parts"]] for s in notebook["steps"]] == [
        [(original, True)]
    ]


def mishandled(cells, dice):
    """What JupyterLab's keys and a child's typing may do. Returns all that was typed."""
    typed = []
    for turn in range(dice.randint(1, 25)):
        cell = cells[at := dice.randrange(len(cells))]
        new = {"id": f"new{turn}", "cell_type": "code", "metadata": {}, "source": ""}
        new |= {"outputs": [], "execution_count": None}
        match dice.choice(["delete", "move", "convert", "copy", "type", "add"]):
            case "delete" if "typed" not in cell["source"] and len(cells) > 1:
                del cells[at]
            case "move":
                cells.insert(dice.randrange(len(cells)), cells.pop(at))
            case "convert":
                cells[at] = {key: cell[key] for key in ("id", "metadata", "source")}
                cells[at]["cell_type"] = "markdown"
            case "copy":
                cells.insert(at, cell | {"id": new["id"]})
            case "type":
                typed.append(text := f"typed {turn}!")
                cell["source"] += f"\n{text}"
            case "add":
                typed.append(text := f"typed {turn}!")
                cells.insert(at, new | {"source": text, "metadata": {"tags": ["auto"]}})
    return typed


def test_whatever_has_happened_nothing_typed_is_lost_or_run_and_the_lesson_is_whole():
    lesson, dice = page("exercises/01-play"), random.Random(1)
    editions = first_release(), lesson["cells"]
    notebooks = [[dict(cell) for cell in editions[number % 2]] for number in range(60)]
    typed = [mishandled(cells, dice) for cells in notebooks]
    kits = [(cell["id"], cell["cell_type"]) for cell in lesson["cells"]]
    for notebook, words in zip(opened(*((cells, lesson) for cells in notebooks)), typed, strict=True):
        cells = notebook["cells"]
        assert all(any(text in cell["source"] for cell in cells) for text in words)
        assert [(cell["id"], cell["cell_type"]) for cell in cells if cell["id"][:4] == "kit-"] == kits
        run = [part["cell"] for step in notebook["steps"] for part in step["parts"] if part["auto"]]
        assert run and not any("typed" in cell["source"] for cell in run)
