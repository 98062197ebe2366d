"""Recognising a notebook or picture that was cut off, as by a full disk or a power cut."""

import json
from contextlib import suppress
from pathlib import Path

from fangtyven.storage import files


def is_json(data: bytes) -> bool:
    try:
        # Only the shape counts, so a letter in another encoding does no harm.
        json.loads(files.plain_lines(data.decode(json.detect_encoding(data), "replace")))
    except (ValueError, RecursionError):
        return False
    return True


def cut_off(file: Path) -> bool:
    """Whether it is empty, or begins as its kind does and does not end so. Any release's will do."""
    try:
        data = file.read_bytes()
    except OSError:  # what cannot be read cannot be judged
        return False
    if not data.strip(b"\0"):  # after a power cut, the part that was never written reads as zeros
        return True
    if file.suffix == ".svg":
        return data.startswith(b"<") and b"</svg>" not in data
    return file.suffix == ".ipynb" and data.startswith(b"{") and not is_json(data)


def last_saved(notebook: Path) -> bytes | None:
    """What JupyterLab kept of it: the copy that it makes while saving, or else its checkpoint."""
    checkpoint = f".ipynb_checkpoints/{notebook.stem}-checkpoint{notebook.suffix}"
    for name in f".~{notebook.name}", checkpoint:
        with suppress(OSError):
            if is_json(data := (notebook.parent / name).read_bytes()):
                return data
    return None
