"""The Python that the browser gets: Pyodide, the libraries and this package, packed to load fast.

What every page imports comes as a snapshot of Python's memory. The rest comes as files.
"""

import io
import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from fangtyven.launch import kit
from fangtyven.site import downloads
from fangtyven.site.parts import pack

HERE = Path(__file__).parent
PRECOMPILE, SNAPSHOT = HERE / "precompile.mjs", HERE / "snapshot.mjs"
SLICE = 2**23  # of the snapshot. In a private window, Chrome keeps no download of more than 6 MB.

# What no notebook can use: other platforms' code, tests, type stubs, and scripts for the page.
# numpy is here for ipycanvas alone, so its optional parts go too.
UNUSED = (
    "*-linux-gnu.so",
    "*.a",
    "*.c",
    "*.h",
    "*.pyi",
    "*.data/*",
    "*.dist-info/RECORD",
    "*/tests/*",
    "ipycanvas/*extension/*",
    "jupyterlite_pyodide_kernel*",
    *(f"numpy/{part}/*" for part in ("f2py", "fft", "ma", "polynomial", "random", "testing")),
)
# The kernel's own wheels lie inside jupyterlite-pyodide-kernel's.
KERNEL_WHEELS = ("ipykernel-*", "piplite-*", "pyodide_kernel-*", "widgetsnbextension-4*")

PLACEHOLDER = b'''"""An empty placeholder for Pillow, which has no WebAssembly wheel.

ipycanvas imports Pillow, but needs it only for photos, not for shapes and text.
"""
'''
# The kernel imports its installer as it starts. The real one is a megabyte, and could install nothing.
NO_INSTALLER = {
    "piplite/__init__.py": b"def install(*names, **options):\n"
    b"    from fangtyven.site.kernel import no_install\n"
    b"    return no_install()\n",
    "piplite/piplite.py": b"",
}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: gzip over the whole archive does better than zip does file by file."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def unzipped(file: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def joined(files: Mapping[str, bytes]) -> bytes:
    r"""An archive for `unpack` in the extension's snapshot.js.

    >>> joined({"b.py": b"x = 1", "a/c": b"?"})
    b'{"a/c": 1, "b.py": 5}\n?x = 1'
    """
    names = sorted(files)
    sizes = json.dumps({name: len(files[name]) for name in names})
    return b"".join([sizes.encode(), b"\n", *(files[name] for name in names)])


def wheel_files(wheel: Path | io.BytesIO) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if any(fnmatchcase(name, f"*/pypi/{inner}.whl") for inner in KERNEL_WHEELS):
                yield from wheel_files(io.BytesIO(archive.read(name)))
            elif not name.endswith("/") and not any(fnmatchcase(name, unused) for unused in UNUSED):
                yield name, archive.read(name)


def libraries(wheels: Path) -> dict[str, bytes]:
    files = {name: data for wheel in wheels.glob("*.whl") for name, data in wheel_files(wheel)}
    return files | {"PIL/__init__.py": PLACEHOLDER, "PIL/Image.py": PLACEHOLDER} | NO_INSTALLER


def package(without: tuple[str, ...] = ("kit", "extension", "live")) -> dict[str, bytes]:
    """This package as source, so that a pupil can read the rules. The notebooks go separately."""
    return {
        f"fangtyven/{name.as_posix()}": file.read_bytes()
        for file in kit.PACKAGE.rglob("*")
        if file.is_file()
        and (name := file.relative_to(kit.PACKAGE)).parts[0] not in without
        and not name.match("text/*/notebooks/*")
        and not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def third_party(pyodide: Path, wheels: Path) -> Path:
    """A folder with stdlib.zip and libraries.zip, partly compiled, and the parts that never change."""

    def make(folder: Path) -> None:
        (folder / "libraries.zip").write_bytes(zipped(libraries(wheels)))
        downloads.run("site.build_failed", "node", PRECOMPILE, pyodide, folder=folder)
        others = unzipped(folder / "libraries.zip")
        numpy = {name: others.pop(name) for name in list(others) if name.startswith("numpy")}
        (folder / "libraries.zip").write_bytes(zipped(others))
        pack(folder, "numpy", zipped(numpy))
        pack(folder, "wasm", (pyodide / "pyodide.asm.wasm").read_bytes())
        pack(folder, "engine", (pyodide / "pyodide.asm.mjs").read_bytes())
        pack(folder, "loader", (pyodide / "pyodide.mjs").read_bytes())

    recipe = PRECOMPILE.read_bytes(), Path(__file__).read_bytes(), (pyodide.name + wheels.name).encode()
    return downloads.cached(f"runtime-{downloads.digest(*recipe)}", make)


def snapshot(pyodide: Path, stdlib: Path, files: Mapping[str, bytes]) -> tuple[bytes, dict[str, Any]]:
    """Python's memory, and what snapshot.mjs says of it."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copyfile(stdlib, folder / "stdlib.zip")
        (folder / "libraries").write_bytes(joined(files))
        downloads.run("site.build_failed", "node", SNAPSHOT, pyodide, folder=folder)
        return (folder / "snapshot").read_bytes(), json.loads((folder / "snapshot.json").read_bytes())


def write(site: Path, pyodide: Path, wheels: Path) -> dict[str, object]:
    """Write the parts into the site, and return what python.js must know to load them."""
    common, own = third_party(pyodide, wheels), package()
    shutil.copytree(common / "parts", site / "parts", dirs_exist_ok=True)
    stdlib, others = unzipped(common / "stdlib.zip"), unzipped(common / "libraries.zip")
    memory, facts = snapshot(pyodide, common / "stdlib.zip", others | own)
    for path in facts["imported"]:
        name = re.sub(r".*(\.zip|/site-packages)/", "", path)
        stdlib.pop(name, None)
        others.pop(name, None)
    for number, start in enumerate(range(0, len(memory), SLICE)):
        pack(site, f"snapshot{number:02}", memory[start : start + SLICE])
    pack(site, "stdlib", zipped(stdlib))
    pack(site, "libraries", joined(others))
    pack(site, "fangtyven", joined(own))
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    return {"blank": facts["blank"], "lock": {"info": info, "packages": {}}}  # so it never fetches one
