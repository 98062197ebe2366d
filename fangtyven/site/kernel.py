"""What the site's kernel does as it starts. This module runs in the browser only."""

import builtins
import os
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from fangtyven.site.contents import SiteError


def start(shell: Any, drive: str, folder: str, lang: str) -> None:
    """Work in the notebook's folder, as JupyterLab does: the language comes from its name."""
    os.environ.update(FANGTYVEN_FOLDER=drive, FANGTYVEN_LANG=lang)
    here = Path(drive, folder)
    here.mkdir(parents=True, exist_ok=True)
    os.chdir(here)
    shell.Completer.use_jedi = False  # jedi is left out for its size
    for library in "ipywidgets", "numpy":  # now, while the pupil is reading
        import_module(library)
    shell.extension_manager.load_extension("fangtyven.tutor")

    def before_cell(_cell: object) -> None:
        builtins.input = no_input  # the kernel puts its own back for each cell

    shell.events.register("pre_run_cell", before_cell)


def no_input(prompt: object = "", /) -> NoReturn:
    """Waiting for an answer takes a service worker, and without one `input` would return None."""
    raise SiteError("site.no_input")
