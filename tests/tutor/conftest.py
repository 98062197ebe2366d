import os
import re
import subprocess
import sys

import nbformat
import pytest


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
