"""Run the checks in the environment at hand. `python start.py --test` sets one up first.

python tools/check.py              lint, types, the notebooks, the quick tests and one game in a browser
python tools/check.py --all        the same, with every test
python tools/check.py ARGUMENTS    only pytest, with these arguments
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NOTEBOOKS = ["notebooks", "exercises"]
QUICK = ["-m", "smoke or not (slow or browser)"]
SIDE_BY_SIDE = ["-q", "-n", str(min(os.cpu_count() or 1, 4))]
NBVAL = ["--nbval", "--nbval-current-env", "--unsolved", "--dist=loadfile"]  # a notebook has one kernel
TESTS = ["--dist=worksteal", "--durations=8"]  # a few files take most of the time, so they are shared
# On a busy computer, Chromium's own process can die. No other failure gets a second try.
AGAIN = ["--reruns=1", "--only-rerun=(Target|Page) crashed", "-rfER"]
LINT_IMPORTS = "from importlinter.cli import lint_imports_command as lint; lint()"
NPM = shutil.which("npm")
NO_NODE = "!!! THE JAVASCRIPT WAS NOT CHECKED: that needs Node.js, with npm. In CI that is a failure."

Checks = dict[str, list[str]]  # each name's command


def python(*arguments: str) -> list[str]:
    return [sys.executable, "-m", *arguments]


def javascript_checks() -> Checks:
    if not NPM:
        return {}
    checks = {tool: [NPM, "run", "--silent", tool] for tool in ("eslint", "tsc")}
    pinned, installed = ROOT / "package-lock.json", ROOT / "node_modules" / ".package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= pinned.stat().st_mtime:
        return checks
    return {"npm ci": [NPM, "ci", "--no-audit", "--no-fund"], **checks}


def checks(everything: bool) -> Checks:
    return {
        "ruff": python("ruff", "check", "."),
        "ruff format": python("ruff", "format", "--check", "."),
        "mypy": python("mypy"),
        "imports": [sys.executable, "-c", LINT_IMPORTS],
        **javascript_checks(),
        "nbval": python("pytest", *NBVAL, *SIDE_BY_SIDE, *NOTEBOOKS),
        "pytest": python("pytest", *SIDE_BY_SIDE, *TESTS, *AGAIN, *([] if everything else QUICK)),
    }


def copy_notebooks(folder: str) -> str:
    """A notebook may save a file beside itself. In the checkout, every pupil would then get it."""
    for part in NOTEBOOKS:
        shutil.copytree(ROOT / part, Path(folder, part))
    return folder


def passes(name: str, command: list[str]) -> bool:
    print(f"\n=== {name}", flush=True)
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:  # what the notebooks save stays out of the checkout
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
        environment = os.environ | {"FANGTYVEN_FOLDER": folder, "PATH": path}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # else each of a hundred kernels compiles anew
        place = copy_notebooks(folder) if name == "nbval" else ROOT
        code = subprocess.call(command, cwd=place, env=environment)
    print(f"=== {name}: {'FAILED' if code else 'ok'} ({time.monotonic() - began:.0f} s)", flush=True)
    return code == 0


def main(arguments: list[str]) -> int:
    for_pytest = [argument for argument in arguments if argument != "--all"]
    chosen = {"pytest": python("pytest", *for_pytest)} if for_pytest else checks("--all" in arguments)
    failed = [name for name, command in chosen.items() if not passes(name, command)]
    if not for_pytest and not NPM:
        print(f"\n{NO_NODE}")
        failed += ["eslint", "tsc"] if os.environ.get("CI") else []
    if not arguments:
        print("\nThe slow tests and most browser tests were left out. --all runs them too.")
    print(f"\nFAILED: {', '.join(failed)}" if failed else "\nNo check failed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
