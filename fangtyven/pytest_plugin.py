"""Validating notebooks with nbval: pytest --nbval --solved NOTEBOOK

On its own, nbval passes a cell that only displays "wrong". Here a wrong answer fails its cell,
however the cell is marked.
pytest loads this module in every run, so it imports nothing else until it meets a notebook.
"""

import re
from collections import defaultdict
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

MODE = "FANGTYVEN_VALIDATE"  # tells the kernel's tutor which verdicts to let through
EXERCISE = pytest.StashKey[bool]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("fangtyven")
    group.addoption("--solved", action="store_true", help="with --nbval: every exercise must pass")
    group.addoption("--unsolved", action="store_true", help="with --nbval: no exercise may be started")


def pytest_configure(config: pytest.Config) -> None:
    if config.option.solved and config.option.unsolved:
        raise pytest.UsageError("Choose one of --solved and --unsolved.")
    if (config.option.solved or config.option.unsolved) and not hasattr(config.option, "nbval"):
        raise pytest.UsageError("--solved and --unsolved need nbval: pip install nbval")
    if config.option.solved:  # a pupil's stored outputs have other dice, and prove nothing
        config.option.nbval_lax = True


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    if report.passed and type(collector).__name__ == "IPyNbFile":
        report.result = list(with_every_exercise(collector, report.result))
    return report


def with_every_exercise(notebook: Any, code: list[Any]) -> Iterator[Any]:
    """nbval's tests of the code cells, and one for each exercise that has only another kind."""
    from nbformat.v4 import new_code_cell
    from nbval.plugin import IPyNbCell

    from fangtyven.tutor.magic import names_in

    tests = list(code)
    present = {name for test in code for name in names_in(test.cell.source)}
    for cell in notebook.nb.cells:
        if (names := names_in(source := as_code(cell))) and not present.issuperset(names):
            name = f"Cell {len(tests)} ({cell.cell_type})"
            again = new_code_cell(source)  # type: ignore[no-untyped-call]
            parts = {"cell_num": len(tests), "cell": again, "options": {}}
            tests.append(IPyNbCell.from_parent(notebook, name=name, **parts))
    for test in tests:
        if names_in(test.cell.source):
            test.stash[EXERCISE] = True
            test.options = defaultdict(bool)  # no skip, no error expected, no outputs compared
        yield test


def as_code(cell: Any) -> str:
    """What a cell held before it was made raw or Markdown. The keys 1 to 6 also make it a heading."""
    if cell.cell_type != "markdown":
        return str(cell.source)
    without_examples = re.sub(r"(?ms)^ *(```|~~~).*?^ *\1", "", cell.source)
    return re.sub(r"\A#+ (?=%)", "", without_examples)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None, None, None]:
    """nbval starts its kernel now. No other test, and no other kernel, sees the variable."""
    with pytest.MonkeyPatch.context() as patch:
        if item.path.suffix == ".ipynb":
            option = item.config.option
            patch.setenv(
                MODE, "solved" if option.solved else "unsolved" if option.unsolved else "either"
            )
        yield
    if EXERCISE in item.stash:  # after a timeout, nbval excuses all the cells that follow
        item.own_markers = [mark for mark in item.own_markers if mark.name != "xfail"]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: Any) -> Generator[None, None, None]:
    """A kernel that lacks the magic only prints a remark, which nbval takes for a pass."""
    yield
    if EXERCISE in item.stash and not any("data" in output for output in item.test_outputs):
        from fangtyven.text.words import say

        said = "".join(output.get("text", "") for output in item.test_outputs).strip()
        item.raise_cell_error(say("validate.not_judged", language_of(item.path), said=said))


def language_of(notebook: Path) -> str | None:
    from fangtyven.text.words import LANGUAGES

    return notebook.parent.name if notebook.parent.name in LANGUAGES else None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if parent.config.option.solved and file_path.suffix == ".ipynb":
        return Sheet.from_parent(parent, path=file_path)
    return None


class Sheet(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield NoneDeleted.from_parent(self, name="No exercise is deleted")


class NoneDeleted(pytest.Item):
    """A cell that is gone cannot fail, so each task in the notebook must still have its cell."""

    def runtest(self) -> None:
        import nbformat

        from fangtyven.text.words import say
        from fangtyven.tutor.magic import without_a_cell

        cells = nbformat.read(self.path, as_version=4).cells  # type: ignore[no-untyped-call]
        prose = [(cell.cell_type, cell.source) for cell in cells]
        if missing := without_a_cell([*prose, *(("code", as_code(cell)) for cell in cells)]):
            message = say("tutor.deleted", language_of(self.path), names=", ".join(missing))
            pytest.fail(message, pytrace=False)
