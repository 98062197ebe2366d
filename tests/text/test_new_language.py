"""A copy of the project gets a third language as a folder, with only a few texts in it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from fangtyven.text.words import LANGUAGES

ROOT = Path(__file__).parents[2]
LATER = set(LANGUAGES) - {"da", "en"}  # left out of the copy, where German must be the third
GERMAN = {
    "language.toml": 'name = "Deutsch"\nlink = "Auf Deutsch"\nthousands = "."\ndecimal = ","',
    "start.toml": 'thief = "Los geht\'s!"',
    "command.toml": 'copied = "Deine Hefte liegen in {folder}"',
    "page.toml": 'play = "Spielen!"',
    "scenes/04.toml": '["4.1"]\n1 = "Die Straße ist eng."',
    "course/reward.toml": 'task = "Schreib die Funktion."',
    "lessons/06.toml": 'title = "Die Belohnung"\n[step.1]\ndo = "Alle zusammen."',
    "typed/pieces.toml": 'thief = "Dieb"',
    "typed/python.toml": 'if = "wenn"',
    "typed/colours.toml": 'green = "grün"',
    "notebook.toml": '06-reward = "06-die-belohnung"',
    "notebooks/start.md": "<!-- opening -->\n**Fang den Dieb!** $OTHERS",
}
USE = """
import json, pathlib
from unittest import mock
import fangtyven as ft
from fangtyven import tutor
from fangtyven.art import town
from fangtyven.classroom import plans
from fangtyven.scenes import building
from fangtyven.site import pages, starters
from fangtyven.tutor import library
from ipywidgets.widgets.widget import _instances as widgets

def shown(make):
    before = set(widgets)
    make()
    return str([widget.get_state() for key, widget in list(widgets.items()) if key not in before])

site = pathlib.Path("site")
site.mkdir()
pages.write(site, "da")
starters.runtime.wheel_files = lambda wheel: {}
starters.write(site, mock.MagicMock())  # with no libraries of its own
own = {"da": "Min egen", "en": "My own"}
print(json.dumps({
    "package": ft.__file__,
    "table": shown(lambda: ft.play(lang="de")),
    "scene": shown(lambda: ft.rule("4.1", "de")),
    "second example": building.arguments_for("4.1")["cases"][1]["text"]["de"],
    "own scene": shown(lambda: ft.scene("P....H", {"Dieb 1": "c1"}, dice=1, text=own, lang="de")),
    "sheet": library.load("reward").sheet("de"),
    "verdict": str(tutor.check("reward", "def reward(loot):\\n  wenn loot:\\n    return 1", lang="de")),
    "plan": plans.page("de", ["06"]),
    "tram": town.tram_colour("grün", 0) == town.tram_colour("green", 0),
}))
"""


def run(project, *arguments):
    environment = os.environ | {"PYTHONPATH": str(project), "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=project,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for part in "fangtyven", "notebooks", "exercises", "tools":
        shutil.copytree(ROOT / part, copy / part, ignore=shutil.ignore_patterns(*LATER))
    for name, text in GERMAN.items():
        (file := copy / "fangtyven/text/de" / name).parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")
    run(copy, "tools/notebooks.py", "start", "01-play", "06-reward")
    return copy


def cells(file):
    return [cell.source for cell in nbformat.read(file, 4).cells]


def test_it_is_used_everywhere_with_english_for_what_it_lacks(project):
    seen = json.loads(run(project, "-c", USE))
    assert Path(seen["package"]).is_relative_to(project)
    assert "Los geht" in seen["table"] and "Be the police" in seen["table"]
    assert "Die Straße ist eng." in seen["scene"] and "One more guess" in seen["scene"]
    assert seen["second example"] == "The same street, but a smaller roll."
    assert "My own" in seen["own scene"]
    assert "Schreib die Funktion." in seen["sheet"] and "Pay the police" in seen["sheet"]
    assert "`wenn`" in seen["verdict"] and "`if`" in seen["verdict"]
    for text in "Die Belohnung", "Alle zusammen.", "Lesson 6: The reward", "In pairs":
        assert text in seen["plan"]
    assert seen["tram"]

    assert (project / "site/de.html").exists()
    front = (project / "site/fangtyven/de.json").read_text(encoding="utf-8")
    assert "Spielen!" in front and "Learn Python" in front and "de/06-die-belohnung.ipynb" in front
    assert "Deutsch" in (project / "site/fangtyven/da.json").read_text(encoding="utf-8")
    assert "da|de|en" in run(project / "site", "serve.py", "--lang", "de", "--help")


def test_its_notebooks_are_built_and_linked(project):
    opening, code, links = cells(project / "notebooks/de/start.ipynb")
    assert (
        opening == "**Fang den Dieb!** [På dansk](../da/start.ipynb) · [In English](../en/start.ipynb)"
    )
    assert 'lang="de"' in code
    assert "[The reward](../../exercises/de/06-die-belohnung.ipynb)" in links
    assert "[Auf Deutsch](../de/start.ipynb)" in cells(project / "notebooks/da/start.ipynb")[0]
    assert (project / "exercises/de/buttons.svg").exists()


def test_the_command_speaks_it_and_hands_out_its_notebooks(project, tmp_path):
    said = run(project, "-m", "fangtyven", "--lang", "de", "--copy-only", "--folder", str(tmp_path))
    assert "Deine Hefte liegen in" in said
    assert (tmp_path / "exercises/de/06-die-belohnung.ipynb").exists()
