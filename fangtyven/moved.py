"""Where modules used to be. Programs and pupils' notebooks that import an old path keep working."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

COURSE, TOWN = "tutor.exercises", "classroom.town"

# Each old module, and the ones that now have its names.
MOVED = {
    **{name: [f"model.{name}"] for name in ("board", "state", "moves", "events")},
    **{name: [f"text.{name}"] for name in ("rulebook", "terminal")},
    **{name: [f"engine.{name}"] for name in ("paths", "movement", "refusals", "game")},
    **{name: [f"storage.{name}"] for name in ("files", "boardfile", "saving", "spreadsheet")},
    **{name: [f"launch.{name}"] for name in ("cli", "kit", "lab")},
    "words": ["text.words", "model.errors"],
    "bots.fairness": ["storage.fairness"],
    "ui.app": ["table.app"],
    "ui.dice": ["chance.screens"],
    "tutor.handin": ["storage.handin", "storage.answers"],
    "tutor.progress": ["storage.progress"],
    "tutor.show": ["course.show"],
    TOWN: ["editor"],
    COURSE: ["course"],
    **{f"{COURSE}.lesson{n:02}": [f"course.lesson{n:02}"] for n in range(1, 13)},
}


def attribute(package: str, name: str) -> ModuleType:
    """For a package's `__getattr__`, since a module that it had loaded was its attribute too."""
    if f"{package}.{name}".removeprefix("fangtyven.") not in MOVED:
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    return import_module(f"{package}.{name}")


class Forwarder:
    """Python asks this first for every module that is imported."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name.startswith("fangtyven.") and name.removeprefix("fangtyven.") in MOVED:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, old: ModuleType) -> None:
        for name in reversed(MOVED[old.__name__.removeprefix("fangtyven.")]):
            new = import_module(f"fangtyven.{name}")
            own = ("__all__", "__doc__")
            vars(old).update({k: v for k, v in vars(new).items() if k in own or not k.startswith("__")})


sys.meta_path.insert(0, Forwarder())
