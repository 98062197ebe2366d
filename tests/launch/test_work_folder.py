import errno
import json
import os
from pathlib import Path

import pytest

from fangtyven.launch import cli, kit, lab

NOTEBOOK, PICTURE = "exercises/da/01-spil.ipynb", "exercises/da/knapper.svg"
ORIGINAL = (kit.root() / NOTEBOOK).read_bytes()
MINE = ORIGINAL.replace(b'"cells": [', '"mit svar": "blåbær", "cells": ['.encode(), 1)


@pytest.fixture
def start(tmp_path, capsys):
    def start():
        code = cli.main(["--folder", str(tmp_path), "--copy-only", "--lang", "en"])
        return code, "".join(capsys.readouterr())

    assert start()[0] == 0
    return start


def refuse_writes(monkeypatch, number):
    def fsync(_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fsync)


def kept_aside(folder):
    return [file.read_bytes() for file in sorted(folder.rglob("*.txt"))]


@pytest.mark.parametrize(
    ("name", "size", "zeros"),
    [(NOTEBOOK, 4096, 0), (NOTEBOOK, 0, 0), (NOTEBOOK, 4096, 99), (NOTEBOOK, 0, 99), (PICTURE, 200, 0)],
)
def test_a_half_copied_file_is_copied_again(start, tmp_path, name, size, zeros):
    whole = (kit.root() / name).read_bytes()
    (tmp_path / name).write_bytes(whole[:size] + bytes(zeros))
    code, said = start()
    assert (code, (tmp_path / name).read_bytes(), kept_aside(tmp_path)) == (0, whole, [])
    assert "was damaged" in said
    assert "was damaged" not in start()[1]


def test_what_is_left_of_a_pupils_or_an_older_notebook_is_kept_each_time(start, tmp_path):
    remains = [MINE[:4096], MINE[: MINE.index("å".encode()) + 1]]
    for number, half in enumerate(remains, 1):
        (tmp_path / NOTEBOOK).write_bytes(half)
        assert f"01-spil.ipynb.{number}.txt" in start()[1]
        assert (tmp_path / NOTEBOOK).read_bytes() == ORIGINAL
    assert kept_aside(tmp_path) == remains


@pytest.mark.parametrize("copy", [".~01-spil.ipynb", ".ipynb_checkpoints/01-spil-checkpoint.ipynb"])
def test_a_notebook_cut_off_while_saving_gets_its_last_whole_copy(start, tmp_path, copy):
    (tmp_path / "exercises/da/.ipynb_checkpoints").mkdir()
    (tmp_path / "exercises/da" / copy).write_bytes(MINE)
    (tmp_path / NOTEBOOK).write_bytes(b"")
    assert "last whole copy" in start()[1]
    assert (tmp_path / NOTEBOOK).read_bytes() == MINE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_whole_notebook_is_left_alone(start, tmp_path, encoding):
    (tmp_path / NOTEBOOK).write_bytes(mine := MINE.decode().encode(encoding, "replace"))
    assert "damaged" not in start()[1]
    assert (tmp_path / NOTEBOOK).read_bytes() == mine


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "is full"), (errno.EROFS, "read-only")])
@pytest.mark.parametrize("left", [None, MINE[:4096], MINE], ids=["missing", "half", "whole"])
def test_a_disk_that_refuses_is_named_and_changes_nothing(
    start, tmp_path, monkeypatch, number, cause, left
):
    (tmp_path / NOTEBOOK).unlink()
    if left:
        (tmp_path / NOTEBOOK).write_bytes(left)
    before = {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}
    refuse_writes(monkeypatch, number)
    code, said = start()
    assert code == 1 and cause in said and "Your notebooks" not in said
    assert {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()} == before


@pytest.fixture
def open_lab(start, tmp_path, monkeypatch, capsys):
    """Start for real, on a work folder where nothing can be written. JupyterLab is only noted."""
    opened, replace = [], os.replace

    def hand_over(command, environment):
        layouts = next(part for part in command if "workspaces_dir" in part).partition("=")[2]
        for place in layouts, environment["JUPYTER_RUNTIME_DIR"]:
            assert Path(place).is_dir() and not Path(place).is_relative_to(tmp_path)
        opened.append(Path(layouts))
        assert f"--ServerApp.root_dir={tmp_path}" in command
        return 0

    def open_lab(number):
        def refuse(draft, file):
            if file.is_relative_to(tmp_path):
                raise OSError(number, os.strerror(number))
            replace(draft, file)

        monkeypatch.setattr(os, "replace", refuse)
        return (
            cli.main(["--folder", str(tmp_path), "--lang", "en"]),
            "".join(capsys.readouterr()),
            opened,
        )

    monkeypatch.setattr(cli, "hand_over", hand_over)
    return open_lab


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "is full"), (errno.EROFS, "read-only")])
@pytest.mark.parametrize("lost", [[], [NOTEBOOK]])
def test_a_pupil_can_start_on_a_disk_that_refuses(open_lab, tmp_path, number, cause, lost):
    for name in lost:
        (tmp_path / name).unlink()
    code, said, (spare,) = open_lab(number)
    assert code == 0 and cause in said and "hand in" in said
    assert not spare.exists()


@pytest.mark.parametrize("trouble", ["missing", "cut off", "no room anywhere"])
def test_but_not_without_a_start_notebook_or_room_for_jupyterlab(
    open_lab, tmp_path, monkeypatch, trouble
):
    file = tmp_path / "notebooks/en/start.ipynb"
    if trouble == "missing":
        file.unlink()
    elif trouble == "cut off":
        file.write_bytes(file.read_bytes()[:100])
    else:
        refuse_writes(monkeypatch, errno.ENOSPC)
    code, said, opened = open_lab(errno.ENOSPC)
    assert (code, opened) == (1, []) and "is full" in said and "cannot be used" in said


def test_jupyterlab_reads_the_layout_which_is_kept_if_whole_and_else_renewed(start, tmp_path):
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    layouts = WorkspacesManager(str(tmp_path / ".jupyter"))
    assert layouts.load("default")["data"] == lab.FIRST_LAYOUT["data"]
    file = layouts.save("default", json.dumps({"data": {"mine": 1}, "metadata": {"id": "default"}}))
    start()
    assert layouts.load("default")["data"] == {"mine": 1}
    for size in 10, 0:
        file.write_bytes(file.read_bytes()[:size])
        start()
        assert layouts.load("default")["data"] == lab.FIRST_LAYOUT["data"]


def test_drafts_are_swept_from_the_whole_folder_and_nothing_else_is(start, tmp_path):
    (deep := tmp_path / "saved/progress/anna").mkdir(parents=True)
    others = {"notes.tmp", ".notes.tmp", f".{'x' * 32}.tmp"}
    for folder in tmp_path, deep:
        for name in ".fangtyven-0123456789ab.tmp", f".{'0f' * 16}.tmp", *others:
            (folder / name).touch()
    start()
    assert sorted(file.name for file in tmp_path.rglob("*.tmp")) == sorted([*others, *others])
