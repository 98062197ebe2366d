"""Catching what code displays in a notebook, before it is sent to the browser."""

import sys
from collections.abc import Callable
from typing import Any

Bundle = dict[str, Any]  # one display, in each of its formats


def divert(owner: object, **methods: Callable[..., object]) -> Callable[[], None]:
    """Let these stand in for an object's methods. Returns what puts them back."""
    own = vars(owner)
    before = {name: own[name] for name in methods if name in own}
    own.update(methods)

    def put_back() -> None:
        for name in methods:
            own.pop(name, None)
        own.update(before)

    return put_back


def publisher() -> Any:
    """What sends a notebook's displays. Outside a notebook it is None, and IPython is not loaded."""
    ipython = sys.modules.get("IPython")
    shell = ipython and ipython.get_ipython()
    return shell and shell.display_pub
