"""`ft.play`: the set-up screen, the play table, and the pages that open over it."""

import os
from pathlib import Path
from typing import Any

from fangtyven.engine.game import Game
from fangtyven.match.match import Match
from fangtyven.match.seats import Player, Seats
from fangtyven.match.shelf import Autosave
from fangtyven.model.board import Board
from fangtyven.model.errors import SettingError
from fangtyven.storage import boardfile, saving
from fangtyven.storage.files import AnyPath
from fangtyven.table import guide
from fangtyven.table.setup import Setup
from fangtyven.table.table import Table
from fangtyven.text import rulebook
from fangtyven.ui.panel import Panel, box, html, set_visible

DRAWN = 0.7  # seconds; a new widget can take the focus only once the browser has drawn it


def play(
    game: Game | Board | AnyPath | None = None,
    lang: str | None = None,
    *,
    police: Player | None = None,
    thief: Player | None = None,
) -> "App":
    """The play table, as a widget.

    With no game it begins with the set-up screen; so too with a town, which is then the first choice.
    `police` and `thief` seat the computer ("random", "easy" or "hard") or your own `bot(view, moves)`.
    """
    file = None
    if isinstance(game, str | os.PathLike):
        file = saved_game(game)
        game = Game.load(file) if file else Board.load(game)
    if not isinstance(game, Game | Board | None):
        raise SettingError("table.not_a_game", value=repr(game)[:60])
    return App(game, lang, Seats({"police": police, "thief": thief}), file)


def saved_game(source: AnyPath) -> Path | None:
    """None if `source` is a town. With no ending, a name is a town's before it is a game's."""
    file, town = saving.find(source), boardfile.find(source)
    return file if file.suffix.lower() == ".json" and town.suffix != ".toml" else None


class App(Panel):
    def __init__(
        self, game: Game | Board | None, lang: str | None, seats: Seats, file: Path | None = None
    ) -> None:
        super().__init__(lang, "ft-app")
        self.seats = seats
        self.town = game if isinstance(game, Board) else None
        if isinstance(game, Game):
            game.bots |= {p: wish for p in game.state.players if (wish := seats.wish_for(p))}
            if file and file.parent.resolve() == saving.games_folder().resolve():
                self.begin(game, Autosave(file.stem, file))
            else:  # a file from elsewhere is left as it is
                self.begin(game, Autosave(self.say("setup.game")))
        else:
            self.set_up()

    def set_up(self) -> None:
        self.setup = Setup(self.lang, self.seats, self.sit_down, self.town)
        self.show(self.setup)

    def begin(self, game: Game, autosave: Autosave) -> None:
        self.table = Table(Match(game, self.seats, autosave), self.lang, self.go_to)
        self.show(self.table)
        self.table.match.run()

    def sit_down(self, game: Game, autosave: Autosave) -> None:
        self.begin(game, autosave)
        self.later(DRAWN, self.table.come_into_view)

    def go_to(self, screen: str) -> None:
        if screen == "setup":
            self.set_up()
            return
        page = self.page(screen)
        self.table.match.pause()  # the computer waits while the players read
        set_visible(self.table, False)
        back = self.button(self.say("table.back"), self.back, "ft-main ft-back")
        self.show(self.table, box("ft-column", box("ft-row", back), page))
        self.later(DRAWN, back.focus)

    def page(self, screen: str) -> Any:
        from fangtyven import scenes  # not needed to play, and slow to load

        if screen in rulebook.NUMBERS:
            scene = scenes.rule(screen, lang=self.lang).widget
            warning = guide.published_only(self.table.game.state, screen, self.lang)
            return box("ft-column", html(warning), scene) if warning else scene
        if screen == "replay":
            return scenes.replay(self.table.game, lang=self.lang).widget
        return html(guide.guide(self.table.game.state, self.lang))

    def back(self) -> None:
        self.show(self.table)
        set_visible(self.table, True)
        self.table.match.run()
        self.table.come_into_view()
