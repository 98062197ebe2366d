"""The Python that the browser gets: Pyodide, the libraries and this package, packed to load fast.

Each part is gzipped here and unpacked by the browser, so it is small on a host that compresses
nothing. Its name holds its hash, so a browser may keep it for ever.
"""

import gzip
import io
import json
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from fangtyven.launch import kit
from fangtyven.site import downloads

HERE = Path(__file__).parent
PRECOMPILE = HERE / "precompile.mjs"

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


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: gzip over the whole archive does better than zip does file by file."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def wheel_files(wheel: Path | io.BytesIO) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if any(fnmatchcase(name, f"*/pypi/{inner}.whl") for inner in KERNEL_WHEELS):
                yield from wheel_files(io.BytesIO(archive.read(name)))
            elif not name.endswith("/") and not any(fnmatchcase(name, unused) for unused in UNUSED):
                yield name, archive.read(name)


def libraries(wheels: Path) -> dict[str, bytes]:
    files = {name: data for wheel in wheels.glob("*.whl") for name, data in wheel_files(wheel)}
    return files | {"PIL/__init__.py": PLACEHOLDER, "PIL/Image.py": PLACEHOLDER}


def package() -> dict[str, bytes]:
    """This package as source, so that a pupil can read the rules. The notebooks go separately."""
    return {
        f"fangtyven/{name.as_posix()}": file.read_bytes()
        for file in kit.PACKAGE.rglob("*")
        if file.is_file()
        and (name := file.relative_to(kit.PACKAGE)).parts[0] != "kit"
        and not name.match("text/*/notebooks/*")
        and not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def pack(folder: Path, name: str, data: bytes) -> None:
    # Not called .gz, which some hosts would unpack on the way and others not.
    (folder / f"{name}.{downloads.digest(data)}.bin").write_bytes(gzip.compress(data, mtime=0))


def third_party(pyodide: Path, wheels: Path) -> Path:
    def make(folder: Path) -> None:
        (folder / "libraries.zip").write_bytes(zipped(libraries(wheels)))
        downloads.run("site.build_failed", "node", PRECOMPILE, pyodide, folder=folder)
        for name in "stdlib", "libraries":
            pack(folder, name, (folder / f"{name}.zip").read_bytes())
            (folder / f"{name}.zip").unlink()
        pack(folder, "wasm", (pyodide / "pyodide.asm.wasm").read_bytes())
        pack(folder, "engine", (pyodide / "pyodide.asm.mjs").read_bytes())
        pack(folder, "loader", (pyodide / "pyodide.mjs").read_bytes())

    recipe = PRECOMPILE.read_bytes(), Path(__file__).read_bytes(), (pyodide.name + wheels.name).encode()
    return downloads.cached(f"runtime-{downloads.digest(*recipe)}", make)


def write(site: Path, pyodide: Path, wheels: Path) -> dict[str, object]:
    """Write the parts into the site, and return what web/ must know to load them."""
    folder = site / "parts"
    shutil.copytree(third_party(pyodide, wheels), folder)
    pack(folder, "fangtyven", zipped(package()))
    pack(folder, "jupyter", next(site.glob("build/jlab_core.*.js")).read_bytes())
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        "parts": {file.name.partition(".")[0]: f"parts/{file.name}" for file in folder.iterdir()},
        "lock": {"info": lock["info"], "packages": {}},  # no packages, so Pyodide never fetches one
    }
