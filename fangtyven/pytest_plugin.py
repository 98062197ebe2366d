"""Validating notebooks with nbval: pytest --nbval --solved NOTEBOOK

On its own, nbval passes a cell that only displays "wrong". Here a wrong answer fails its cell.
pytest loads this module in every run, so it imports nothing else until it meets a notebook.
"""

import json
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

MODE = "FANGTYVEN_VALIDATE"  # tells the kernel's tutor which verdicts to let through


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("fangtyven")
    group.addoption("--solved", action="store_true", help="with --nbval: every exercise must pass")
    group.addoption("--unsolved", action="store_true", help="with --nbval: no exercise may be started")


def pytest_configure(config: pytest.Config) -> None:
    if config.option.solved and config.option.unsolved:
        raise pytest.UsageError("Choose one of --solved and --unsolved.")
    if config.option.solved:  # a pupil's stored outputs have other dice, and prove nothing
        config.option.nbval_lax = True


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None, None, None]:
    """nbval starts its kernel now. No other test, and no other kernel, sees the variable."""
    with pytest.MonkeyPatch.context() as patch:
        if item.path.suffix == ".ipynb":
            option = item.config.option
            patch.setenv(
                MODE, "solved" if option.solved else "unsolved" if option.unsolved else "either"
            )
        return (yield)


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
        from fangtyven.files import decode
        from fangtyven.tutor.magic import without_a_cell
        from fangtyven.words import LANGUAGES, say

        cells: list[Any] = json.loads(decode(self.path.read_bytes()))["cells"]
        lang = self.path.parent.name if self.path.parent.name in LANGUAGES else None
        if missing := without_a_cell([(cell["cell_type"], "".join(cell["source"])) for cell in cells]):
            pytest.fail(say("tutor.deleted", lang, names=", ".join(missing)), pytrace=False)
