"""Set everything up in .venv and start Fang tyven. It needs nothing but Python.

python start.py            open the start notebook; other arguments go to the `fangtyven` command
python start.py --test     run all the checks; other arguments go to pytest
"""

from __future__ import annotations  # so that an old Python gets as far as the message below

import hashlib
import io
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
OLDEST, NEWEST = (3, 11), (3, 14)

# The package's own texts cannot be read until the Python is known to be new enough.
TEXTS = {
    "old": (
        "Fang tyven kræver Python 3.11 til 3.14, men dette er {}. Hent en nyere på python.org.",
        "Fang tyven needs Python 3.11 to 3.14, but this is {}. Get a newer one from python.org.",
    ),
    "new": (
        "Python {} er nyere end 3.14 og er ikke afprøvet. Vi prøver alligevel.",
        "Python {} is newer than 3.14, and is untested. Trying anyway.",
    ),
    "installing": (
        "Gør klar. Det tager et par minutter første gang og kræver internet ...",
        "Setting up. The first time, this takes a few minutes and needs the internet ...",
    ),
    "no_venv": (
        "Mappen {} kunne ikke oprettes. Må du skrive her? På Debian og Ubuntu: installér python3-venv.",
        "Could not make the folder {}. May you write here? On Debian and Ubuntu, install python3-venv.",
    ),
    "no_install": (
        "Installationen mislykkedes; årsagen står ovenfor. Tjek internettet, og prøv igen.",
        "The installation failed; the cause is above. Check the internet connection and try again.",
    ),
}


def say(key: str, *facts: object) -> str:
    asked = " ".join(sys.argv).lower().replace("=", " ")
    english = "--lang en" in asked or "--test" in sys.argv
    return TEXTS[key][english].format(*facts)


def succeeds(*command: object, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call(list(map(str, command)), cwd=ROOT, stdout=output, stderr=output) == 0
    except OSError:
        return False


def fingerprint() -> str:
    """Changes when the checkout moves, or when anything that is installed from it does."""
    files = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *sorted(ROOT.glob("etc/**/*.*"))]
    contents = b"".join(file.read_bytes() for file in files if file.is_file())
    return hashlib.sha256(os.fsencode(ROOT) + contents).hexdigest()


def set_up(extra: str) -> None:
    """Install the package and this extra, at pinned versions, unless that is done already."""
    done = STAMP.read_text().split() if STAMP.exists() else []
    if done[:1] != [fingerprint()] or not succeeds(PYTHON, "-c", "", quiet=True):
        done = []
    if done and (not extra or extra in done or "test" in done):
        return
    print(say("installing"), flush=True)
    usable = succeeds(PYTHON, "-m", "pip", "--version", quiet=True)
    if not usable and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(say("no_venv", VENV))
    install = ["-m", "pip", "install", "--disable-pip-version-check", "-c", "constraints.txt"]
    if not succeeds(PYTHON, *install, "-e", f".[{extra}]" if extra else "."):
        sys.exit(say("no_install"))
    STAMP.write_text(" ".join([fingerprint(), *done[1:], extra]))


def run(*arguments: str) -> int:
    with subprocess.Popen([str(PYTHON), *arguments]) as child:
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the child too, which decides
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        return child.wait()


def main(arguments: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # some consoles lack Danish letters
    version = sys.version.split()[0]
    if sys.version_info[:2] < OLDEST:
        sys.exit(say("old", version))
    if sys.version_info[:2] > NEWEST:
        print(say("new", version))
    if "--test" in arguments:
        set_up("test")
        return run(str(ROOT / "tools" / "check.py"), *(a for a in arguments if a != "--test"))
    set_up("site" if "site" in arguments else "")
    return run("-m", "fangtyven", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
