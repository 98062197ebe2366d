"""Writing files on a disk that is full, locked or busy."""

import errno
import os
import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from towns import DATA

from fangtyven.model.errors import UserError
from fangtyven.storage import files


def failing(real, causes):
    """`real`, which first raises each of these."""

    def function(*arguments):
        if causes:
            raise causes.pop()
        return real(*arguments)

    return function


def held():
    cause = PermissionError(errno.EACCES, "Access is denied")
    cause.winerror = 5
    return cause


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)
    (tmp_path / "work.txt").write_text("old")
    return tmp_path / "work.txt"


def test_a_file_that_windows_holds_for_a_moment_is_written(file, monkeypatch):
    monkeypatch.setattr(os, "replace", failing(os.replace, [held() for _ in range(3)]))
    files.write_text(file, "new", UserError)
    assert file.read_text() == "new" and list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("function", "cause", "words"),
    [
        ("replace", held(), "åben i et andet program"),
        ("fsync", OSError(errno.ENOSPC, "No space left on device"), "Disken er fuld"),
        ("fsync", OSError(errno.EDQUOT, "Disk quota exceeded"), "Disken er fuld"),
        ("replace", OSError(errno.EROFS, "Read-only file system"), "Mappen er skrivebeskyttet"),
        ("replace", OSError(errno.EIO, "Input/output error"), "Input/output error"),
    ],
)
def test_a_failed_write_names_its_cause_and_leaves_the_old_file(
    file, monkeypatch, function, cause, words
):
    monkeypatch.setattr(os, function, failing(getattr(os, function), [cause] * 100))
    with pytest.raises(UserError, match=words):
        files.write_text(file, "new", UserError)
    assert file.read_text() == "old" and list(file.parent.iterdir()) == [file]


def test_what_a_killed_program_left_is_swept_by_the_next(file):
    program = (
        "import os, sys; from fangtyven import files; os.fsync = lambda _: os._exit(9); "
        "files.write_text(sys.argv[1], 'half', Exception)"
    )
    assert subprocess.call([sys.executable, "-c", program, file]) == 9
    assert file.read_text() == "old" and len(list(file.parent.glob("*.tmp"))) == 1
    (theirs := file.with_name(".another-programs.tmp")).touch()
    files.write_text(file, "new", UserError)
    assert sorted(file.parent.iterdir()) == [theirs, file]


def test_a_draft_that_another_program_sweeps_away_is_written_again(file, monkeypatch):
    sweeps = [file.parent]

    def replace(draft, target, real=os.replace):
        while sweeps:
            files.sweep(sweeps.pop())
        real(draft, target)

    monkeypatch.setattr(os, "replace", replace)
    files.write_text(file, "new", UserError)
    assert file.read_text() == "new"


DANISH = ["Åse", "Søren", "Ærø", "Øl", "blåbærgrød", "“Hej” \N{EN DASH} på ø …"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("words", DANISH)
def test_short_danish_files_read_right(words, encoding):
    ring = "#H##\n#..#\n#P##\n"
    for text in (
        f'name = "{words}"\n',
        f'{{"name": "{words}"}}',
        f'name = "{words}"\nmap = """\n{ring * 8}"""',
    ):
        assert files.decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_name_alone_reads_right(encoding):
    assert [files.decode(words.encode(encoding)) for words in ["", *DANISH]] == ["", *DANISH]


@given(st.text(st.characters(exclude_categories=["Cc", "Cs", "Cf"]), min_size=1))
@example("馆逞亢掂")
def test_utf_8_is_never_taken_for_something_else(name):
    text = (DATA / "formats" / "hand-in-2.json").read_text(encoding="utf-8").replace("Åse", name)
    assert files.decode(text.encode()) == text
