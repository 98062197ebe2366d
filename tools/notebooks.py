"""Build every language's notebooks: python tools/notebooks.py [NAME ...]

A source is a jupytext Markdown file in notebooks/source or exercises/source, with no words in it.
docs/languages.md says how it gets those in fangtyven/text/LANG/notebooks. A cell that holds only
`%%exercise NAME` becomes that exercise's heading, task and starter, all taken from its file.

A `---` line begins a step of pupil mode. A word after a mark, or after ```python, is that cell's tag.
After ```python, task="NAME" says that the cell is a task which is saved under that name.

The build stops at a step that gives a child too much to read, or uses an English name that the
language's glossary lacks.
"""

import posixpath
import re
import sys
import zlib
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import jupytext
import nbformat
from markupsafe import Markup
from nbformat import v4

from fangtyven.art import buildings, svg
from fangtyven.launch.pages import TASK_TAG
from fangtyven.text import glossary, pages, register, words
from fangtyven.tutor import library

ROOT = Path(__file__).resolve().parent.parent
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
SHARED = "shared.md"  # passages that every source may use
TAGS = {"auto", "plain", "tab"}
MOST_WORDS = 65  # about 60 for a child, before there is something to do, and again after it
MARK = re.compile(r"^<!-- (.+) -->[ \t\w]*$", re.MULTILINE)
CODE = re.compile(r"```python\n(.*)\n```", re.DOTALL)
LINK = re.compile(r"(?<=\]\()[\w-]+\.md(?=[)#])")
SHELF = re.compile(r"\$SHELF (\w+)")
PICTURE = re.compile(r"!\[.*?\]\(([\w./-]+)\)")
DRAWING = re.compile(r"\.\./pictures/(\w+)\.svg")  # a macro in DRAWINGS, for every language
DRAWINGS = ROOT / "exercises/source/pictures.svg"
NOT_WORDS = re.compile(r"```.*?```|!\[.*?\]\(.*?\)|(?<=\])\(.*?\)", re.DOTALL)


class Cell(NamedTuple):
    kind: str
    text: str
    tags: tuple[str, ...] = ()

    @property
    def is_picture(self) -> bool:
        return "auto" in self.tags or bool(PICTURE.fullmatch(self.text))

    @property
    def is_to_run(self) -> bool:
        return self.kind == "code" and "auto" not in self.tags


def sources() -> list[Path]:
    return sorted([*ROOT.glob("notebooks/source/*.md"), *ROOT.glob("exercises/source/*.md")])


def target(source: Path, lang: str) -> str:
    return words.notebook(f"{source.parts[-3]}/{source.stem}", lang)


def versions(name: str, lang: str) -> list[Path]:
    """A file in English, and then in the language, as far as they exist."""
    files = (words.FOLDER / each / "notebooks" / name for each in (words.FALLBACK, lang))
    return [file for file in files if file.exists()]


def passages(file: Path) -> dict[str, str]:
    """What stands under each mark."""
    _, *parts = MARK.split(file.read_text(encoding="utf-8-sig"))
    return {mark: text.strip() for mark, text in zip(parts[::2], parts[1::2], strict=True)}


def shelf(group: str, lang: str) -> str:
    own = (page for page in register.PAGES if page.group == group)
    return "\n".join(
        f"{f'{page.number}.' if page.number else '-'} [{page.title(lang)}]({page.stem}.md)"
        for page in own
    )


def linked(text: str, source: Path, lang: str) -> str:
    """A link to another source leads to its notebook, whatever the language calls that."""
    text = SHELF.sub(lambda found: shelf(found[1], lang), text)
    folder = posixpath.dirname(target(source, lang))
    paths = {each.name: posixpath.relpath(target(each, lang), folder) for each in sources()}
    others = (
        f"[{words.say('language.link', other)}](../{other}/start.ipynb)"
        for other in words.LANGUAGES
        if other != lang
    )
    if unknown := set(LINK.findall(text)) - set(paths):
        sys.exit(f"{lang}/notebooks/{source.name} links to {min(unknown)}, which is no notebook.")
    return LINK.sub(lambda link: paths[link[0]], text).replace("$OTHERS", " · ".join(others))


def step_cells(step: str, source: Path, lang: str) -> list[Cell]:
    files = [*versions(SHARED, lang), *versions(source.name, lang)]
    texts = {mark: text for file in files for mark, text in passages(file).items()}
    made: list[Cell] = []
    for cell in jupytext.reads(step.strip(), "md").cells:
        if found := re.fullmatch(r"%%exercise (\w+)", cell.source.strip()):
            exercise = library.load(found[1])
            picture = [made.pop()] if made and made[-1].is_picture else []  # goes with the answer
            made += [
                Cell("markdown", exercise.sheet(lang)),
                *picture,
                Cell("code", exercise.cell(lang)),
            ]
        elif cell.cell_type == "code":
            tags = [
                f"{TASK_TAG}{value}" if key == "task" else key for key, value in cell.metadata.items()
            ]
            made.append(Cell("code", cell.source.strip().replace("$LANG", lang), tuple(tags)))
        else:
            for line in filter(str.strip, cell.source.splitlines()):
                if not (mark := MARK.fullmatch(line)) or mark[1] not in texts:
                    sys.exit(f"{line} in {source} is no mark in {lang}/notebooks/{source.name}.")
                text, tags = texts[mark[1]].replace("$LANG", lang), line.rpartition("-->")[2].split()
                code = CODE.fullmatch(text)
                kind, text = ("code", code[1]) if code else ("markdown", linked(text, source, lang))
                made.append(Cell(kind, text, tuple(tags)))
    return made


