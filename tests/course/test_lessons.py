"""The lessons as notebooks: as handed out, and filled in under nbval."""

import importlib
import re

import nbformat
import pytest

from fangtyven.launch import kit
from fangtyven.text import words
from fangtyven.tutor import check, library
from fangtyven.tutor.exercise import code_in
from fangtyven.tutor.magic import names_in

LESSONS = sorted((kit.root() / "exercises").glob("??/[0-9][0-9]-*.ipynb"))
PUBLIC = {  # pupils' stored notebooks use these, so a name may be added but never removed
    "fangtyven.rules.arrest": ["reward"],
    "fangtyven.tutor": ["answer", "my_page"],
    "fangtyven.course.show": ["car", "mission", "route", "thief", "town"],
    "fangtyven.tutor.exercises.lesson09": ["town"],
    "fangtyven.tutor.exercises.lesson10": ["neighbours", "paint", "town"],
    "fangtyven.tutor.exercises.lesson11": ["game", "moves", "town", "view"],
    "fangtyven.tutor.exercises.lesson12": ["plain_bot", "town"],
}
every_lesson = pytest.mark.parametrize(
    "lesson", LESSONS, ids=lambda path: f"lesson{path.name[:2]}-{path.parent.name}"
)


def exercise_cells(notebook):
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    return [(name, cell) for cell in code for name in names_in(cell.source)]


@every_lesson
def test_as_handed_out_it_has_its_six_exercises_and_none_is_started(lesson):
    cells, lang = exercise_cells(nbformat.read(lesson, 4)), lesson.parent.name
    exercises = [library.load(name) for name, _ in cells]
    assert [(each.lesson, each.number) for each in exercises] == [
        (int(lesson.name[:2]), n + 1) for n in range(6)
    ]
    assert sum(bool(each.picture) or hasattr(each, "games") for each in exercises) >= 2
    assert {check(name, cell.source, lang).status for name, cell in cells} == {"not started"}


@every_lesson
def test_it_ends_with_links_to_the_next_lesson_my_page_and_the_start(lesson):
    end = nbformat.read(lesson, 4).cells[-1].source
    links = {(lesson.parent / link).resolve() for link in re.findall(r"\]\((.+?\.ipynb)\)", end)}
    lang = lesson.parent.name
    wanted = {
        *lesson.parent.glob(f"{int(lesson.name[:2]) + 1:02}-*.ipynb"),
        kit.root() / words.notebook("exercises/my-page", lang),
        kit.root() / "notebooks" / lang / "start.ipynb",
    }
    assert links == {path.resolve() for path in wanted}


@pytest.mark.parametrize("module", PUBLIC)
def test_what_shipped_lessons_import_is_still_there(module):
    assert set(PUBLIC[module]) <= set(dir(importlib.import_module(module)))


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
    failed, said = nbval(notebook, "--solved", lang=lang)
    assert failed == [], said
    assert not (work_folder / "saved" / "progress").exists()
