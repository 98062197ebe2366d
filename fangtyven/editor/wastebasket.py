"""The towns that were deleted last. Each lies in a numbered folder, as it lay among the towns."""

from pathlib import Path

from fangtyven.model.board import BoardError
from fangtyven.storage import files
from fangtyven.storage.boardfile import towns_folder

ROOM = 10  # towns


def folder() -> Path:
    return towns_folder() / "deleted"


def bags() -> list[Path]:
    """The latest first."""
    found = (bag for bag in folder().glob("*") if bag.name.isdecimal() and contents(bag))
    return sorted(found, key=lambda bag: int(bag.name), reverse=True)


def contents(bag: Path) -> list[Path]:
    """The draft first, if there is one."""
    return [*bag.glob("drafts/*.toml"), *bag.glob("*.toml")]


def throw_in(town: list[Path]) -> Path:
    earlier = bags()
    bag = folder() / str(int(earlier[0].name) + 1 if earlier else 1)
    move({file: bag / file.relative_to(towns_folder()) for file in town})
    for oldest in earlier[ROOM - 1 :]:
        files.remove(oldest, BoardError)
    return bag


def take_out(bag: Path, stem: str) -> None:
    move({file: towns_folder() / file.relative_to(bag).with_stem(stem) for file in contents(bag)})
    files.remove(bag, BoardError)


def move(targets: dict[Path, Path]) -> None:
    for target in targets.values():  # first, so that a full disk does not part a town's files
        files.make_folder(target.parent, BoardError)
    for file, target in targets.items():
        files.move(file, target, BoardError)
