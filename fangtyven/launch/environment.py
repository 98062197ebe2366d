"""The checkout's .venv: building it, and renewing the copy of the package that is in it."""

import json
import os
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path
from typing import Any

from fangtyven.launch import checkout, failures, lock
from fangtyven.launch.failures import InstallError
from fangtyven.launch.programs import complaint
from fangtyven.storage import files
from fangtyven.text import words

WINDOWS = os.name == "nt"
BASE_PYTHON = getattr(sys, "_base_executable", sys.executable)  # also when .venv is activated
NEEDED = ("pip", "fangtyven.launch.cli", "jupyterlab", "ipycanvas")
PROBE = f"import importlib.util as u; raise SystemExit(not all(map(u.find_spec, {NEEDED})))"


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.spare = root / ".venv-old"
        self.python = self.folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
        self.stamp = self.folder / "installed.json"  # written last, so a half made .venv has none

    def set_up(self, extras: set[str], lang: str) -> None:
        """Install the package and these extras, at pinned versions, unless that is done already."""
        try:
            with lock.alone(self.root / "pyproject.toml", words.say("install.waiting", lang)):
                self.bring_up_to_date(extras, lang)
        except OSError as cause:
            print(cause)
            raise failures.explained(str(cause), self.root) from cause

    def bring_up_to_date(self, extras: set[str], lang: str) -> None:
        done = self.installed()
        wanted = self.wanted(extras | set(done.get("extras", ())))
        if done.get("origin") != wanted["origin"] or not self.works():
            print(words.say("install.building", lang))
            self.rebuild(wanted)
        elif done != wanted:
            print(words.say("install.renewing", lang))
            self.install(wanted)

    def works(self) -> bool:
        return not complaint([self.python, "-P", "-c", PROBE], self.root)

    def installed(self) -> dict[str, Any]:
        with suppress(OSError, ValueError, TypeError):
            return dict(json.loads(self.stamp.read_bytes()))
        return {}

    def wanted(self, extras: set[str]) -> dict[str, Any]:
        # Windows' Python 3.11 misreads an editable install's path if it holds a letter such as ø.
        editable = "test" in extras and (str(self.root).isascii() or not WINDOWS)
        python = [os.path.realpath(sys.base_prefix), *sys.version_info[:2], sysconfig.get_platform()]
        return {
            "origin": [str(self.root), *python],
            "extras": sorted(extras),
            "editable": editable,
            "files": checkout.fingerprint(self.root, editable),
        }

    def rebuild(self, wanted: dict[str, Any]) -> None:
        """A .venv that still runs is kept aside until the new one is whole, and else put back."""
        if self.works():
            discard(self.spare)
            files.patiently(lambda: self.folder.rename(self.spare))
        try:
            discard(self.folder)
            # In two steps, since venv hides the reason when it cannot add pip.
            self.run(BASE_PYTHON, "-m", "venv", "--without-pip", self.folder)
            self.run(self.python, "-m", "ensurepip")
            self.install(wanted)
        except BaseException:
            with suppress(OSError, InstallError):
                discard(self.folder)
                files.patiently(lambda: self.spare.exists() and self.spare.rename(self.folder))
            raise
        with suppress(InstallError):
            discard(self.spare)

    def install(self, wanted: dict[str, Any]) -> None:
        """pip fetches only what it lacks, and removes nothing until it has fetched it all."""
        pip = [*self.pip("install"), "--no-user", "--only-binary=:all:", "-c", "constraints.txt"]
        package = f".[{','.join(wanted['extras'])}]" if wanted["extras"] else "."
        self.run(*pip, *checkout.builders(self.root))
        self.run(*pip, "--no-build-isolation", *(["-e"] if wanted["editable"] else []), package)
        files.write_text(self.stamp, json.dumps(wanted), InstallError)

    def pip(self, *arguments: str) -> list[str | Path]:
        return [self.python, "-m", "pip", "--disable-pip-version-check", *arguments]

    def run(self, *command: str | Path) -> None:
        if said := complaint(command, self.root, shown=True):
            raise failures.explained(said, self.root, self.online)

    def online(self) -> bool:
        return not complaint(self.pip("index", "versions", "hatchling"), self.root)


def discard(folder: Path) -> None:
    if folder.is_symlink():  # what it points to is not ours
        folder.unlink()
    files.remove(folder, InstallError)
