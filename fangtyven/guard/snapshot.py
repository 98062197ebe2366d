"""A pupil's function, frozen with the helpers and the variables that it uses.

cloudpickle carries the values and the classes. The rest is ours: the pupil's functions get the guard in
their code, their own files count as much as their notebook, and no copy touches the original.
"""

import dis
import functools
import io
import linecache
import marshal
import pickle
import random
import sys
import time
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import cloudpickle
from cloudpickle.cloudpickle import _dynamic_class_reduce

from fangtyven.guard import modules, rewriting
from fangtyven.guard.modules import is_library
from fangtyven.guard.running import Guard
from fangtyven.model.errors import UserError

LARGEST = 20_000_000  # bytes; every game starts from a fresh copy
CACHED = type(functools.cache(len))
GUARD = object()  # stands for the guard that a copy is made for


class CopyError(UserError):
    """A function uses a value that cannot be copied, such as a lock."""


class Snapshot:
    """Can be pickled. A copy starts from the variables as they were, and leaves the real ones be."""

    def __init__(self, function: object) -> None:
        stream = io.BytesIO()
        freezer = Freezer(stream)
        try:
            freezer.dump(function)
        except Exception as cause:
            name = next((name for name, value in reversed(freezer.used) if not can_copy(value)), None)
            raise CopyError("guard.cannot_copy", name=name or type(function).__name__) from cause
        if stream.tell() > LARGEST:
            raise CopyError("guard.too_large", limit=LARGEST // 1_000_000)
        self.data, self.sources = stream.getvalue(), freezer.sources

    def copy(self, guard: Guard) -> Any:
        """The function, to be called inside `with guard:`."""

        class Thawer(pickle.Unpickler):
            def persistent_load(self, _: object) -> Guard:
                return guard

        guard.sources |= self.sources
        with guard:  # building the pupil's objects may run their code
            return Thawer(io.BytesIO(self.data)).load()


def can_copy(value: object) -> bool:
    try:
        Freezer(io.BytesIO()).dump(value)
    except Exception:
        return False
    return True


def names_used(code: CodeType) -> list[str]:
    loads = ("LOAD_GLOBAL", "LOAD_NAME")
    steps = (step for part in rewriting.nested(code) for step in dis.get_instructions(part))
    return sorted({step.argval for step in steps if step.opname in loads})


class Home:
    """Stands for one module's variables, which all its functions share."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __reduce__(self) -> tuple[Any, ...]:
        return new_module, (GUARD, self.name)


class Freezer(cloudpickle.Pickler):  # type: ignore[misc]
    """Things that can refer to themselves are made empty first, and filled afterwards."""

    def __init__(self, stream: io.BytesIO) -> None:
        super().__init__(stream)
        self.sources: dict[str, str] = {}
        self.used: list[tuple[str, object]] = []  # the variables met, to name one that fails
        self.homes: dict[int, Home] = {}

    def persistent_id(self, value: object) -> str | None:
        return "guard" if value is GUARD else None

    def home(self, names: dict[str, Any]) -> Home:
        return self.homes.setdefault(id(names), Home(names.get("__name__", "__main__")))

    def reducer_override(self, value: Any) -> Any:
        match value:
            case FunctionType() if self.is_own(value):
                return self.function(value)
            case type():
                by_name = is_library(value.__module__)
                return untracked(
                    super().reducer_override(value) if by_name else _dynamic_class_reduce(value)
                )
            case ModuleType() if not is_library(value.__name__) and getattr(value, "__file__", None):
                whole = vars(modules.real(value))
                names = {name: part for name, part in whole.items() if not name.startswith("__")}
                return same, (self.home(whole),), names
            case ModuleType() if value.__name__ in sys.modules:
                return library, (GUARD, value.__name__)
            case CellType():  # cloudpickle would give two closures a variable each
                try:
                    return CellType, (), {"cell_contents": value.cell_contents}, None, None, fill
                except ValueError:  # not yet assigned
                    return CellType, ()
        if isinstance(value, CACHED) and not is_library(value.__module__):
            return cached, (value.__wrapped__, value.cache_parameters())
        if value is vars(random)["_inst"]:  # what `from random import choice` draws from
            return getattr, (random, "_inst")
        if value is time.sleep or (isinstance(value, MethodType) and value.__func__ is Guard.sleep):
            return getattr, (GUARD, "sleep")
        return NotImplemented

    def is_own(self, function: FunctionType) -> bool:
        """Is it the pupil's, or made on the spot by a library, so that it has no name to go by?"""
        made = "<" in function.__code__.co_qualname  # "<locals>" or "<lambda>"
        return made or not is_library(function.__globals__.get("__name__"))

    def function(self, function: FunctionType) -> tuple[Any, ...]:
        code, names = function.__code__, function.__globals__
        source = "".join(linecache.getlines(code.co_filename, names))
        if twin := rewriting.guarded_twin(code, source):
            self.sources[code.co_filename] = source
        used = {name: names[name] for name in names_used(code) if name in names}
        for name in "exit", "quit", "open":  # a notebook has its own, which belong to its kernel
            if name in used and is_library(getattr(used[name], "__module__", None)):
                del used[name]
        self.used += used.items()
        parts = ("__defaults__", "__kwdefaults__", "__name__", "__qualname__", "__dict__")
        state = used, {part: getattr(function, part) for part in parts}
        made_from = GUARD, marshal.dumps(twin or code), bool(twin), self.home(names)
        return new_function, (*made_from, function.__closure__), state, None, None, fill_function


def untracked(recipe: Any) -> Any:
    """Given a class's id, cloudpickle would fill the original class again, and make no copy."""
    if recipe is NotImplemented or len(recipe) == 2:
        return recipe
    make, (*parts, _id, extra), *filling = recipe
    return make, (*parts, None, extra), *filling


def new_module(guard: Guard, name: str) -> ModuleType:
    module = ModuleType(name)
    vars(module)["__builtins__"] = guard.builtins
    return module


def library(guard: Guard, name: str) -> object:
    return guard.modules.named(name)


def new_function(
    guard: Guard, data: bytes, guarded: bool, home: ModuleType, cells: tuple[CellType, ...] | None
) -> FunctionType:
    code = marshal.loads(data)
    if not guarded:
        guard.traced.update(rewriting.nested(code))
    return FunctionType(code, vars(home), closure=cells)


def fill_function(function: FunctionType, state: tuple[dict[str, Any], dict[str, Any]]) -> None:
    function.__globals__.update(state[0])
    fill(function, state[1])


def fill(thing: object, parts: dict[str, Any]) -> None:
    for name, part in parts.items():
        setattr(thing, name, part)


def cached(function: FunctionType, settings: dict[str, Any]) -> object:
    return functools.lru_cache(**settings)(function)


def same(value: object) -> object:
    return value