def shown(step: list[Cell]) -> list[Cell]:
    return [cell for cell in step if "plain" not in cell.tags]


def words_in(cells: list[Cell]) -> int:
    """Headings, tables and code in a sentence count. Blocks of code and pictures do not."""
    text = " ".join(NOT_WORDS.sub("", cell.text) for cell in cells if cell.kind == "markdown")
    return len(re.findall(r"\S*\w\S*", text))


def longest_read(step: list[Cell]) -> int:
    """The words on either side of the code to run, or else of the screen."""
    step = shown(step)
    doing = [cell for cell in step if cell.is_to_run] or [cell for cell in step if cell.kind == "code"]
    at = step.index(doing[-1]) if doing else 0
    return max(words_in(step[:at]), words_in(step[at:]))


def code_in(step: list[Cell]) -> str:
    """All the code that a pupil sees, also in the sentences."""
    seen = (cell for cell in shown(step) if "auto" not in cell.tags)
    return "\n".join(cell.text if cell.is_to_run else glossary.code_in(cell.text) for cell in seen)


def with_glossary(step: list[Cell], english: list[Cell], lesson: int, lang: str) -> list[Cell]:
    """The names are explained just above the code. One is English if the English step has it too."""
    code = code_in(step)
    names = glossary.names_in(code).keys() & glossary.names_in(code_in(english))
    if lacking := glossary.unexplained(names, lesson, lang):
        sys.exit(f"Say in {lang}/glossary.toml what these mean: {', '.join(sorted(lacking))}.")
    pairs = [
        f"*`{name}`\N{NO-BREAK SPACE}{means}*"
        for name, means in glossary.explained(code, lesson, lang).items()
    ]
    if not pairs:
        return step
    line = Cell("markdown", " ".join([words.say("glossary.label", lang), *pairs]), ("names",))
    at = next((at for at, cell in enumerate(step) if cell.is_to_run), step.index(shown(step)[-1]) + 1)
    return [*step[:at], line, *step[at:]]


def checked(text: str, source: Path, lang: str) -> list[Cell]:
    step = step_cells(text, source, lang)
    if unknown := {tag for cell in step for tag in cell.tags if not tag.startswith(TASK_TAG)} - TAGS:
        sys.exit(f"{min(unknown)} in {source} is none of the tags {', '.join(sorted(TAGS))}.")
    page = next((page for page in register.PAGES if page.stem == source.stem), None)
    if page and page.is_for_children and (most := longest_read(step)) > MOST_WORDS:
        sys.exit(
            f"{source.name} in {lang} has {most} words in a row, and {MOST_WORDS} is the most. "
            f"Cut or split the step that begins {step[0].text[:50]!r}."
        )
    if page and page.name.startswith("exercises/"):
        lesson = {"python": page.number, "missions": 0}.get(page.group, 12)  # the projects come last
        return with_glossary(step, step_cells(text, source, words.FALLBACK), lesson, lang)
    return step


def cells(source: Path, lang: str) -> Iterator[Cell]:
    for step in source.read_text(encoding="utf-8").split("\n---\n"):
        for number, (kind, text, tags) in enumerate(checked(step, source, lang)):
            yield Cell(kind, text, tags if number else ("step", *tags))


def id_of(text: str, taken: set[str]) -> str:
    """The text's checksum, by which pupil mode tells an untouched cell of any edition."""
    ids = (f"kit-{zlib.crc32(text.encode()):08x}{'-' * copy}" for copy in count())
    return next(id for id in ids if id not in taken)


def built(source: Path) -> dict[Path, str]:
    """The text of each notebook that comes from this source."""
    makers: dict[str, Any] = {"code": v4.new_code_cell, "markdown": v4.new_markdown_cell}
    texts = {}
    for lang in words.LANGUAGES:
        notebook = v4.new_notebook(metadata={"kernelspec": KERNEL})  # type: ignore[no-untyped-call]
        for kind, text, tags in cells(source, lang):
            cell = makers[kind](text, id=id_of(text, {cell.id for cell in notebook.cells}))
            cell.metadata = {"tags": list(tags)} if tags else {}
            notebook.cells.append(cell)
        texts[ROOT / target(source, lang)] = nbformat.writes(notebook) + "\n"  # type: ignore[no-untyped-call]
    return texts


def drawn(link: str, lang: str) -> bytes:
    if not (drawing := DRAWING.fullmatch(link)):
        return versions(link, lang)[-1].read_bytes()
    art = {"building": lambda place: Markup(svg.elements(buildings.building(place)))}
    macros = (
        pages.environment(words.FALLBACK).from_string(DRAWINGS.read_text(encoding="utf-8"), art).module
    )
    return re.sub(r"\s+", " ", getattr(macros, drawing[1])()).strip().encode() + b"\n"


def picture(link: str, lang: str) -> bytes:
    """An SVG is kept to ASCII, since the site's ordinary view can show no other."""
    data = drawn(link, lang)
    return data.decode().encode("ascii", "xmlcharrefreplace") if link.endswith(".svg") else data


def pictures(source: Path) -> dict[Path, bytes]:
    """The pictures that those notebooks show."""
    return {
        ROOT / posixpath.normpath(f"{target(source, lang)}/../{link}"): picture(link, lang)
        for lang in words.LANGUAGES
        for _, text, _ in cells(source, lang)
        for link in PICTURE.findall(text)
    }


def main(names: list[str]) -> None:
    for source in sources():
        if not names or source.stem in names:
            notebooks = {file: text.encode() for file, text in built(source).items()}
            for file, data in (notebooks | pictures(source)).items():
                file.parent.mkdir(exist_ok=True)
                file.write_bytes(data)


if __name__ == "__main__":
    main(sys.argv[1:])
