"""`%%exercise NAME` checks the rest of its cell. `%exercise NAME` brings a deleted cell back."""

import os
import re
from collections.abc import Sequence
from typing import Any

from fangtyven.model.errors import UserError
from fangtyven.storage.answers import NOT_STARTED, PASSED
from fangtyven.text.words import LANGUAGES, language
from fangtyven.tutor import library
from fangtyven.tutor.checking import MAGIC_LINE, verdict_on
from fangtyven.tutor.exercise import ExerciseError
from fangtyven.tutor.syntax import masked

# What nbval lets through; see pytest_plugin.py. Outside a test, the variable is not set.
MODE = "FANGTYVEN_VALIDATE"
ACCEPTED = {"solved": {PASSED}, "unsolved": {NOT_STARTED}, "either": {PASSED, NOT_STARTED}}


class NotAccepted(UserError):
    """Fails the cell when a notebook is validated."""


def register(shell: Any) -> None:
    from IPython.core.magic import no_var_expand

    shell.register_magic_function(no_var_expand(run_cell), "cell", "exercise")
    shell.register_magic_function(no_var_expand(bring_back), "line", "exercise")
    if whole_cell not in shell.input_transformers_cleanup:
        shell.input_transformers_cleanup.insert(0, whole_cell)


def names_in(cell: str) -> list[str]:
    """The exercise that each `%%exercise` line of a cell names. There should be one."""
    return [name.strip().lower() for name in MAGIC_LINE.findall(masked(cell))]


def answer_in(cell: str) -> str:
    return MAGIC_LINE.sub("", cell).strip("\n").rstrip()


def whole_cell(lines: list[str]) -> list[str]:
    """Hand the cell over as it was typed.

    IPython would refuse one that is empty, or that has a comment above the magic. `%exercise`
    replaces its cell, so it must stand alone; with anything else there, it means `%%exercise`.
    """
    cell = "".join(lines)
    if "%" in cell and (names := names_in(cell)):
        if "%%" not in cell and len(cell.strip().splitlines()) == 1:
            return [f"get_ipython().run_line_magic('exercise', {names[0]!r})\n"]
        return [f"get_ipython().run_cell_magic('exercise', {names[0]!r}, {cell!r})\n"]
    return lines


def run_cell(line: str, cell: str) -> None:
    """Check the rest of the cell as an answer to the exercise that is named on this line."""
    from fangtyven.tutor.screens import feedback

    if len(names := names_in(cell)) > 1:
        raise ExerciseError("tutor.two_in_a_cell", first=names[0], second=names[1])
    exercise, lang = library.load(line), language()
    verdict = verdict_on(exercise, cell, lang)
    accepted = ACCEPTED.get(os.environ.get(MODE, ""))
    feedback.show(exercise, answer_in(cell), verdict, lang, saving=accepted is None)
    if accepted and verdict.status not in accepted:
        key = "tutor.not_as_handed_out" if verdict.status == PASSED else "tutor.not_passed"
        raise NotAccepted(key, name=exercise.heading(lang), message=verdict.message)


def bring_back(line: str) -> None:
    """Turn this cell into the exercise that is named, with its starter."""
    from IPython.core.getipython import get_ipython

    cell = library.load(line).cell(language())
    if shell := get_ipython():
        shell.set_next_input(cell, replace=True)
    run_cell(line, cell)


def without_a_cell(cells: Sequence[tuple[str, str]]) -> list[str]:
    """Of a notebook's (type, text) cells: the exercises that have a task, but no cell to answer in."""
    present = {name for kind, text in cells if kind == "code" for name in names_in(text)}
    prose = "\n".join(text for kind, text in cells if kind == "markdown")
    # By number, since a stored notebook may have an earlier release's titles.
    tasks = re.findall(r"(?m)^### (\d+\.\d+) .* \(★", prose)
    asked = [each for each in library.course() if f"{each.lesson}.{each.number}" in tasks]
    for mission in library.missions():
        asked += [mission] * any(f"### {mission.heading(lang)}\n" in prose for lang in LANGUAGES)
    return [exercise.name for exercise in asked if exercise.name not in present]
