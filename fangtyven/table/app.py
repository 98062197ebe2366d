"""`ft.play`: the cards, the play table, and the pages that open over it.

A child waits for the cards, so whatever they do not need is imported when it is used.
"""

import os
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fangtyven.engine.game import Game
from fangtyven.match import lineup, shelf
from fangtyven.match.lineup import Person
from fangtyven.match.shelf import Autosave
from fangtyven.model.board import Board
from fangtyven.model.errors import SettingError
from fangtyven.storage import boardfile, progress, saving
from fangtyven.storage.files import AnyPath
from fangtyven.table.start import Start, latest_game
from fangtyven.table.with_class import WithClass
from fangtyven.ui.panel import Panel, box, html, set_visible

if TYPE_CHECKING:
    from fangtyven.match.seats import Player, Seats

CARDS_SENT = 0.1  # seconds


def play(
    game: Game | Board | AnyPath | None = None,
    lang: str | None = None,
    *,
    police: "Player | None" = None,
    thief: "Player | None" = None,
) -> "App":
    """The play table, as a widget.

    With no game it begins with the cards that start one, or with the game that was going on a moment
    ago. With a town, the cards start a game there.
    `police` and `thief` seat the computer ("random", "easy" or "hard") or your own `bot(view, moves)`.
    """
    file = None
    if isinstance(game, str | os.PathLike):
        file = saved_game(game)
        game = Game.load(file) if file else Board.load(game)
    if not isinstance(game, Game | Board | None):
        raise SettingError("table.not_a_game", value=repr(game)[:60])
    return App(game, lang, {"police": police, "thief": thief}, file)


def saved_game(source: AnyPath) -> Path | None:
    """None if `source` is a town. With no ending, a name is a town's before it is a game's."""
    file, town = saving.find(source), boardfile.find(source)
    return file if file.suffix.lower() == ".json" and town.suffix != ".toml" else None


