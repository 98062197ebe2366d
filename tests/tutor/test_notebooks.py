"""The lessons as notebooks: as handed out, filled in, and under nbval."""

import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from fangtyven import kit
from fangtyven.tutor import check, library
from fangtyven.tutor.exercise import code_in
from fangtyven.tutor.magic import names_in

LESSONS = sorted((kit.root() / "exercises").glob("??/[0-9][0-9]-*.ipynb"))
every_lesson = pytest.mark.parametrize(
    "lesson", LESSONS, ids=lambda path: f"lesson{path.name[:2]}-{path.parent.name}"
)
FILLED_IN = Path(__file__).parent.parent / "data" / "formats" / "filled-in-1.ipynb"
RIGHT = "%%exercise reward\ndef reward(loot):\n    return (loot + 4999) // 5000 * 1000"
WRONG = "%%exercise reward\ndef reward(loot):\n    return loot // 5000 * 1000"


def exercise_cells(notebook):
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    return [(name, cell) for cell in code for name in names_in(cell.source)]


def notebook_of(*sources):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(each) for each in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    return notebook


@pytest.fixture
def nbval(work_folder):
    """Run the documented command on a notebook. Returns how each cell did, and all that was said."""

    def run(notebook, *options, lang="en", **environment):
        (folder := work_folder / "exercises" / lang).mkdir(parents=True, exist_ok=True)
        nbformat.write(notebook, folder / "mine.ipynb")
        command = [
            sys.executable,
            "-m",
            "pytest",
            "--nbval",
            *options,
            "mine.ipynb",
            "-v",
            "--color=no",
        ]
        environment = os.environ | {"JUPYTER_PREFER_ENV_PATH": "1", "PYTHONUTF8": "1", **environment}
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
        )
        results = dict(re.findall(r"(?m)^mine\S*::(.+?) (PASSED|FAILED)", done.stdout))
        assert results and done.returncode == ("FAILED" in results.values()), done.stdout + done.stderr
        return results, done.stdout

    return run


def failures(results):
    return [name for name, result in results.items() if result == "FAILED"]


@every_lesson
def test_as_handed_out_it_has_its_six_exercises_and_none_is_started(lesson):
    cells, lang = exercise_cells(nbformat.read(lesson, 4)), lesson.parent.name
    exercises = [library.load(name) for name, _ in cells]
    assert [(each.lesson, each.number) for each in exercises] == [
        (int(lesson.name[:2]), n + 1) for n in range(6)
    ]
    assert sum(bool(each.picture) or hasattr(each, "games") for each in exercises) >= 2
    assert {check(name, cell.source, lang).status for name, cell in cells} == {"not started"}


def test_the_course_has_twelve_lessons_in_both_languages():
    found = [(path.parent.name, int(path.name[:2])) for path in LESSONS]
    assert found == [(lang, number) for lang in ("da", "en") for number in range(1, 13)]
    assert len(library.course()) == 72


@pytest.mark.slow
@every_lesson
def test_filled_in_it_passes_strict_nbval(lesson, nbval, work_folder):
    notebook, lang = nbformat.read(lesson, 4), lesson.parent.name
    for name, cell in exercise_cells(notebook):
        cell.source = f"%%exercise {name}\n{code_in(library.load(name).solution, lang)}"
    results, said = nbval(notebook, "--solved", lang=lang)
    assert failures(results) == [], said
    assert len(results) == 1 + sum(cell.cell_type == "code" for cell in notebook.cells)
    assert not (work_folder / "saved" / "progress").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "failing"), [([], [1]), (["--solved"], [1, 2]), (["--unsolved"], [0, 1])], ids=str
)
def test_a_wrong_answer_makes_nbval_fail(nbval, options, failing):
    results, said = nbval(notebook_of(RIGHT, WRONG, library.load("reward").cell("en")), *options)
    assert failures(results) == [f"Cell {number}" for number in failing]
    assert "The code pays only for each full 5000 kr" in said


@pytest.mark.slow
def test_a_stored_filled_in_notebook_passes_but_not_with_a_cell_deleted(nbval):
    notebook = nbformat.read(FILLED_IN, 4)
    notebook.cells.remove(dict(exercise_cells(notebook))["rob_bug"])
    results, said = nbval(notebook, "--solved", lang="da")
    assert failures(results) == ["No exercise is deleted"] and "slettet: rob_bug" in said


@pytest.mark.slow
def test_cells_as_pupils_leave_them_with_a_users_own_extensions(nbval, tmp_path):
    profile = tmp_path / "ipython" / "profile_default"
    profile.mkdir(parents=True)
    (profile / "ipython_config.py").write_text("c.InteractiveShellApp.extensions = ['autoreload']")
    (profile / "ipython_kernel_config.py").write_text("c.IPKernelApp.exec_lines = ['mine = 1']")
    cells = [
        "%autoreload 0\nassert mine == 1",
        "reward = loot = 'used for something else'",
        f"# my answer\n\n{RIGHT}",
        RIGHT.replace("%%exercise reward", " %% Exercise  Reward  # 6.5"),
        "%%exercise reward",
        "assert reward == 'used for something else'\ntext = '''\n%%exercise nothing\n'''",
        "%reload_ext fangtyven.tutor",
        f"# my answer\n{RIGHT}".removesuffix("1000"),
        f"{RIGHT}\n%%exercise bags",
        "%%exercise rewad\n1",
        "%%exercise\n1",
    ]
    results, said = nbval(notebook_of(*cells), IPYTHONDIR=str(profile.parent))
    assert failures(results) == ["Cell 7", "Cell 8", "Cell 9", "Cell 10"], said
    for words in "Line 4: `return", "two exercises", 'Did you mean "reward"', "must name the exercise":
        assert words in said
    assert "most recent call last" not in said
