"""What a program or a stored notebook could use in a release must work in every later one.

tests/data/releases has, for each release, the names that its docs give and its notebooks' code cells.
In a signature there, `=` follows an argument that may be left out, and `*` marks one given by name.
"""

import inspect
import json
import os
import subprocess
import sys
from functools import reduce
from importlib import import_module

import pytest
from towns import DATA

from fangtyven import moved


def frozen_names():
    files = sorted((DATA / "releases").glob("names-*.json"))
    return [
        pytest.param(key, value, id=f"{file.stem}:{key}")
        for file in files
        for key, value in json.loads(file.read_bytes()).items()
    ]


@pytest.mark.parametrize(("module", "names"), frozen_names())
def test_every_name_is_there_and_takes_the_same_arguments(module, names):
    for name, arguments in names.items():
        thing = reduce(getattr, name.split("."), import_module(module))
        if arguments is not None:
            signature, arguments = inspect.signature(thing), list(filter(None, arguments.split(", ")))
            in_order = [each.strip("=") for each in arguments if not each.startswith("*")]
            assert list(signature.parameters)[: len(in_order)] == in_order, name
            by_name = {each.strip("*="): None for each in arguments if each.startswith("*")}
            signature.bind(*in_order, **by_name)
            needed = [each for each in arguments if not each.endswith("=")]
            signature.bind(
                *(n for n in needed if n[0] != "*"), **{n[1:]: 0 for n in needed if n[0] == "*"}
            )


@pytest.mark.parametrize("old", moved.MOVED)
def test_an_old_path_gives_the_very_same_things(old):
    new = import_module(f"fangtyven.{moved.MOVED[old][0]}")
    names = {name: value for name, value in vars(new).items() if not name.startswith("_")}
    forwarded = import_module(f"fangtyven.{old}")
    own = {name for name, value in names.items() if not inspect.ismodule(value)}
    assert all(getattr(forwarded, name) is names[name] for name in own)


def test_an_old_path_can_be_imported_in_each_way():
    program = (
        "import fangtyven.tutor.handin, fangtyven as ft; ft.tutor.handin.read; ft.words.UserError\n"
        "ft.tutor.progress.current\n"
        "from fangtyven.classroom import town; from fangtyven.tutor.show import *; car, town\n"
        "from fangtyven.tutor.exercises import lesson09; lesson09.town"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


RUN_CELLS = """
import json, os, pathlib, sys
from IPython.core.interactiveshell import InteractiveShell

shell, top = InteractiveShell.instance(), pathlib.Path.cwd()
shell.extension_manager.load_extension("fangtyven.tutor")
for notebook, cells in json.load(sys.stdin).items():
    (top / notebook).parent.mkdir(parents=True, exist_ok=True)
    os.chdir((top / notebook).parent)
    shell.reset()
    for cell in cells:
        if not shell.run_cell(cell, store_history=True).success:
            sys.exit(f"{notebook}:\\n{cell}")
    print("ran", notebook)
"""


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["da", "en"])
def test_the_code_cells_of_the_released_notebooks_run(lang, work_folder):
    """An old starter must also still count as not started."""
    settings = {
        "FANGTYVEN_VALIDATE": "unsolved",
        "IPYTHONDIR": str(work_folder / ".ipython"),
        "PYTHONUTF8": "1",
    }
    for file in (DATA / "releases").glob("cells-*.json"):
        notebooks = {
            name: cells for name, cells in json.loads(file.read_bytes()).items() if f"/{lang}/" in name
        }
        done = subprocess.run(
            [sys.executable, "-c", RUN_CELLS],
            input=json.dumps(notebooks),
            cwd=work_folder,
            env=os.environ | settings,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr
        assert f"ran {list(notebooks)[-1]}" in done.stdout
