"""Ordinary cells, in a shell with no kernel around it."""

import sys

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell

from fangtyven.tutor import flood


class Notebook:
    def __init__(self, capsys):
        self.shell, self.capsys = InteractiveShell.instance(), capsys
        self.shell.display_pub.publish = lambda data, *_, **__: self.displays.append(data)
        self.shell.display_pub.clear_output = lambda wait=False: self.displays.append("clear")
        self.shell._showtraceback = lambda kind, error, lines: self.errors.append(kind)
        self.shell.run_line_magic("load_ext", "fangtyven.tutor")
        self.shell.run_line_magic("reload_ext", "fangtyven.tutor")

    def run(self, source):
        """Returns what was printed."""
        self.displays, self.errors, streams = [], [], (sys.stdout, sys.stderr)
        self.shell.run_cell(source)
        assert (sys.stdout, sys.stderr) == streams
        return "".join(self.capsys.readouterr())

    @property
    def card(self):
        (shown,) = self.displays
        return shown["text/html"]


@pytest.fixture
def go_to(work_folder, monkeypatch):
    def go(folder):
        (work_folder / folder).mkdir(parents=True, exist_ok=True)
        monkeypatch.chdir(work_folder / folder)

    return go


@pytest.fixture
def notebook(go_to, capsys, monkeypatch):
    go_to("exercises/en")
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    yield Notebook(capsys)
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    ("source", "kind", "original"),
    [
        ('print("Stop <b>)', SyntaxError, "unterminated string"),
        ("if True:\nprint(1)", IndentationError, "expected an indented block"),
        ("loot = 1\nprint(lot)", NameError, "is not defined"),
        ("print(1 / 0)", ZeroDivisionError, "division by zero"),
    ],
)
def test_an_error_is_explained_with_pythons_text_folded_and_still_fails(
    notebook, source, kind, original
):
    notebook.run(source)
    plain, folded = notebook.card.split("<details>")
    assert "Line " in plain and original not in plain and original in folded
    assert "\x1b" not in folded and "Stop <b>" not in notebook.card
    assert notebook.errors == [kind]


def test_the_folder_decides_for_each_cell(notebook, go_to):
    go_to("notebooks/da")
    notebook.run("1 / 0")
    assert "Python gik i stå" in notebook.card
    go_to("mine/da")
    assert notebook.run("for n in range(2000): print(n)\n1 / 0").count("\n") == 2000
    assert (notebook.displays, notebook.errors) == ([], [ZeroDivisionError])


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("n = 1\nraise KeyboardInterrupt", "You stopped the code in line 2"),
        ("import fangtyven as ft\nft.Game('village', thieves=9)", "thieves"),
    ],
)
def test_a_stop_and_our_own_errors_are_only_a_sentence(notebook, source, words):
    notebook.run(source)
    assert words in notebook.card and "<details>" not in notebook.card


def test_a_misspelt_magic_is_explained(notebook):
    assert notebook.run("%%exercis reward\nx = 1") == ""
    assert "Check the spelling" in notebook.card and len(notebook.errors) == 1


def test_a_flood_is_cut_but_the_code_runs_on_and_its_result_is_shown(notebook):
    lines = notebook.run("for n in range(50_000): print('roll', n)\nprint('done')").splitlines()
    assert lines[: flood.MOST_LINES] == [f"roll {n}" for n in range(flood.MOST_LINES)]
    assert "left out" in notebook.card and len(lines) < flood.MOST_LINES + 10
    assert lines[-2:] == ["roll 49999", "done"]
    assert notebook.run("print('afresh')") == "afresh\n"


@pytest.mark.parametrize(
    "source",
    [
        "print('a' * 10**7)",
        "'a' * 10**6",
        "import sys\nfor n in range(10**5): sys.stderr.write('abc')",
        "for n in range(10**5): print('\\r', n, end='')",
    ],
)
def test_other_floods_of_text(notebook, source):
    assert len(notebook.run(source)) < 1.5 * flood.MOST_LETTERS


def test_much_printing_that_is_no_flood_comes_whole(notebook):
    assert notebook.run("for n in range(900): print(n)").split() == [*map(str, range(900))]


def test_a_flood_of_pictures_is_cut_and_the_last_is_shown(notebook):
    notebook.run("for n in range(500): display(n)")
    assert "so many pictures" in notebook.displays.pop(100)["text/html"]
    assert [each["text/plain"] for each in notebook.displays] == [*map(str, range(100)), "499"]


@pytest.mark.parametrize(
    "frame",
    ["clear_output(); display(n)", "update_display(n, display_id='a')"],
    ids=["clear", "update"],
)
def test_a_racing_animation_drops_frames_and_ends_on_its_last(notebook, monkeypatch, frame):
    monkeypatch.setattr(flood, "REDRAW_SECONDS", 999)
    assert notebook.run(f"from IPython.display import *\nfor n in range(900): {frame}") == ""
    assert len(notebook.displays) < 210 and notebook.displays[-1]["text/plain"] == "899"


@pytest.mark.slow
def test_nbval_still_fails_a_cell_that_raises(nbval):
    cells = [nbformat.v4.new_code_cell(source) for source in ('print("a)', "print(1)", "1 / 0")]
    failed, said = nbval(nbformat.v4.new_notebook(cells=cells))
    assert failed == ["Cell 0", "Cell 2"] and "ZeroDivisionError" in said
