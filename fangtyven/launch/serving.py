"""Jupyter Server's part of pupil mode: it hands out `pages.description`, and where the kit lies."""

import os
import zlib
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import APIHandler
from jupyter_server.utils import url_path_join
from tornado.web import authenticated

from fangtyven.launch import kit, pages
from fangtyven.launch.relay import Relay
from fangtyven.text.words import FALLBACK, LANGUAGES

USUAL = ("", "fangtyven", "fangtyven-work")  # the server's own folder, a hub's, and the command's


def work_folder(served: Path) -> Path | None:
    """The one folder whose notebooks count as the kit's. A copy that somebody has sent does not."""
    chosen = [Path(name).resolve()] if (name := os.environ.get("FANGTYVEN_FOLDER")) else []
    for folder in [*chosen, *(served / name for name in USUAL)]:
        if folder.is_relative_to(served) and (folder / kit.start_notebook(FALLBACK)).parent.is_dir():
            return folder
    return None


class Description(APIHandler):
    @authenticated
    def get(self, lang: str) -> None:
        served = Path(self.settings["server_root_dir"]).expanduser().resolve()
        if not (folder := work_folder(served)):
            self.finish("null")
            return
        root = "".join(f"{part}/" for part in folder.relative_to(served).parts)
        # One address may serve another folder tomorrow, and what the browser remembers must not follow.
        place = f"{zlib.crc32(os.fsencode(folder)):08x}"
        self.finish({**pages.description(lang), "root": root, "place": place})


def _load_jupyter_server_extension(server: Any) -> None:
    route = url_path_join(server.base_url, rf"fangtyven/({'|'.join(LANGUAGES)})\.json")
    line = url_path_join(server.base_url, "fangtyven/class")
    server.web_app.add_handlers(".*", [(route, Description), (line, Relay)])
