"""The large parts of the site. The extension's parts.js fetches them.

Each is gzipped here and unpacked by the browser, so it is small on a host that compresses nothing.
Its name holds its hash, so a browser may keep it for ever.
"""

import gzip
from pathlib import Path

from fangtyven.site.downloads import digest


def pack(site: Path, name: str, data: bytes) -> None:
    (site / "parts").mkdir(exist_ok=True)
    # Not called .gz, which some hosts would unpack on the way and others not.
    (site / "parts" / f"{name}.{digest(data)}.bin").write_bytes(gzip.compress(data, 7, mtime=0))


def packed(site: Path) -> dict[str, dict[str, object]]:
    return {
        file.name.partition(".")[0]: {"path": f"parts/{file.name}", "size": file.stat().st_size}
        for file in sorted((site / "parts").iterdir())
    }
