"""Guarded code gets a stand-in for each module, so that `math.sqrt = 3` spoils nobody else's."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from fangtyven.model.errors import UserError


class SharedError(UserError, TypeError):
    """Code tried to change a class that everybody uses."""


class Modules:
    """`swapped` has what the code gets in place of a module or a function, by the real one's id."""

    def __init__(self, swapped: dict[int, Any]) -> None:
        self.swapped = swapped
        self.stand_ins: dict[ModuleType, ModuleType] = {}

    def importing(self, name: str, *how: Any, **more: Any) -> Any:
        return self.own(__import__(name, *how, **more))

    def named(self, name: str) -> Any:
        return self.own(import_module(name))

    def own(self, value: object) -> Any:
        value = self.swapped.get(id(value), value)
        if not isinstance(value, ModuleType):
            return value
        if value not in self.stand_ins:
            self.stand_ins[value] = self.stand_in(value)
        return self.stand_ins[value]

    def to_change(self, owner: object) -> object:
        """What `owner.name = ...` is to change, however the code got hold of `owner`."""
        if isinstance(owner, type) and is_library(owner.__module__):
            name = owner.__name__  # one that a library has made for the pupil is not found there
            if getattr(sys.modules.get(owner.__module__), name, None) is owner:
                raise SharedError("guard.shared", name=name)
        elif isinstance(owner, ModuleType) and sys.modules.get(owner.__name__) is owner:
            return self.own(owner)
        return owner

    def stand_in(self, module: ModuleType) -> ModuleType:
        """Functions are copied. Other values are looked up, since some change, as `sys.stdout`."""
        made, names = ModuleType(module.__name__), vars(module).copy()
        vars(made).update(
            {name: self.own(value) for name, value in names.items() if callable(value)},
            __getattr__=lambda name: self.own(getattr(module, name)),
            __dir__=module.__dir__,
            __all__=names.get("__all__", [name for name in names if not name.startswith("_")]),
            __wrapped__=module,
        )
        return made


def is_library(module: str | None) -> bool:
    if module is None or module == "__main__":
        return False
    if module.partition(".")[0] in (*sys.stdlib_module_names, "fangtyven"):
        return True
    file = str(getattr(sys.modules.get(module), "__file__", ""))
    return "site-packages" in file or "dist-packages" in file or file.endswith((".so", ".pyd"))


def real(module: ModuleType) -> ModuleType:
    """The module itself, if this is a stand-in for it."""
    found: ModuleType = vars(module).get("__wrapped__", module)
    return found
