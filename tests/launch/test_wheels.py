import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SYSTEMS = [
    f"{chip}-{system}"
    for system in ("pc-windows-msvc", "apple-darwin", "manylinux_2_28")
    for chip in ("x86_64", "aarch64")
]
TARGETS = [(system, f"3.{minor}") for system in SYSTEMS for minor in range(11, 16)]
TARGETS.remove(("aarch64-pc-windows-msvc", "3.11"))  # PyYAML has no wheel for it


def resolve(system, python, *options):
    everything = ["pyproject.toml", "--all-extras", "--group=build", "--constraints=constraints.txt"]
    target = [f"--python-platform={system}", f"--python-version={python}", "--only-binary=:all:"]
    plain = ["--no-config", "--no-header", "--no-annotate", "--no-python-downloads"]
    command = [sys.executable, "-m", "uv", "pip", "compile", *everything, *target, *plain, *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(("system", "python"), TARGETS)
def test_every_package_is_pinned_to_a_version_with_a_wheel(system, python):
    """With all the extras. A user installs fewer of the same pins."""
    if (done := resolve(system, python, "--offline")).returncode:  # uv's cache is much the quickest
        done = resolve(system, python)
    assert done.returncode == 0, done.stderr
    chosen = set(done.stdout.split())
    assert "ipycanvas==0.14.3" in chosen
    assert chosen <= set((ROOT / "constraints.txt").read_text(encoding="utf-8").split())
