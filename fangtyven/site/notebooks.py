"""The kit's notebooks as the site hands them out."""

import re
import shutil
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from fangtyven.launch import kit
from fangtyven.site.downloads import digest

KERNEL = {"display_name": "Python", "language": "python", "name": "python"}


class Notebook(NamedTuple):
    path: str  # such as "exercises/da/06-dusoeren.ipynb"
    title: str
    edition: str  # changes when the cells do, so the page can tell that a pupil's copy is old


def title(cells: list[dict[str, Any]]) -> str | None:
    """The first heading.

    >>> title([{"cell_type": "markdown", "source": "Hej!\\n# The `if` of **it**"}])
    'The if of it'
    """
    text = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    heading = re.search(r"^#+ +(.+)$", text, re.MULTILINE)
    return heading and re.sub(r"[`*]", "", heading[1]).strip()


def copy_to(folder: Path) -> list[Notebook]:
    """Copy everything that a pupil gets."""
    notebooks = []
    for name in kit.files():
        source, target = kit.root() / name, folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if name.suffix != ".ipynb":
            shutil.copyfile(source, target)
            continue
        notebook = nbformat.read(source, as_version=4)  # type: ignore[no-untyped-call]
        edition = digest(*(cell["source"].encode() for cell in notebook.cells))
        notebook.metadata.update(kernelspec=KERNEL, fangtyven_edition=edition)
        nbformat.write(notebook, target)  # type: ignore[no-untyped-call]
        notebooks.append(Notebook(name.as_posix(), title(notebook.cells) or name.stem, edition))
    return notebooks
