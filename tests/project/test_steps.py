"""The notebooks as pupil mode shows them: one step at a time, with no Jupyter around it."""

import json
import re

import nbformat
import pytest
from towns import DATA

from fangtyven.launch import kit
from fangtyven.text.words import LANGUAGES
from fangtyven.tutor import library
from tools import notebooks

JUPYTER = re.compile(
    r"(?i)[▶■]|%exercise|\b(cells?|celle[nr]?|grey|grå|the notebook|notesbog\w*|jupyter\w*|kernel"
    r"|scroll|rul|herover|ovenfor|double-click\w*|dobbeltklik\w*)\b"
)
WITH_CODE = {"lab", "town"}  # besides the lessons
MOST_WORDS = 70
every_source = pytest.mark.parametrize("source", notebooks.sources(), ids=lambda source: source.stem)
every_language = pytest.mark.parametrize("lang", LANGUAGES)


def cells_of(source, lang):
    return nbformat.read(kit.root() / notebooks.target(source, lang), 4).cells


def tags(cell):
    return cell.metadata.get("tags", [])


def steps(source, lang):
    found = []
    for cell in cells_of(source, lang):
        if "step" in tags(cell):
            found.append([])
        if "plain" not in tags(cell):
            found[-1].append(cell)
    return found


def to_run(cells):
    return [cell for cell in cells if cell.cell_type == "code" and "auto" not in tags(cell)]


def prose(cells):
    """The sentences: no code or tables."""
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return re.sub(r"(?ms)```.*?```|`.*?`|^\|.*?$|(?<=\])\(.*?\)", "", text)


@every_language
@every_source
def test_it_has_a_title_and_each_step_has_at_most_one_cell_to_run(source, lang):
    first = cells_of(source, lang)[0]
    assert "step" in tags(first) and first.source.startswith("# ")
    is_lesson = source.parts[-3] == "exercises" and source.stem != "my-page"
    for step in steps(source, lang):
        assert step and len(to_run(step)) <= (is_lesson or source.stem in WITH_CODE)


@every_language
def test_the_start_page_is_the_game_alone(lang):
    ((game,),) = steps(kit.root() / "notebooks/source/start.md", lang)
    assert "ft.play(" in game.source and "auto" in tags(game)


@every_language
@every_source
def test_no_step_speaks_of_jupyter(source, lang):
    assert [found[0] for step in steps(source, lang) for found in JUPYTER.finditer(prose(step))] == []


@every_language
@pytest.mark.parametrize(
    "source", sorted(kit.root().glob("exercises/source/[01]*.md")), ids=lambda s: s.stem
)
def test_a_lesson_has_few_words_before_the_pupil_does_something(source, lang):
    """The build holds the youngest's pages to more. Here, an exercise's own task is not counted."""
    sheets = {exercise.sheet(lang) for exercise in library.course()}
    for step in steps(source, lang):
        before = step[: step.index(to_run(step)[0])] if to_run(step) else step
        text = prose(cell for cell in before if cell.source not in sheets and "names" not in tags(cell))
        assert len(re.findall(r"[^\W\d][\w'-]*", text)) <= MOST_WORDS, text


@every_language
def test_formulas_are_plain_text(lang):
    """Pupil mode sets no LaTeX."""
    assert [each.stem for each in notebooks.sources() if "$" in prose(cells_of(each, lang))] == []


def test_every_released_code_cell_is_still_there():
    """Stored notebooks are matched against the kit's by their code."""
    for file in (DATA / "releases").glob("cells-*.json"):
        for name, released in json.loads(file.read_bytes()).items():
            now = [cell.source for cell in nbformat.read(kit.root() / name, 4).cells]
            assert [code for code in released if code not in now and "%%exercise" not in code] == []


@pytest.mark.slow
@every_source
def test_each_step_runs_in_a_fresh_namespace(source, work_folder, monkeypatch):
    """A reload starts a new Python on the same step."""
    monkeypatch.chdir(work_folder)
    seen = set()
    for lang in LANGUAGES:
        for cell in cells_of(source, lang):
            code = cell.source.replace(f'"{lang}"', "")
            if cell.cell_type == "code" and not code.startswith("%%") and code not in seen:
                seen.add(code)
                exec(cell.source, {"__name__": "__main__"})
