"""The magic in a real kernel, and what makes nbval fail."""

from pathlib import Path

import nbformat
import pytest

from fangtyven.tutor import library

FILLED_IN = Path(__file__).parent.parent / "data" / "formats" / "filled-in-1.ipynb"
RIGHT = "%%exercise reward\ndef reward(loot):\n    return (loot + 4999) // 5000 * 1000"
WRONG = "%%exercise reward\ndef reward(loot):\n    return loot // 5000 * 1000"


def notebook_of(*sources):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(each) for each in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    return notebook


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "failing"), [([], [1]), (["--solved"], [1, 2]), (["--unsolved"], [0, 1])], ids=str
)
def test_a_wrong_answer_makes_nbval_fail(nbval, options, failing):
    failed, said = nbval(notebook_of(RIGHT, WRONG, library.load("reward").cell("en")), *options)
    assert failed == [f"Cell {number}" for number in failing]
    assert "The code pays only for each full 5000 kr" in said


@pytest.mark.slow
def test_a_stored_filled_in_notebook_passes_but_not_with_a_cell_deleted(nbval):
    notebook = nbformat.read(FILLED_IN, 4)
    notebook.cells = [cell for cell in notebook.cells if "%%exercise rob_bug" not in cell.source]
    failed, said = nbval(notebook, "--solved", lang="da")
    assert failed == ["No exercise is deleted"] and "slettet: rob_bug" in said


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
    failed, said = nbval(notebook_of(*cells), IPYTHONDIR=str(profile.parent))
    assert failed == ["Cell 7", "Cell 8", "Cell 9", "Cell 10"], said
    for words in "Line 4: `return", "two exercises", 'Did you mean "reward"', "must name the exercise":
        assert words in said
    assert "most recent call last" not in said
