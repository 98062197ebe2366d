"""The ten chapter notebooks. The main test command also runs every one of them under nbval."""

import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from fangtyven.launch import kit
from fangtyven.scenes import building
from fangtyven.text import rulebook, words
from tools import notebooks


def chapters(lang):
    return sorted((kit.root() / "notebooks" / lang).glob("[01][0-9]-*.ipynb"))


def cells(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_each_chapter_has_its_rules_then_its_puzzles_then_a_link_onward(lang):
    paths = chapters(lang)
    for chapter, path in zip(rulebook.CHAPTERS, paths, strict=True):
        calls = [f'ft.rule("{number}", ' for number in rulebook.numbers_in(chapter)]
        calls += [
            f'ft.puzzle("{name}", ' for name in building.stored("puzzles") if name[:-1] == str(chapter)
        ]
        calls += ["ft.replay("] * (path == paths[-1])
        assert cells(path, "code") == [
            f'import fangtyven as ft\n\n{call}lang="{lang}")' for call in calls
        ]
        first, *_, last = cells(path, "markdown")
        assert rulebook.chapter_title(chapter, lang) in first.splitlines()[0]
        onward = [following.name for following in paths[chapter : chapter + 1]]
        assert re.findall(r"\]\((.*?)\)", last) == [*onward, "start.ipynb"]


def test_the_notebooks_are_up_to_date():
    sources = sorted((kit.root() / "notebooks" / "source").glob("[01][0-9]-*.md"))
    assert len(sources) == len(rulebook.CHAPTERS)
    for source in sources:
        for target, text in notebooks.built(source).items():
            assert target.read_text(encoding="utf-8") == text, "run tools/notebooks.py"


@pytest.mark.slow
def test_under_nbval_a_broken_rule_fails_its_own_cell_and_its_puzzle(tmp_path):
    path = shutil.copy(chapters("en")[5], tmp_path)
    notebook = nbformat.read(path, 4)
    rounding_down = "import fangtyven.rules.arrest as a\na.reward = lambda loot: loot // 5000 * 1000"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(rounding_down))
    nbformat.write(notebook, path)
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "-v", path]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    outcomes = re.findall(r"Cell \d+ (PASSED|FAILED)", report)
    code = cells(path, "code")
    assert len(outcomes) == len(code), report
    failed = [
        cell.split('"')[1] for cell, outcome in zip(code, outcomes, strict=True) if outcome == "FAILED"
    ]
    assert failed == ["6.5", "6b"]
