import ast
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fangtyven.launch import checkout, environment, lock, programs, starting
from fangtyven.launch.environment import Environment
from fangtyven.launch.failures import InstallError

ROOT = Path(__file__).parents[2]
PROJECT = """
dependency-groups.build = ["hatchling"]
[tool.hatch.build.targets.wheel]
packages = ["fangtyven"]
shared-data = {"etc" = "etc", "fangtyven/extension" = "share/extension"}
force-include = {"notebooks" = "fangtyven/kit"}
"""
SHARED = ["pyproject.toml", "constraints.txt", "etc/a.json", "fangtyven/extension/a.js"]
COPIED = ["fangtyven/a.py", "notebooks/a.ipynb"]


def change(file):
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a", encoding="utf-8") as stream:
        stream.write("# changed\n")


class Computer:
    """Runs start.py's logic with a pip that only takes notes."""

    def __init__(self, root, monkeypatch):
        self.root, self.online = root, True
        monkeypatch.setattr(Environment, "run", lambda venv, *command: self.run(venv, command))
        monkeypatch.setattr(Environment, "works", lambda venv: (venv.folder / "game").exists())
        monkeypatch.setattr(
            programs, "hand_over", lambda command: self.started.extend(command[1:]) or 0
        )

    def run(self, venv, command):
        if "venv" in command:
            venv.folder.mkdir()
            self.did.append("venv")
        elif "constraints.txt" in command:
            assert "--only-binary=:all:" in command
            if not self.online:
                raise InstallError("install.no_network")
            if command[-1].startswith("."):
                (venv.folder / "game").touch()
                self.did.append("-e " * ("-e" in command) + command[-1])

    def start(self, *arguments):
        self.did, self.started = [], []
        self.code = starting.main(self.root, list(arguments))
        return self.did


@pytest.fixture
def computer(tmp_path, monkeypatch):
    root = tmp_path / "checkout"
    for name in SHARED + COPIED:
        change(root / name)
    (root / "pyproject.toml").write_text(PROJECT)
    monkeypatch.setattr(environment, "WINDOWS", False)
    return Computer(root, monkeypatch)


def test_a_user_gets_a_copy_which_is_renewed_when_its_files_change(computer):
    assert computer.start("--lang", "en") == ["venv", "."]
    assert computer.started == ["-P", "-m", "fangtyven", "--lang", "en"]
    for name in "docs/a.md", "fangtyven/__pycache__/a.pyc", "notebooks/.ipynb_checkpoints/a.ipynb":
        change(computer.root / name)
    assert computer.start("--folder", "site") == []
    for name in SHARED + COPIED:
        change(computer.root / name)
        assert computer.start() == ["."], name
    assert computer.start("--lang", "en", "site") == [".[site]"]


def test_a_contributor_keeps_an_editable_one_which_is_renewed_for_shared_data(computer):
    computer.start()
    assert computer.start("--test", "--all") == ["-e .[test]"]
    assert computer.started == [computer.root / "tools/check.py", "--all"]
    for name in SHARED + COPIED:
        change(computer.root / name)
        assert computer.start() == ["-e .[test]"] * (name in SHARED), name


def test_on_windows_a_contributor_called_soeren_gets_a_copy(computer, monkeypatch):
    monkeypatch.setattr(environment, "WINDOWS", True)
    computer.root = computer.root.rename(computer.root.with_name("Søren"))
    assert computer.start("--test") == ["venv", ".[test]"]


@pytest.mark.parametrize("fault", ["no stamp", "half a stamp", "broken", "moved", "another Python"])
def test_a_venv_that_cannot_be_trusted_is_rebuilt(computer, monkeypatch, fault):
    computer.start()
    venv = Environment(computer.root)
    match fault:
        case "no stamp":
            venv.stamp.unlink()
        case "half a stamp":
            venv.stamp.write_text('{"orig')
        case "broken":
            (venv.folder / "game").unlink()
        case "moved":
            computer.root = computer.root.rename(computer.root.with_name("elsewhere"))
        case "another Python":
            monkeypatch.setattr(sys, "base_prefix", "another")
    assert computer.start() == ["venv", "."]
    assert [folder.name for folder in computer.root.glob(".venv*")] == [".venv"]
    assert computer.start() == []


