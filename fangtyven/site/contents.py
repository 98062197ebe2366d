"""The list of a built site's files. Nothing else is ever served, replaced or deleted."""

import json
from pathlib import Path
from typing import Any

from fangtyven.model.errors import UserError

MANIFEST = "fangtyven-site.json"
FORMAT = "fangtyven site"
PROTOCOL = 1  # what its pages speak with a class's server; also in the extension's live/line.js


class SiteError(UserError):
    """A site that cannot be built or served."""


def files_in(folder: Path) -> list[str]:
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


def write_manifest(site: Path, **facts: object) -> None:
    manifest = {"format": FORMAT, "version": 1, "protocol": PROTOCOL, **facts}
    manifest["files"] = [*files_in(site), MANIFEST]
    (site / MANIFEST).write_text(json.dumps(manifest, ensure_ascii=False), encoding="utf-8")


def read_manifest(site: Path) -> dict[str, Any] | None:
    """None if the folder is no built site."""
    try:
        manifest = json.loads((site / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return None
    ours = isinstance(manifest, dict) and manifest.get("format") == FORMAT
    return manifest if ours and isinstance(manifest.get("files"), list) else None
