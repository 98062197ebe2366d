import json
import re
from html import unescape
from urllib.parse import unquote

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from fangtyven.launch import kit
from fangtyven.site import landing, lite, notebooks
from fangtyven.site.notebooks import Notebook
from fangtyven.text.words import LANGUAGES, catalog


def links(page):
    return [unquote(unescape(path)) for path in re.findall(r'index\.html\?path=([^"]+)"', page)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_notebook_has_one_link(tmp_path, lang):
    landing.write(tmp_path, notebooks.copy_to(tmp_path / "files"), lang)
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    wanted = [f.as_posix() for f in kit.files() if f.suffix == ".ipynb" and f.parent.name == lang]
    assert sorted(links(page)) == sorted(wanted)
    assert links(page)[0] == f"notebooks/{lang}/start.ipynb"
    assert page == (tmp_path / f"{lang}.html").read_text(encoding="utf-8")
    assert not re.search(r'(href|src)="(\w+:|/)', page), "every address must be relative"


def test_lessons_come_in_order_and_titles_stay_text():
    paths = ["exercises/da/10 søg & find.ipynb", "exercises/da/9.ipynb"]
    page = landing.page([Notebook(path, "<b>a & b", "") for path in paths], "da", "")
    assert links(page) == paths[::-1]
    assert "&lt;b&gt;a &amp; b" in page


def test_the_edition_follows_the_cells_only(tmp_path, monkeypatch):
    def edition(source, **metadata):
        notebook = new_notebook(cells=[new_code_cell(source)], metadata=metadata)
        (tmp_path / "notebooks/da").mkdir(parents=True, exist_ok=True)
        (tmp_path / "notebooks/da/a.ipynb").write_text(json.dumps(notebook))
        return notebooks.copy_to(tmp_path / "out")[0].edition

    monkeypatch.setattr(kit, "root", lambda: tmp_path)
    assert edition("1") == edition(["1"], note="other") != edition("2")


def test_the_scripts_use_exactly_the_sentences_that_exist():
    scripts = "".join(file.read_text(encoding="utf-8") for file in lite.WEB.glob("*.js"))
    assert set(re.findall(r'(?:say|notify|BackupError)\("(\w+)"', scripts)) <= set(catalog("site_page"))
    assert set(catalog("site_page")) <= set(re.findall(r"\w+", scripts))
