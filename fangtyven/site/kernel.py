"""What the site's Python does once it is out of its snapshot. This module runs in the browser only."""

import builtins
import os
import random
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from fangtyven.site.contents import SiteError
from fangtyven.site.numpy_later import Fetcher


def wake(fetch_numpy: Callable[[], Any]) -> None:
    """This needs no page, so it is done while Jupyter is still loading."""
    random.seed()  # or every pupil would throw the dice of the build
    time.sleep = sleep  # type: ignore[assignment]
    sys.meta_path.append(Fetcher(fetch_numpy))


def start(drive: str, folder: str, lang: str) -> None:
    """Work in the notebook's folder, as JupyterLab does: the language comes from its name."""
    os.environ.update(FANGTYVEN_FOLDER=drive, FANGTYVEN_LANG=lang)
    here = Path(drive, folder)
    here.mkdir(parents=True, exist_ok=True)
    os.chdir(here)
    import_module("pyodide_kernel").ipython_shell.events.register("pre_run_cell", before_cell)


def before_cell(_cell: object) -> None:
    builtins.input = no_input  # the kernel puts its own back for each cell
    import_module("ipycanvas.canvas")._CANVAS_MANAGER.open()  # which does nothing the second time


def sleep(seconds: float, /) -> None:
    """Pyodide's own needs stack switching, which a snapshot lacks. This one can also be stopped."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def no_input(prompt: object = "", /) -> NoReturn:
    """Waiting for an answer takes a service worker, and without one `input` would return None."""
    raise SiteError("site.no_input")


async def no_install(*_: object, **__: object) -> NoReturn:
    """What `%pip install` comes to. The site asks no other host for anything."""
    raise SiteError("site.no_install")
