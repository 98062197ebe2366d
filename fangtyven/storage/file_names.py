"""From the name of a game or a town to its file, when it is saved and when it is asked for."""

import os
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from fangtyven.storage.files import AnyPath

LONGEST_NAME = 40
KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def folded(name: str) -> str:
    """Windows and macOS ignore case, and a Mac may spell å as two characters."""
    return unicodedata.normalize("NFC", name).casefold()


def safe_words(name: str) -> list[str]:
    return re.findall(r"[\w-]+", unicodedata.normalize("NFC", name))


def safe_stem(name: str) -> str:
    """
    >>> safe_stem("Anna's game: 2/3")
    'Anna s game 2 3'
    """
    return " ".join(safe_words(name))[:LONGEST_NAME].strip() or "1"


def hand_in_name(pupil: str) -> str:
    """
    >>> hand_in_name("Åse & Bo/7.b")
    'fangtyven-Åse-Bo-7-b.json'
    """
    return "-".join(["fangtyven", *safe_words(pupil.replace("-", " "))]) + ".json"


def free_stem(name: str, taken: Iterable[str]) -> str:
    """A file name that any system allows, and that is not taken.

    >>> free_stem("friday", ["Friday"]), free_stem("con", [])
    ('friday (2)', 'con (2)')
    """
    stem, used = safe_stem(name), set(map(folded, taken))
    numbered = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
    return next(n for n in numbered if folded(n) not in used and not KEPT_BY_WINDOWS.fullmatch(n))


def stem_and_ending(name: str) -> tuple[str, str]:
    """For a file that came with a name, which its sender should know it by.

    >>> stem_and_ending("../Anna (1).json"), stem_and_ending("con.zip")
    (('_Anna (1)', '.json'), ('_con', '.zip'))
    """
    safe = Path(re.sub(r'[\x00-\x1f\\/:*?"<>|]', "_", name).strip(" .") or "_")
    return f"_{safe.stem}" if KEPT_BY_WINDOWS.fullmatch(safe.stem) else safe.stem[:60], safe.suffix[:10]


def latest_first(files: Iterable[Path]) -> list[Path]:
    times = {}
    for file in files:
        with suppress(OSError):  # another window has just moved it
            if file.is_file():
                times[file] = file.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


def find(source: AnyPath, ending: str, *folders: Path) -> Path:
    """The file at this path, or else the one that was saved under this name. It may not exist."""
    name = os.fspath(source)
    places = [Path(name), *(folder / f"{name}{end}" for folder in folders for end in ("", ending))]
    if Path(name).name == name and re.search(r"\w", stem := folded(name).removesuffix(ending)):
        saved = [file for folder in folders for file in sorted(folder.glob(f"*{ending}"))]
        places += [file for n in (stem, safe_stem(stem)) for file in saved if folded(file.stem) == n]
    return next(filter(os.path.isfile, places), places[0])
