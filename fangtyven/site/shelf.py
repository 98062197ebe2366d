"""Handing out a built site's files, for any server: only those that the build listed."""

import gzip
import hashlib
import re
import threading
from collections.abc import Mapping
from email.message import Message
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from fangtyven.site.contents import MANIFEST, SiteError, read_manifest

# Our own table: on Windows, `mimetypes` asks the registry, which often has .js wrong.
TEXT = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".ipynb": "application/json",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
BINARY = {".ico": "image/x-icon", ".png": "image/png", ".woff": "font/woff", ".woff2": "font/woff2"}
HASHED = re.compile(r"[./][0-9a-f]{16,}[./]")  # new content gets a new name, so it never goes stale


class Content(NamedTuple):
    data: bytes
    gzipped: bytes | None
    tag: str


def packed(data: bytes, is_text: bool = True) -> Content:
    gzipped = gzip.compress(data, 6) if is_text else None
    return Content(data, gzipped, f'W/"{hashlib.sha256(data).hexdigest()[:16]}"')


# `changed` is in both keys so that a site which is built again is served without a restart.
@lru_cache(maxsize=1024)
def content(file: Path, changed: int) -> Content:
    return packed(file.read_bytes(), file.suffix in TEXT)


@lru_cache(maxsize=4)
def site_files(site: Path, changed: int) -> frozenset[str]:
    manifest = read_manifest(site)
    return frozenset(manifest["files"] if manifest else ())


class Shelf:
    def __init__(self, site: Path) -> None:
        self.site = site.resolve()
        if not (manifest := read_manifest(self.site)):
            raise SiteError("site.no_site", folder=site)
        self.manifest = manifest
        self.reading = threading.Lock()  # so that 28 pupils do not each compress the same file

    def find(self, name: str) -> Content | None:
        try:
            if name not in site_files(self.site, (self.site / MANIFEST).stat().st_mtime_ns):
                return None
            file = (self.site / name).resolve()
            with self.reading:
                return (
                    content(file, file.stat().st_mtime_ns) if file.is_relative_to(self.site) else None
                )
        except OSError:
            return None


def response(
    name: str, found: Content, asked: Mapping[str, str] | Message
) -> tuple[HTTPStatus, dict[str, str], bytes]:
    """`asked` has the request's headers."""
    headers = {
        "Content-Type": (TEXT | BINARY).get(Path(name).suffix, "application/octet-stream"),
        "Cache-Control": "max-age=31536000, immutable" if HASHED.search(name) else "no-cache",
        "ETag": found.tag,
        "Vary": "Accept-Encoding",
    }
    if found.tag in asked.get("If-None-Match", ""):
        return HTTPStatus.NOT_MODIFIED, headers, b""
    if found.gzipped and "gzip" in asked.get("Accept-Encoding", ""):
        return HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, found.gzipped
    return HTTPStatus.OK, headers, found.data
