import os
import re
import subprocess
import sys

import nbformat
import pytest


@pytest.fixture
def nbval(work_folder):
    """Run the documented command. Returns the cells that failed, and all that was said."""

    def run(notebook, *options, lang="en", **environment):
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
        results = dict(re.findall(r"(?m)^mine\S*::(.+?) (PASSED|FAILED)", done.stdout))
        assert results and done.returncode == ("FAILED" in results.values()), done.stdout + done.stderr
        code = sum(cell.cell_type == "code" for cell in notebook.cells)
        assert len(results) == code + ("--solved" in options), done.stdout
        return [name for name, result in results.items() if result == "FAILED"], done.stdout

    return run
