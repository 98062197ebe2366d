import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from fangtyven.launch import cli, kit, lab

ROOT = Path(__file__).parents[2]


def test_copying_adds_what_is_missing_and_overwrites_nothing(tmp_path):
    assert cli.main(["--folder", str(tmp_path), "--copy-only"]) == 0
    mine, lost = tmp_path / "notebooks/da/start.ipynb", tmp_path / "notebooks/en/start.ipynb"
    mine.write_text("my work")
    lost.unlink()
    cli.main(["--folder", str(tmp_path), "--copy-only"])
    assert mine.read_text() == "my work"
    assert lost.read_bytes() == (ROOT / "notebooks/en/start.ipynb").read_bytes()


def test_mistakes_get_a_sentence_in_the_language_asked_for(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert cli.main(["--folder", str(tmp_path / "file"), "--lang", "en"]) == 1
    assert "cannot be used" in capsys.readouterr().err
    assert cli.main(["oversigt"]) == 1
    assert '"oversigt" findes ikke' in capsys.readouterr().err


def test_jupyterlab_keeps_its_token_and_address_and_takes_the_users_options(tmp_path):
    command = lab.command(tmp_path, "en", ["--LabApp.default_url=/lab", "--port=9999"])
    assert [part for part in command if "default_url" in part] == ["--LabApp.default_url=/lab"]
    names = [part.partition("=")[0] for part in command[3:]]
    assert "--port" in names
    assert not [name for name in names if "token" in name or name.endswith("ip")]


@pytest.mark.parametrize("command", cli.COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit) as stop:
        cli.main([command, "--help"])
    assert stop.value.code == 0
    assert command in capsys.readouterr().out


@pytest.mark.slow
def test_the_wheel_works_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    program = (
        "import fangtyven.launch.cli as c; print(c.__file__); "
        "c.main(['--folder', '../work', '--copy-only'])"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", program], cwd=tmp_path / "installed", text=True
    )
    assert "installed" in said.splitlines()[0]
    copied = [file.relative_to(tmp_path / "work") for file in (tmp_path / "work").glob("*/*/*")]
    assert sorted(copied) == kit.files()
