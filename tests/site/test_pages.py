import json
import re

import pytest

from fangtyven.launch import kit
from fangtyven.site import lite, pages
from fangtyven.text.words import LANGUAGES, catalog, say


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_page_can_say_why_it_does_not_start(tmp_path, lang):
    pages.write(tmp_path, lang)
    for name in "index", lang, "lab/index", "notebooks/index", "tree/index", "edit/index":
        page = (tmp_path / f"{name}.html").read_text(encoding="utf-8")
        assert "README.txt" in page and say("site_front.no_script", lang) in page
        assert not re.search(r'(href|src)="(\w+:|/)', page), "every address must be relative"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_home_page_says_where_work_is_kept_and_that_this_is_unofficial(lang):
    home = json.loads(pages.described(lang))["lists"][""]
    assert home.count('<footer class="site-notes">') == 1 and "&lt;" not in home
    assert say("site_page.work", lang) in home and say("site_front.unofficial", lang) in home


def test_the_notebooks_are_the_kits_own_with_the_sites_kernel(tmp_path):
    pages.copy_notebooks(tmp_path)
    for name in kit.files():
        if name.suffix == ".ipynb":
            own, copy = (json.loads((root / name).read_bytes()) for root in (kit.root(), tmp_path))
            assert copy["cells"] == own["cells"]
            assert copy["metadata"]["kernelspec"]["name"] == "python"
        else:
            assert (tmp_path / name).read_bytes() == (kit.root() / name).read_bytes()


def test_the_scripts_use_exactly_the_sentences_that_exist():
    files = (lite.EXTENSION / "scripts" / "site").glob("*.js")
    scripts = "".join(file.read_text(encoding="utf-8") for file in files)
    own, shared = set(catalog("site_page")), set(catalog("page"))
    assert set(re.findall(r'(?:say|BackupError)\("(\w+)"', scripts)) <= own | shared
    assert own <= set(re.findall(r'"(\w+)"', scripts))
    assert not own & shared
