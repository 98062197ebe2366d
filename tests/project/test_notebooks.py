from pathlib import Path
from re import findall

import nbformat
import pytest

from fangtyven.launch import kit
from fangtyven.text.words import LANGUAGES
from tools import notebooks

ROOT = Path(__file__).parents[2]


def test_the_notebooks_are_what_their_sources_give():
    built = {
        file: text for source in notebooks.sources() for file, text in notebooks.built(source).items()
    }
    assert set(built) == {ROOT / file for file in kit.files() if file.suffix == ".ipynb"}
    stale = [file.name for file, text in built.items() if file.read_text(encoding="utf-8") != text]
    assert stale == [], "run python tools/notebooks.py"


def test_the_pictures_are_those_in_the_languages_folders():
    built = dict(pair for source in notebooks.sources() for pair in notebooks.pictures(source).items())
    shipped = [ROOT / file for file in kit.files() if file.suffix != ".ipynb"]
    assert built == {file: file.read_bytes() for file in shipped}


@pytest.mark.parametrize(
    ("line", "cause"), [("<!-- nowhere -->", "nowhere"), ("Loose words", "Loose words")]
)
def test_a_source_holds_only_code_and_marks_that_have_words(tmp_path, line, cause):
    (source := tmp_path / "start.md").write_text(line)
    with pytest.raises(SystemExit, match=f"{cause}.* is no mark in"):
        notebooks.built(source)


def test_a_source_has_steps_and_tags(tmp_path):
    (source := tmp_path / "notebooks/source/start.md").parent.mkdir(parents=True)
    source.write_text(
        "<!-- opening --> plain\n\n```python auto\n1\n```\n\n---\n\n<!-- how to run --> tab\n"
    )
    tags = [tags for _, _, tags in notebooks.cells(source, "en")]
    assert tags == [("step", "plain"), ("auto",), ("step", "tab")]
    source.write_text("```python atuo\n1\n```")
    with pytest.raises(SystemExit, match=r"atuo .* is none of the tags auto, plain, tab"):
        notebooks.built(source)


def test_a_link_to_no_notebook_is_named():
    with pytest.raises(SystemExit, match=r"links to 02-byen\.md"):
        notebooks.linked("[Byen](02-byen.md)", notebooks.sources()[0], "da")


def links(file):
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".ipynb":
        text = "\n".join(c.source for c in nbformat.reads(text, 4).cells if c.cell_type == "markdown")
    targets = findall(r"\]\((?!https?:|data:|#)([^)#\s]+)", text)
    return {(file.parent / target).resolve() for target in targets}


def test_every_link_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("*/??/*.ipynb")]
    assert [(page.name, link) for page in pages for link in links(page) if not link.exists()] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_start_notebook_links_to_all_the_others(lang):
    start = ROOT / "notebooks" / lang / "start.ipynb"
    assert set(ROOT.glob(f"*/{lang}/*.ipynb")) - links(start) == {start}


def source_of(folder, name, text):
    (source := folder / f"exercises/source/{name}.md").parent.mkdir(parents=True, exist_ok=True)
    source.write_text(text)
    return source


def test_a_child_gets_only_so_many_words_in_a_row(tmp_path):
    text, code = "<!-- hand in -->\n\n" * 13, "```python\n1\n```\n\n"  # "Hand in on My page."
    assert list(notebooks.cells(source_of(tmp_path, "02-town", text + code + text), "en"))
    for wordy in text + text + code, code + text + text, text + text:
        with pytest.raises(SystemExit, match=r"02-town.md in en has 130 words in a row"):
            list(notebooks.cells(source_of(tmp_path, "02-town", wordy), "en"))
    assert list(notebooks.cells(source_of(tmp_path, "12-fair", text + text), "en"))


def test_a_step_explains_its_english_names_above_its_code(tmp_path):
    source = source_of(
        tmp_path, "04-robbery", '<!-- hand in -->\n\n```python\nif die: x = "plane"\n```'
    )
    _, names, _ = notebooks.cells(source, "da")
    assert names.text.split() == [
        "På",
        "dansk:",
        "*`if`",
        "hvis*",
        "*`die`",
        "terning*",
        '*`"plane"`',
        "fly*",
    ]
    assert len(list(notebooks.cells(source, "en"))) == 2


def test_a_name_that_the_glossary_lacks_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"da/glossary.toml what these mean: crowbar, vault\."):
        notebooks.built(source_of(tmp_path, "07-route", '```python\nloot = crowbar("vault")\n```'))
