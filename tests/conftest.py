import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def work_folder(tmp_path, monkeypatch):
    """Whatever a test saves goes in its own folder, and the default language is Danish."""
    monkeypatch.setenv("FANGTYVEN_FOLDER", str(tmp_path))
    monkeypatch.delenv("FANGTYVEN_LANG", raising=False)
    return tmp_path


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
