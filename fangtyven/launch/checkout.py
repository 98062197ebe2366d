"""What pyproject.toml says is installed from a checkout, and whether any of it has changed."""

import hashlib
import tomllib
from pathlib import Path
from typing import Any


def project(root: Path) -> dict[str, Any]:
    return tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))


def builders(root: Path) -> list[str]:
    return list(project(root)["dependency-groups"]["build"])


def fingerprint(root: Path, editable: bool) -> str:
    """Changes with every file that an installation copies. An editable one copies only shared data."""
    wheel = project(root)["tool"]["hatch"]["build"]["targets"]["wheel"]
    sources = ["pyproject.toml", "constraints.txt", *wheel["shared-data"]]
    if not editable:
        sources += [*wheel["packages"], *wheel["force-include"]]
    digest = hashlib.sha256()
    for source in sources:
        for file in [root / source, *sorted((root / source).rglob("*"))]:
            name = file.relative_to(root)
            if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
                digest.update(bytes(name) + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()
