import os
import re
import subprocess
import sys

import nbformat
import pytest
from hypothesis import HealthCheck, settings
from ipywidgets.widgets.widget import Widget, _instances

from fangtyven.tutor import link
from fangtyven.ui.panel import Panel

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

# Only a closed widget is ever collected, so this has nothing left to do. But it fails whichever test
# is at the recursion limit when the collector runs.
del Widget.__del__


@pytest.fixture(autouse=True)
def work_folder(tmp_path, monkeypatch):
    """Whatever a test saves goes in its own folder, and the default language is Danish."""
    monkeypatch.setenv("FANGTYVEN_FOLDER", str(tmp_path))
    monkeypatch.delenv("FANGTYVEN_LANG", raising=False)
    return tmp_path


@pytest.fixture(autouse=True)
def closed_screens():
    """One that is left open follows the desk in every later test, and slows it many times over."""
    before = set(_instances)
    yield
    for widget in [widget for id, widget in _instances.items() if id not in before]:
        if isinstance(widget, Panel):
            widget.close()
    link.WATCHING.clear()


def skipped(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    return reporter.stats.get("skipped", []) if reporter else []


def pytest_terminal_summary(terminalreporter, config):
    """A skipped test has checked nothing, so it must not pass unnoticed."""
    if reports := skipped(config):
        verdict = "In CI that is a failure." if os.environ.get("CI") else "They have checked nothing."
        terminalreporter.write_sep(
            "!", f"{len(reports)} TESTS WERE SKIPPED. {verdict}", red=True, bold=True
        )
        for report in reports:
            terminalreporter.write_line(f"{report.nodeid}: {report.longrepr[-1]}", red=True)


def pytest_sessionfinish(session):
    if os.environ.get("CI") and skipped(session.config):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def nbval(work_folder):
    """Run the documented command. Returns the cells that failed, and all that was said.

    `not_code` is how many raw and Markdown cells should be judged.
    """

    def run(notebook, *options, lang="en", not_code=0, **environment):
        (folder := work_folder / "exercises" / lang).mkdir(parents=True, exist_ok=True)
        nbformat.write(notebook, folder / "mine.ipynb")
        command = [
            sys.executable,
            "-m",
            "pytest",
            "--nbval",
            *options,
            "mine.ipynb",
            "-v",
            "--color=no",
        ]
        environment = os.environ | {"JUPYTER_PREFER_ENV_PATH": "1", "PYTHONUTF8": "1", **environment}
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
        )
        results = dict(
            re.findall(r"(?m)^mine\S*::(.+?) (PASSED|FAILED|SKIPPED|XFAIL|XPASS)", done.stdout)
        )
        assert results and done.returncode == ("FAILED" in results.values()), done.stdout + done.stderr
        marked = any("NBVAL_" in cell.source or cell.metadata.get("tags") for cell in notebook.cells)
        assert marked or set(results.values()) <= {"PASSED", "FAILED"}, done.stdout
        code = sum(cell.cell_type == "code" for cell in notebook.cells)
        assert len(results) == code + not_code + ("--solved" in options), done.stdout
        return [name for name, result in results.items() if result == "FAILED"], done.stdout

    return run
