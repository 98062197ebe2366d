import pytest

from tools import check


@pytest.fixture
def ran(monkeypatch):
    """The commands that the test command would run. Each passes, unless it names "broken"."""
    commands = {}

    def passes(name, command):
        commands[name] = command
        return "broken" not in command

    monkeypatch.setattr(check, "passes", passes)
    monkeypatch.setattr(check, "NPM", "npm")
    return commands


@pytest.mark.parametrize("arguments", [[], ["--all"]])
def test_both_commands_run_every_kind_of_check_and_only_all_runs_every_test(ran, arguments):
    assert check.main(arguments) == 0
    assert ran.keys() - {"npm ci"} == {
        "ruff",
        "ruff format",
        "mypy",
        "imports",
        "eslint",
        "tsc",
        "nbval",
        "pytest",
    }
    assert ("-m" in ran["pytest"][3:]) == (not arguments)


def test_other_arguments_go_to_pytest_alone(ran):
    assert check.main(["--all", "-k", "broken"]) == 1
    assert ran == {"pytest": check.python("pytest", "-k", "broken")}


@pytest.mark.parametrize(("ci", "code"), [("", 0), ("true", 1)])
def test_without_node_it_says_so_and_fails_in_ci(ran, monkeypatch, capsys, ci, code):
    monkeypatch.setattr(check, "NPM", None)
    monkeypatch.setenv("CI", ci)
    assert check.main([]) == code
    assert "NOT CHECKED" in capsys.readouterr().out
