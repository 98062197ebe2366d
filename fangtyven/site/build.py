"""fangtyven site DIR: build the site, and a zip of it beside the folder."""

import os
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from fangtyven import __version__
from fangtyven.site import downloads, lite, pages, parts, runtime, starters
from fangtyven.site.contents import MANIFEST, SiteError, files_in, read_manifest, write_manifest
from fangtyven.text.terminal import Command
from fangtyven.text.words import DEFAULT, say

LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__"}  # left by a file manager or by Python


def zip_beside(site: Path) -> Path:
    return site.with_name(f"{site.name}.zip")


def check_replaceable(site: Path) -> None:
    """Only an earlier build may be replaced, and only if nobody has put anything in it."""
    if site.exists() and not site.is_dir():
        raise SiteError("site.in_the_way", file=site)
    if site.is_dir():
        manifest = read_manifest(site)
        ours = set(manifest["files"]) if manifest else set()
        ours |= {folder.as_posix() for name in ours for folder in Path(name).parents}
        for file in site.rglob("*"):
            name = file.relative_to(site)
            if name.as_posix() not in ours and LITTER.isdisjoint(name.parts):
                raise SiteError("site.not_ours", folder=site, file=name)
    if (archive := zip_beside(site)).exists() and not is_our_zip(archive):
        raise SiteError("site.in_the_way", file=archive)


def is_our_zip(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return MANIFEST in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


def assemble(site: Path, source: Path, lang: str, tell: Callable[[str], None]) -> None:
    tell(say("site.fetching", lang))
    pyodide, wheels = downloads.pyodide(), downloads.wheels()
    tell(say("site.building", lang))
    pages.copy_notebooks(source / "files")
    scripts = lite.write(site, source, wheels)
    python = runtime.write(site, pyodide, wheels)
    pages.write(site, lang)
    starters.write(site, wheels)
    write_manifest(
        site, kit=__version__, lang=lang, scripts=scripts, python=python, parts=parts.packed(site)
    )


def build(site: Path, lang: str = DEFAULT, tell: Callable[[str], None] = print) -> Path:
    """Build the site and return its zip. If anything fails, an earlier build stays as it was."""
    site = site.expanduser().resolve()
    try:
        check_replaceable(site)
        downloads.check_tools()
        site.parent.mkdir(parents=True, exist_ok=True)
        # Not beside the site: JupyterLite skips notebooks under a folder called "build" or the like.
        with tempfile.TemporaryDirectory(prefix="fangtyven-") as scratch:
            draft = Path(scratch).resolve() / "site"
            assemble(draft, draft.with_name("source"), lang, tell)
            put_in_place(draft, site)
    except OSError as cause:
        raise SiteError("site.unwritable", file=cause.filename or site, cause=cause.strerror) from cause
    return zip_beside(site)


def put_in_place(draft: Path, site: Path) -> None:
    with tempfile.TemporaryDirectory(dir=site.parent, prefix=".fangtyven-") as scratch:
        new, old, archive = (Path(scratch, name) for name in ("new", "old", "site.zip"))
        # Today's date on every file: hosts tell a browser by the date whether its copy is old.
        shutil.copytree(draft, new, copy_function=shutil.copyfile)
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
            for name in files_in(new):
                packed.write(new / name, name)
        check_replaceable(site)  # again, since the build took a while
        site.mkdir(exist_ok=True)
        old.mkdir()
        # The folder itself stays: a terminal may stand in it, or a web host have set its rights.
        moves = [(part, old / part.name) for part in site.iterdir()]
        moves += [(part, site / part.name) for part in new.iterdir()]
        with ExitStack() as undo:
            for source, target in moves:
                source.rename(target)
                undo.callback(target.rename, source)
            os.replace(archive, zip_beside(site))
            undo.pop_all()


def main(argv: list[str]) -> int:
    parser = Command("site", "site.help_site", argv)
    lang = parser.lang
    parser.add_argument("folder", type=Path, metavar="DIR", help=say("site.help_target", lang))
    folder: Path = parser.parse_args(argv).folder
    try:
        archive = build(folder, lang)
    except SiteError as error:
        print(error.text(lang), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    size = round(archive.stat().st_size / 1e6)
    print(say("site.built", lang, folder=folder, zip=archive, size=size))
    return 0
