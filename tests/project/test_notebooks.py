from pathlib import Path
from re import findall

import nbformat
import pytest

from fangtyven.launch import kit
from tools import notebooks

ROOT = Path(__file__).parents[2]


def test_the_notebooks_are_what_their_sources_give():
    built = {
        file: text for source in notebooks.sources() for file, text in notebooks.built(source).items()
    }
    assert set(built) == {ROOT / file for file in kit.files() if file.suffix == ".ipynb"}
    stale = [file.name for file, text in built.items() if file.read_text(encoding="utf-8") != text]
    assert stale == [], "run python tools/notebooks.py"


def links(file):
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".ipynb":
        text = "\n".join(c.source for c in nbformat.reads(text, 4).cells if c.cell_type == "markdown")
    targets = findall(r"\]\((?!https?:|data:|#)([^)#\s]+)", text)
    return {(file.parent / target).resolve() for target in targets}


def test_every_link_leads_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("*/??/*.ipynb")]
    assert [(page.name, link) for page in pages for link in links(page) if not link.exists()] == []


@pytest.mark.parametrize("lang", ["da", "en"])
def test_the_start_notebook_links_to_all_the_others(lang):
    start = ROOT / "notebooks" / lang / "start.ipynb"
    assert set(ROOT.glob(f"*/{lang}/*.ipynb")) - links(start) == {start}
