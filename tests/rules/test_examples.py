import inspect
import pkgutil
from importlib import import_module

import pytest

from fangtyven import rules


@pytest.mark.parametrize("chapter", [found.name for found in pkgutil.iter_modules(rules.__path__)])
def test_every_function_is_shown_at_work(chapter):
    module = import_module(f"fangtyven.rules.{chapter}")
    own = [
        f for _, f in inspect.getmembers(module, inspect.isfunction) if f.__module__ == module.__name__
    ]
    assert own and [f.__name__ for f in own if f"{f.__name__}(" not in (f.__doc__ or "")] == []
