"""Fetching the pinned parts of the site with pip and npm, once, into a cache."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from fangtyven.site.contents import SiteError

WHEELS = Path(__file__).with_name("wheels.txt")
PYTHON = "3.14"
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
PYODIDE = "pyodide@314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)


def check_tools() -> None:
    if not (find_spec("jupyterlite_core") and find_spec("platformdirs")):
        raise SiteError("site.no_extra", python=sys.executable)
    if not find_spec("pip"):
        raise SiteError("site.no_pip", python=sys.executable)
    if not (shutil.which("npm") and shutil.which("node")):
        raise SiteError("site.no_npm")


def run(problem: str, *command: str | Path, folder: Path) -> None:
    """Run a tool quietly. If it fails, the message `problem` quotes its last words."""
    program = shutil.which(command[0]) or command[0]  # on Windows, npm is npm.cmd
    done = subprocess.run(
        [program, *command[1:]],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, "PYTHONUTF8": "1"},
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise SiteError(problem, output="\n".join(done.stdout.strip().splitlines()[-8:]))


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("FANGTYVEN_CACHE") or user_cache_path("fangtyven")).resolve()


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills the first time. It gets its name only when it is complete."""
    folder = cache_folder() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            if not folder.is_dir():  # another build may have got there first
                draft.rename(folder)
    return folder


def wheels() -> Path:
    def download(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--dest", "."]
        pins = ["--requirement", str(WHEELS), "--require-hashes", "--no-deps", "--only-binary", ":all:"]
        target = [f"--python-version={PYTHON}", *(f"--platform={name}" for name in PLATFORMS)]
        run("site.download_failed", *pip, *pins, *target, folder=folder)

    return cached(f"wheels-{digest(WHEELS.read_bytes())}", download)


def pyodide() -> Path:
    def download(folder: Path) -> None:
        run("site.download_failed", "npm", "pack", PYODIDE, "--ignore-scripts", folder=folder)
        (package,) = folder.glob("*.tgz")
        if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != PYODIDE_SHA512:
            raise SiteError("site.wrong_download", name=PYODIDE)
        with tarfile.open(package) as archive:
            for member in archive:
                if stream := archive.extractfile(member):
                    (folder / Path(member.name).name).write_bytes(stream.read())
        package.unlink()

    return cached(PYODIDE.replace("@", "-"), download)
