"""Run every check in the environment at hand: python tools/check.py [pytest's arguments]

`python start.py --test` sets an environment up first. With arguments, only pytest is run.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NOTEBOOKS = ["notebooks/da", "notebooks/en", "exercises/da", "exercises/en"]
SIDE_BY_SIDE = ["-q", "-n", str(min(os.cpu_count() or 1, 4)), "--dist", "loadfile"]
CHECKS = {
    "ruff": ["ruff", "check", "."],
    "ruff format": ["ruff", "format", "--check", "."],
    "mypy": ["mypy"],
    "nbval": ["pytest", "--nbval", "--nbval-current-env", "--unsolved", *SIDE_BY_SIDE, *NOTEBOOKS],
    "pytest": ["pytest", *SIDE_BY_SIDE, "--durations=8"],
}


def passes(name: str, command: list[str]) -> bool:
    print(f"\n=== {name}", flush=True)
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:  # what the notebooks save stays out of the checkout
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
        environment = os.environ | {"FANGTYVEN_FOLDER": folder, "PATH": path}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # else each of a hundred kernels compiles anew
        code = subprocess.call([sys.executable, "-m", *command], cwd=ROOT, env=environment)
    print(f"=== {name}: {'FAILED' if code else 'ok'} ({time.monotonic() - began:.0f} s)", flush=True)
    return code == 0


def main(arguments: list[str]) -> int:
    checks = {"pytest": ["pytest", *arguments]} if arguments else CHECKS
    failed = [name for name, command in checks.items() if not passes(name, command)]
    print(f"\nFAILED: {', '.join(failed)}" if failed else "\nNo check failed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
