"""What the build does in the browser's Python, so that no pupil waits for it. See snapshot.mjs.

What is in memory afterwards is the same for every pupil: it must hold no game, no name and no dice.
"""

import gc
import json
import pkgutil
import sys
from importlib import import_module, invalidate_caches
from pathlib import Path

from fangtyven.site.numpy_later import import_ipycanvas
from fangtyven.text import words

PACKAGE = Path(__file__).parents[1]
SCREENS = ("table", "scenes", "chance", "tutor", "ui")  # the folders behind what pupils open
MODULES = ("piplite.piplite", "fangtyven.launch.kernel", "fangtyven.site.kernel")


def import_screens() -> None:
    import_ipycanvas()._CANVAS_MANAGER.close()  # no page has heard of it: kernel.py opens it again
    for folder in SCREENS:
        for module in pkgutil.walk_packages([str(PACKAGE / folder)], f"fangtyven.{folder}."):
            import_module(module.name)
    for name in MODULES:
        import_module(name)


def read_texts() -> None:
    pages = import_module("fangtyven.text.pages")
    templates = [file for folder in SCREENS for file in (PACKAGE / folder).rglob("templates/*.html")]
    for lang in words.LANGUAGES:
        for file in (words.FOLDER / words.FALLBACK).glob("*.toml"):
            words.catalog(file.stem, lang)
        for file in templates:
            folder = file.parents[1].relative_to(PACKAGE).as_posix()
            pages.environment(lang).get_template(f"{folder}/{file.stem}")


def prepare() -> str:
    """Returns the files of the modules that are now in memory, as JSON."""
    invalidate_caches()
    shell = import_module("pyodide_kernel").ipython_shell
    sys.stderr, kernels = sys.__stderr__, sys.stderr  # or an error here would be lost
    shell.send_comm = lambda *message: None
    shell.Completer.use_jedi = False  # jedi is left out for its size
    import_screens()
    read_texts()
    shell.extension_manager.load_extension("fangtyven.tutor")
    sys.stderr = kernels
    invalidate_caches()  # the browser gets these folders and this zip file with other contents
    gc.collect()
    gc.freeze()  # so that no collection in the middle of a game looks through all this
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return json.dumps([file for file in files if file])
