"""Build the Danish and English notebooks from their one source: python tools/notebooks.py [NAME ...]

A source is a jupytext Markdown file in notebooks/source or exercises/source. A cell marked
lang="da" or lang="en" goes into that language only, and $LANG becomes "da" or "en". The header's
`files` gives the notebook's name in each language. A cell that holds only `%%exercise NAME` becomes
that exercise's heading, task and starter, all taken from its file.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import jupytext
import nbformat
from nbformat import NotebookNode, v4

from fangtyven.text.words import LANGUAGES
from fangtyven.tutor import library

ROOT = Path(__file__).resolve().parent.parent
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def sources() -> list[Path]:
    return sorted([*ROOT.glob("notebooks/source/*.md"), *ROOT.glob("exercises/source/*.md")])


def cells(source: NotebookNode, lang: str) -> Iterator[NotebookNode]:
    for cell in source.cells:
        if found := re.fullmatch(r"%%exercise (\w+)", cell.source.strip()):
            exercise = library.load(found[1])
            yield v4.new_markdown_cell(exercise.sheet(lang))  # type: ignore[no-untyped-call]
            yield v4.new_code_cell(exercise.cell(lang))  # type: ignore[no-untyped-call]
        elif cell.metadata.get("lang", lang) == lang and cell.source.strip():
            new_cell = v4.new_code_cell if cell.cell_type == "code" else v4.new_markdown_cell
            yield new_cell(cell.source.strip().replace("$LANG", lang))  # type: ignore[no-untyped-call]


def built(path: Path) -> dict[Path, str]:
    """The text of each notebook that comes from this source."""
    source = jupytext.read(path)
    texts = {}
    for lang in LANGUAGES:
        notebook = v4.new_notebook(metadata={"kernelspec": KERNEL})  # type: ignore[no-untyped-call]
        notebook.cells = list(cells(source, lang))
        for number, cell in enumerate(notebook.cells):
            cell.id = f"cell-{number}"  # a random id would differ on every build
        target = path.parent.parent / lang / f"{source.metadata['files'][lang]}.ipynb"
        texts[target] = nbformat.writes(notebook) + "\n"  # type: ignore[no-untyped-call]
    return texts


def main(names: list[str]) -> None:
    for path in sources():
        if not names or path.stem in names:
            for target, text in built(path).items():
                target.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
