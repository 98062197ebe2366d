"""The notebooks that come with the package, and copying them to a work folder."""

import shutil
from pathlib import Path

from fangtyven.words import LANGUAGES

PACKAGE = Path(__file__).parent


def root() -> Path:
    """The folder that holds `notebooks` and `exercises`: inside a wheel, or else the checkout."""
    return PACKAGE / "kit" if (PACKAGE / "kit").is_dir() else PACKAGE.parent


def files() -> list[Path]:
    """Every file that a pupil gets, relative to `root()`."""
    return sorted(
        file.relative_to(root())
        for part in ("notebooks", "exercises")
        for lang in LANGUAGES
        for file in (root() / part / lang).glob("[!.]*")
        if file.is_file()
    )


def copy_missing(folder: Path) -> list[Path]:
    """Copy in the files that the folder lacks. One that is there may hold a pupil's work."""
    missing = [file for file in files() if not (folder / file).exists()]
    for file in missing:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(root() / file, folder / file)
    return missing
