"""Every language has what English has, and nothing else. The course and the glossary stand apart."""

import re
import string
import tomllib

import pytest

from fangtyven.text import words
from tools import notebooks

AS_WRITTEN = ("scenes/", "lessons/")  # these are never filled in, so a brace is just a brace


def flat(value, key=""):
    if not isinstance(value, dict):
        return {key: value}
    return dict(pair for name, each in value.items() for pair in flat(each, f"{key} {name}").items())


def shape(file, text):
    """What a translation must keep."""
    if file.endswith(".md"):
        return bool(notebooks.CODE.fullmatch(text)), set(
            re.findall(r"\]\(([\w-]+\.md)|(\$[A-Z]+)", text)
        )
    texts = text if isinstance(text, list) else [text]
    if file == "notebook.toml":  # the front page groups and sorts by the number
        return re.match(r"\d*", text)[0]
    if file.startswith(AS_WRITTEN):
        return isinstance(text, list), len(texts)
    gaps = {
        name for each in texts for _, name, _, _ in string.Formatter().parse(each) if name is not None
    }
    return gaps, len(texts) in (1, 2)  # a language may need one and many where another does not


def texts_in(folder):
    found = {}
    for file in sorted([*folder.rglob("*.toml"), *folder.rglob("*.md")]):
        name = file.relative_to(folder).as_posix()
        if name.startswith(("course/", "glossary")):
            continue
        if file.suffix == ".md":
            texts = notebooks.passages(file)
            assert len(texts) == len(notebooks.MARK.findall(file.read_text("utf-8"))), (
                f"{name}: mark twice"
            )
        else:
            texts = flat(tomllib.loads(file.read_text(encoding="utf-8-sig")))
        found |= {(name, key.strip()): text for key, text in texts.items()}
    return found


def faults(folder, english=words.FOLDER / words.FALLBACK):
    own, theirs = texts_in(folder), texts_in(english)
    for place in sorted(own.keys() | theirs.keys()):
        file, key = place
        if not own.get(place):
            yield f"{file}: {key} is missing"
        elif place not in theirs:
            yield f"{file}: {key} is not in English"
        elif (has := shape(file, own[place])) != (wanted := shape(file, theirs[place])):
            yield f"{file}: {key} does not match: {has}, but English has {wanted}"


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_a_language_has_every_text_with_the_same_gaps_and_no_others(lang):
    assert list(faults(words.FOLDER / lang)) == []


@pytest.mark.parametrize(
    ("file", "english", "own", "fault"),
    [
        ("a.toml", 'x = "X"', None, "x is missing"),
        ("a.toml", 'x = "X"', 'x = ""', "x is missing"),
        ("a.toml", "", 'y = "Y"', "y is not in English"),
        ("a.toml", 'x = "{who}"', 'x = "{hvem}"', "x does not match"),
        ("a.toml", 'x = ["{n} of {all}", "{n}"]', 'x = ["{n}", "{n}"]', "x does not match"),
        ("deep/a.toml", '[step.1]\ndo = "D"\nsay = "S"', '[step.1]\ndo = "D"', "step 1 say is missing"),
        ("lessons/a.toml", 'answer = ["A", "B"]', 'answer = ["A"]', "answer does not match"),
        ("notebook.toml", '01-a = "01-a"', '01-a = "a"', "01-a does not match"),
        ("notebooks/a.md", "<!-- x -->\nX\n<!-- y -->\nY", "<!-- x -->\nX", "y is missing"),
        ("notebooks/a.md", "<!-- x -->\n[On](lab.md)", "<!-- x -->\nVidere", "x does not match"),
        ("notebooks/a.md", "<!-- x -->\n```python\n1\n```", "<!-- x -->\n1", "x does not match"),
    ],
)
def test_each_kind_of_fault_is_found(tmp_path, file, english, own, fault):
    for lang, text in ("en", english), ("xx", own):
        (tmp_path / lang / file).parent.mkdir(parents=True)
        if text is not None:
            (tmp_path / lang / file).write_text(text)
    (found,) = faults(tmp_path / "xx", tmp_path / "en")
    assert found.startswith(f"{file}: {fault}")


def test_the_notebooks_use_every_passage():
    english = {place for place in texts_in(words.FOLDER / words.FALLBACK) if place[0].endswith(".md")}
    shared = notebooks.passages(words.FOLDER / words.FALLBACK / "notebooks" / notebooks.SHARED)
    assert english == {
        (f"notebooks/{notebooks.SHARED if mark in shared else source.name}", mark)
        for source in notebooks.sources()
        for mark in notebooks.passages(source)
    }


def test_the_data_files_have_no_words_of_their_own():
    own_words = re.compile(rf"(?m)(^|[.{{,] ?)({'|'.join(words.LANGUAGES)}) =")
    data = [file for file in words.FOLDER.parent.rglob("*.toml") if words.FOLDER not in file.parents]
    assert data and [file for file in data if own_words.search(file.read_text("utf-8"))] == []