@pytest.mark.parametrize("file", ["constraints.txt", ".venv/installed.json"], ids=["renew", "rebuild"])
def test_with_no_network_what_worked_before_is_started(computer, capsys, file):
    computer.start()
    change(computer.root / file)
    computer.online = False
    computer.start()
    assert computer.started and "internetforbindelsen" in capsys.readouterr().err
    computer.start("--test")
    assert (computer.code, computer.started) == (1, [])
    computer.online = True
    assert computer.start()[-1] == "."


def test_a_first_install_that_fails_starts_nothing_and_leaves_nothing(computer, capsys):
    computer.online = False
    computer.start("--lang=en")
    assert (computer.code, computer.started, list(computer.root.glob(".venv*"))) == (1, [], [])
    assert "internet connection" in capsys.readouterr().err


def test_a_second_start_waits_for_the_first(computer, monkeypatch, capsys):
    with (computer.root / "pyproject.toml").open("rb") as first:
        assert not lock.taken(first)

        def finish(_):
            assert computer.did == []
            first.close()

        monkeypatch.setattr(lock.time, "sleep", finish)
        assert computer.start() == ["venv", "."]
        assert first.closed and "andet vindue" in capsys.readouterr().out


def test_an_old_python_gets_as_far_as_the_message(monkeypatch):
    ast.parse((ROOT / "start.py").read_bytes(), feature_version=(3, 4))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"(?s)kræver.*needs Python"):
        patch.setattr(sys, "version_info", (3, 10, 9))
        runpy.run_path(str(ROOT / "start.py"), run_name="__main__")


def test_start_py_on_its_own_asks_for_the_rest(tmp_path):
    with pytest.raises(SystemExit, match="Unpack the whole zip"):
        runpy.run_path(str(shutil.copy(ROOT / "start.py", tmp_path)), run_name="__main__")


@pytest.mark.slow
def test_a_downloaded_folder_installs_and_is_then_renewed_with_no_network(tmp_path):
    """With the real pip, and empty modules in place of the large dependencies."""
    root = tmp_path / "Søren Å" / "fang tyven"
    wheel = checkout.project(ROOT)["tool"]["hatch"]["build"]["targets"]["wheel"]
    sources = [*wheel["packages"], *wheel["shared-data"], *wheel["force-include"]]
    for name in *sources, "start.py", "constraints.txt", "README.md":
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if not (root / name).exists():
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, root / name)
    empties = "".join(f'\n"{name}.py" = "{name}.py"' for name in ("jupyterlab", "ipycanvas"))
    for name in "jupyterlab", "ipycanvas":
        (root / f"{name}.py").touch()
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    project = project.replace("force-include]", "force-include]" + empties)

    def start(*dependencies, **settings):
        needs = f"\ndependencies = {json.dumps(dependencies)}"
        text = re.sub(r"(?s)\ndependencies = \[.*?\n\]", needs, project)
        (root / "pyproject.toml").write_text(text, encoding="utf-8")
        command = [sys.executable, "-S", "start.py", "--copy-only", "--lang=en", "--folder", tmp_path]
        done = subprocess.run(command, cwd=root, env=os.environ | settings, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return (done.stdout + done.stderr).decode(errors="replace")

    assert "Setting up" in start()
    texts = root / "fangtyven/text/en/command.toml"
    texts.write_bytes(texts.read_bytes().replace(b"Your notebooks", b"Renewed notebooks"))
    assert "Renewed notebooks" in start(PIP_NO_INDEX="1")
    texts.write_bytes(texts.read_bytes().replace(b"Renewed", b"Newest"))
    said = start("segno", PIP_NO_INDEX="1")
    assert "could not be fetched" in said and "Renewed notebooks" in said
