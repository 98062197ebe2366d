"""Starting JupyterLab in a work folder, set up for a child: the home page, and no pop-ups."""

import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from fangtyven.launch.damage import is_json
from fangtyven.launch.kit import FolderError
from fangtyven.storage import files

LAYOUT_FILE = "default-37a8.jupyterlab-workspace"  # JupyterLab's name for the workspace "default"
# A first visit opens with the file browser folded away: on a tablet it would halve the board.
FIRST_LAYOUT = {
    "data": {"layout-restorer:data": {"left": {"collapsed": True}, "relativeSizes": [0, 1, 0]}},
    "metadata": {"id": "default"},
}


def command(folder: Path, lang: str, options: list[str], spare: Path | None = None) -> list[str]:
    """The command line. JupyterLab's own defaults stand: a token, and localhost only."""
    ours = {
        "ServerApp.root_dir": folder,
        "ServerApp.contents_manager_class": "fangtyven.launch.contents.InTurn",
        # Past this size, an upload of hand-in files would silently drop the connection.
        "ServerApp.tornado_settings": {"websocket_max_message_size": 110_000_000},
        "LabApp.default_url": f"/lab?home={lang}",
        "LabApp.workspaces_dir": (spare or folder) / ".jupyter",
        "LabApp.news_url": "None",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",  # the usual one asks a package index for its list
    }
    # Jupyter refuses an option that is given twice, so the user's replaces ours.
    given = {option.lstrip("-").partition("=")[0] for option in options}
    settings = [f"--{name}={value}" for name, value in ours.items() if name not in given]
    return [sys.executable, "-m", "jupyterlab", *settings, *options]


def environment(folder: Path, lang: str, spare: Path | None = None) -> dict[str, str]:
    # This environment's kernel and settings must win over any that the user has installed.
    return os.environ | {
        "FANGTYVEN_FOLDER": str(folder),
        "FANGTYVEN_LANG": lang,
        "JUPYTER_PREFER_ENV_PATH": "1",
        **({"JUPYTER_RUNTIME_DIR": str(spare)} if spare else {}),
    }


@contextmanager
def spare_folder() -> Iterator[Path | None]:
    """Room for the files without which JupyterLab cannot run, or None if there is none anywhere."""
    with ExitStack() as cleanup:
        try:
            made = tempfile.TemporaryDirectory(prefix="fangtyven-", ignore_cleanup_errors=True)
            prepare_layout(spare := Path(cleanup.enter_context(made)))
        except (OSError, FolderError):
            yield None
        else:
            yield spare


def prepare_layout(folder: Path) -> None:
    """Keep a layout that is whole. It is written even so, which shows up a full or read-only disk."""
    file = folder / ".jupyter" / LAYOUT_FILE
    files.make_folder(file.parent, FolderError)
    with files.changing(file, FolderError):
        kept = file.read_bytes() if file.exists() else b""
    files.write_bytes(file, kept if is_json(kept) else json.dumps(FIRST_LAYOUT).encode(), FolderError)
