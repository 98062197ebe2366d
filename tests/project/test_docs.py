"""The docs' links lead somewhere, the files that they name are there, and their examples run."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = {page.name: page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
FENCED = re.compile(r"(?ms)^(`{3,})(\w*)\n(.*?)^\1$")
TOP = "benchmarks|docs|etc|exercises|fangtyven|notebooks|tests|tools|\\.ci|\\.github"
FOLDERS = "|".join(folder.parent.name for folder in ROOT.glob("fangtyven/*/__init__.py"))


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def examples(page):
    return [
        code for _, kind, code in FENCED.findall(page.read_text(encoding="utf-8")) if kind == "python"
    ]


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    page, dead = PAGES[name], []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", re.sub(r"`[^`]*`(?!\])", "", prose(page))):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            dead.append(link)
    assert dead == []


@pytest.mark.parametrize("name", PAGES)
def test_the_files_that_are_named_exist(name):
    text = PAGES[name].read_text(encoding="utf-8")
    named = re.findall(rf"[` ]((?:{TOP})/[\w./-]*)(?=[` \n])", text)
    named += [
        f"fangtyven/{path}" for path in re.findall(rf"`((?:{FOLDERS}|extension)/[\w./-]*)`", text)
    ]
    real = {path for path in named if not re.search("NN|LANG|NAME", path)}
    assert [
        path for path in real if not (ROOT / path).exists() and not (ROOT / f"{path}.py").exists()
    ] == []


def test_every_page_is_in_the_readme():
    readme = prose(PAGES["README.md"])
    assert [name for name in PAGES if f"docs/{name}" not in readme] == ["README.md"]


RUN = """
import sys
from unittest.mock import Mock
from IPython.core.interactiveshell import InteractiveShell

shell = InteractiveShell.instance(user_ns={"c": Mock()})  # c is JupyterHub's configuration
shell.extension_manager.load_extension("fangtyven.tutor")
for example in sys.stdin.read().split("\\0"):
    if not shell.run_cell(example, store_history=True).success:
        sys.exit(example)
"""


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name, page in PAGES.items() if examples(page)])
def test_the_examples_run_as_the_cells_of_a_notebook(name, work_folder):
    done = subprocess.run(
        [sys.executable, "-c", RUN],
        input="\0".join(examples(PAGES[name])),
        cwd=work_folder,
        env=os.environ | {"IPYTHONDIR": str(work_folder / ".ipython"), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
