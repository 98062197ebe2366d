"""The magic in a real kernel, and what makes nbval fail."""

from pathlib import Path

import nbformat
import pytest
from nbval.plugin import comment_markers, metadata_tags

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


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--nbval-lax"], ["--solved"], ["--unsolved"]], ids=str)
def test_no_mark_changes_the_verdict_on_an_exercise(nbval, options):
    good = library.load("reward").cell("en") if "--unsolved" in options else RIGHT
    stale = {"execution_count": 1, "outputs": [nbformat.v4.new_output("stream", text="long ago")]}
    notebook, new = notebook_of(), nbformat.v4.new_code_cell
    for source in WRONG, good:
        notebook.cells += [new(f"{source}\n# {comment}", **stale) for comment in comment_markers]
        notebook.cells += [new(source, metadata={"tags": [tag]}, **stale) for tag in metadata_tags]
    wrong = range(len(notebook.cells) // 2)
    notebook.cells += [
        new("1 / 0\n# NBVAL_SKIP"),
        new("1 / 0", metadata={"tags": ["raises-exception"]}),
    ]
    failed, said = nbval(notebook, *options)
    assert failed == [f"Cell {number}" for number in wrong], said
    assert "1 skipped" in said


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--solved"], ["--unsolved"]], ids=str)
def test_an_exercise_is_judged_in_a_raw_or_markdown_cell(nbval, options):
    raw, markdown = nbformat.v4.new_raw_cell, nbformat.v4.new_markdown_cell
    notebook = notebook_of("%%exercise bags\n1 / 0")
    notebook.cells += [raw(WRONG), markdown(WRONG), markdown(f"## {WRONG[1:]}")]
    notebook.cells += [raw("%%exercise bags\n'set aside'"), markdown(f"Like this:\n```\n{WRONG}\n```")]
    failed, said = nbval(notebook, *options, not_code=3)
    assert failed == ["Cell 0", "Cell 1 (raw)", "Cell 2 (markdown)", "Cell 3 (markdown)"]
    assert said.count("The code pays only for each full 5000 kr") >= 3


@pytest.mark.slow
def test_a_right_answer_in_a_raw_cell_is_not_a_deleted_one(nbval):
    notebook = nbformat.read(FILLED_IN, 4)
    (place,) = [n for n, cell in enumerate(notebook.cells) if "%%exercise reward" in cell.source]
    notebook.cells[place] = nbformat.v4.new_raw_cell(RIGHT, id="raw")
    assert nbval(notebook, "--solved", lang="da", not_code=1)[0] == []


@pytest.mark.slow
def test_a_timeout_excuses_no_exercise(nbval):
    slow = "# NBVAL_RAISES_EXCEPTION\nimport time; time.sleep(600)"
    assert nbval(notebook_of(slow, WRONG), "--solved", "--nbval-cell-timeout=5")[0] == ["Cell 1"]


@pytest.mark.slow
def test_an_exercise_that_the_kernel_cannot_check_fails(nbval):
    no_magic = "del get_ipython().magics_manager.magics['cell']['exercise']"
    failed, said = nbval(notebook_of(no_magic, WRONG), "--solved")
    assert failed == ["Cell 1"] and "UsageError" in said
    # Outside the kit's folders, IPython prints that and counts the cell as run.
    failed, said = nbval(notebook_of(f"{no_magic}\nimport os\nos.chdir('..')", WRONG), "--solved")
    assert failed == ["Cell 1"] and "was not checked" in said
