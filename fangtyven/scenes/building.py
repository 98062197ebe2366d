"""The public functions. The kit's own scenes and puzzles are just stored arguments for them."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fangtyven.engine.game import Game
from fangtyven.model.board import Board
from fangtyven.scenes import puzzles, recordings
from fangtyven.scenes.cases import Case, build_cases
from fangtyven.scenes.reading import SceneError, Text
from fangtyven.storage.files import AnyPath
from fangtyven.text import rulebook, words

if TYPE_CHECKING:
    from fangtyven.scenes.screens.puzzle import PuzzleScreen
    from fangtyven.scenes.screens.replay import ReplayScreen
    from fangtyven.scenes.screens.scene import SceneScreen

DATA = Path(__file__).with_name("data")


@cache
def stored(name: str) -> dict[str, Any]:
    """The arguments in one file. Those that have no words of their own get every language's."""
    tables = tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))
    texts = {lang: words.catalog(f"scenes/{name}", lang) for lang in words.LANGUAGES}
    for entry, arguments in tables.items():
        places = {key: (arguments, key) for key in ("title", "text")}
        places |= {str(n): (case, "text") for n, case in enumerate(arguments.get("cases", ()), 1)}
        for key, (table, argument) in places.items():
            if key in texts[words.FALLBACK].get(entry, ()):
                table.setdefault(argument, {lang: texts[lang][entry][key] for lang in texts})
    return tables


def scene(
    town: Board | AnyPath | Sequence[str],
    pieces: Mapping[str, str] | None = None,
    money: Mapping[str, int] | None = None,
    dice: int | Sequence[int] | None = None,
    moves: str | Sequence[str] | None = None,
    *,
    ask: str | None = None,
    text: Text | None = None,
    title: Text | None = None,
    rule: str | None = None,
    cases: Sequence[Mapping[str, Any]] | None = None,
    lang: str | None = None,
    **more: Any,
) -> "SceneScreen":
    """A scene to guess about, step through and try. docs/scenes.md explains each argument.

    scene("P......H", pieces={"thief1": "c1", "officer1": "e1"}, money={"thief1": 5000}, dice=[3])
    """
    from fangtyven.scenes.screens.scene import SceneScreen

    topic = rulebook.known(rule) if rule else ""
    given = dict(
        more, town=town, pieces=pieces, money=money, dice=dice, moves=moves, ask=ask, text=text
    )
    built = build_cases(given, cases, topic)
    return SceneScreen(built, topic, title, lang)


def arguments_for(number: str) -> dict[str, Any]:
    chapter = stored(f"{int(number.partition('.')[0]):02}")
    if number not in chapter:
        raise SceneError("position.no_scene", rule=number)
    return dict(chapter[number])


def cases_of(number: str) -> list[Case]:
    arguments = arguments_for(number)
    arguments.pop("title", None)
    return build_cases(arguments, arguments.pop("cases", None), number)


def rule(number: str, lang: str | None = None) -> "SceneScreen":
    """The scene for a numbered rule, as in `rule("6.5")`."""
    from fangtyven.scenes.screens.scene import SceneScreen

    title = arguments_for(number := rulebook.known(number)).get("title")
    return SceneScreen(cases_of(number), number, title, lang, kept=True)


def puzzle(
    town: Board | AnyPath | Sequence[str],
    pieces: Mapping[str, str] | str | None = None,
    money: Mapping[str, int] | None = None,
    dice: Sequence[int] | Mapping[str, Sequence[int]] | None = None,
    goal: str | None = None,
    *,
    text: Text | None = None,
    title: Text | None = None,
    lang: str | None = None,
    **more: Any,
) -> "PuzzleScreen":
    """One of the kit's puzzles, as in `puzzle("9a")`, or your own. docs/scenes.md explains.

    puzzle("P......H", pieces={"thief1": "d1"}, dice=[1, 3], goal="reach h1")
    """
    from fangtyven.scenes.screens.puzzle import PuzzleScreen

    if goal is None and dice is None and not isinstance(pieces, Mapping):
        lang = lang or pieces  # puzzle("9a", "en"), like rule("9.1", "en")
        name, known = str(town).strip().lower(), stored("puzzles")
        if name not in known:
            raise SceneError("position.no_puzzle", name=name[:40], known=", ".join(known))
        given = dict(known[name])
        dice, goal, title, text = (given.pop(key, None) for key in ("dice", "goal", "title", "text"))
    else:
        name, given = "", dict(more, town=town, pieces=pieces, money=money)
    return PuzzleScreen(puzzles.build(given, dice, goal), title, text, lang, kept_as=name)


def replay(game: Game | AnyPath | None = None, lang: str | None = None) -> "ReplayScreen":
    """Step through a game or a save file. With neither, the newest saved game, or else an example."""
    from fangtyven.scenes.screens.replay import ReplayScreen

    return ReplayScreen(recordings.find(game), lang)