class App(Panel):
    def __init__(
        self,
        game: Game | Board | None,
        lang: str | None,
        wishes: "dict[str, Player | None]",
        file: Path | None = None,
    ) -> None:
        super().__init__(lang, "ft-app")
        self.with_class: WithClass | None = None
        self.wishes = {role: wish for role, wish in wishes.items() if wish is not None}
        self.town = game if isinstance(game, Board) else None
        self.last: Game | None = None  # the game that was just left, whose settings are kept
        if self.wishes:
            self.seats.new_game()  # a mistake in them is the cell's error, and need not wait for a tap
        if isinstance(game, Game):
            game.bots |= {p: wish for p in game.state.players if (wish := self.seats.wish_for(p))}
            ours = file and file.parent.resolve() == saving.games_folder().resolve()
            self.begin(game, file if ours else None)  # a file from elsewhere is left as it is
        elif self.town or self.wishes:
            self.offer()
        else:
            self.with_class = WithClass(self)
            self.offer(come_back=True)
            self.with_class.follow()

    @cached_property
    def seats(self) -> "Seats":
        from fangtyven.match.seats import Seats

        return Seats(self.wishes)

    def offer(self, come_back: bool = False, people: Sequence[Person] = ()) -> None:
        """Show the cards."""
        file, game = latest_game() or (None, None)
        go_on = None
        if file and game and not game.over and not shelf.missing_rules(game):
            if come_back and shelf.is_in_play(file) and not any(map(lineup.is_own, game.bots.values())):
                self.begin(game, file)
                return
            go_on = partial(self.sit_down, game, file)
        known = self.last or game
        self.start = Start(
            self.lang,
            people or (lineup.people_in(known) if known else [Person(progress.desk().worker.name)]),
            self.quick,
            self.learn,
            self.more,
            go_on,
        )
        if self.with_class:
            self.with_class.offer(self.start)
        self.show(self.start)
        self.later(CARDS_SENT, lambda: import_module("fangtyven.table.guided"))  # while they are read

    def quick(self, side: str, people: list[Person]) -> None:
        self.sit_down(lineup.quick_game(side, people, self.town, self.seats.wish_for))

    def learn(self, side: str, people: list[Person]) -> None:
        from fangtyven.match import guided

        self.sit_down(guided.first_game(side, people[0]), name=self.say("guided.name"))

    def more(self) -> None:
        from fangtyven.table.setup import Setup

        people = self.start.people("together")
        self.setup = Setup(self.lang, self.seats, self.sit_down, self.town, people, self.last)
        self.show(
            box("ft-row", self.button(self.say("start.back"), partial(self.offer, people=people))),
            self.setup,
        )

    def begin(self, game: Game, file: Path | None = None, name: str = "") -> None:
        """The game goes on in the file that it came from, or gets a new one by this name."""
        from fangtyven.match import guided
        from fangtyven.match.match import Match
        from fangtyven.table.guided import GuidedTable
        from fangtyven.table.table import Table

        autosave = Autosave(file.stem if file else name or self.say("setup.game"), file)
        ways_out: dict[str, Callable[..., object]] = {
            "new": self.leave,
            "leave": self.leave,
            "again": lambda: self.once_more(lineup.again(game)),
            "swap": lambda: self.once_more(lineup.swapped(game)),
            **self.pages(),
        }
        self.table: Table
        if side := guided.side_of(game):
            people, other = lineup.people_in(game), "police" if side == "thief" else "thief"
            ways_out["real_game"] = partial(self.quick, side, people)
            ways_out["other_side"] = partial(self.learn, other, people)
            self.table = GuidedTable(
                guided.GuidedMatch(game, self.seats, autosave), self.lang, ways_out
            )
        else:
            self.table = Table(Match(game, self.seats, autosave), self.lang, ways_out)
        self.show(self.table)
        self.table.match.run()

    def sit_down(self, game: Game, file: Path | None = None, name: str = "") -> None:
        """A game that was begun with a tap is saved at once, so that a reload finds it."""
        self.begin(game, file, name)
        if not self.table.match.ended:
            self.table.match.save()

    def once_more(self, game: Game) -> None:
        hurried = self.table.match.hurried
        self.sit_down(game)
        self.table.match.hurry(hurried)

    def leave(self) -> None:
        self.table.match.leave()
        if not self.table.guided:
            self.last = game = self.table.game
            if (
                game.board != self.town
            ):  # the cards keep to a town that was given, or is the children's own
                self.town = None if lineup.is_ours(game.board) else game.board
        self.offer()

    def close(self) -> None:
        if not getattr(self, "closed", True) and self.with_class:
            self.with_class.close()
        super().close()

    # The pages that open over the table

    def pages(self) -> dict[str, Callable[..., object]]:
        return {"guide": self.open_guide, "rule": self.open_rule, "replay": self.open_replay}

    def cover_table(self, *parts: Any) -> None:
        self.table.match.pause()  # the computer waits while the players read
        set_visible(self.table, False)
        back = self.button(self.say("table.back"), self.back, "ft-main ft-back ft-first ft-decides")
        self.show(self.table, box("ft-column ft-over-table", box("ft-row", back), *parts))

    def open_guide(self) -> None:
        from fangtyven.table import guide

        self.cover_table(html(guide.guide(self.table.game.state, self.lang)))

    def open_rule(self, number: str) -> None:
        from fangtyven import scenes
        from fangtyven.table import guide

        above = html(guide.about_rule(self.table.game.state, number, self.lang))
        self.cover_table(above, scenes.rule(number, lang=self.lang))

    def open_replay(self, move: int = 0) -> None:
        from fangtyven import scenes

        self.replay = scenes.replay(self.table.game, lang=self.lang)
        self.replay.open_at(move)
        self.cover_table(self.replay)

    def back(self) -> None:
        self.show(self.table)
        set_visible(self.table, True)
        self.table.match.run()
