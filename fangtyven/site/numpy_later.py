"""numpy is 2 MB and slow to import. ipycanvas imports it, but the kit's boards never come to use it.

So on the site it is fetched when something does.
"""

import gzip
import io
import site
import sys
import zipfile
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from types import ModuleType
from typing import Any

from fangtyven.site.contents import SiteError


class Later(ModuleType):
    """Stands in for a library until it is used."""

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(self.__name__), name)


class Fetcher:
    """Last among Python's finders. `fetch` gives numpy's gzipped zip file, or None."""

    def __init__(self, fetch: Callable[[], Any]) -> None:
        self.fetch = fetch

    def find_spec(self, name: str, *_: object) -> Any:
        if name != "numpy":
            return None
        if not (packed := self.fetch()):
            raise SiteError("site.no_numpy")
        with zipfile.ZipFile(io.BytesIO(gzip.decompress(packed.to_bytes()))) as archive:
            archive.extractall(site.getsitepackages()[0])
        invalidate_caches()
        return import_module("importlib.machinery").PathFinder.find_spec(name)


def import_ipycanvas() -> ModuleType:
    sys.modules["numpy"] = Later("numpy")
    canvases = import_module("ipycanvas.canvas")
    del sys.modules["numpy"]
    return canvases
