"""Guarded code gets a stand-in for each module, so that `math.sqrt = 3` spoils nobody else's."""

from importlib import import_module
from types import ModuleType
from typing import Any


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


def real(module: ModuleType) -> ModuleType:
    """The module itself, if this is a stand-in for it."""
    found: ModuleType = vars(module).get("__wrapped__", module)
    return found
