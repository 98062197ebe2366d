"""Pupils at a shared table: `Player` on a bare line."""

from fangtyven.storage import saving


class Player:
    """A `Caller` who looks at their table, and keeps a copy of its game."""

    def __init__(self, caller):
        self.caller, self.ask = caller, caller.ask
        self.ask("games.here", here=True)

    @property
    def table(self):
        """How it stands, with all the news that the server has sent by now."""
        self.ask("ping")
        return self.caller.news.get("games")

    def until(self, holds):
        self.ask("ping")
        return self.caller.until("games", lambda table: table and holds(table))

    @property
    def game(self):
        return saving.game_in(self.ask("games.whole")["game"], "")

    def do(self, verb, **facts):
        return self.ask(f"games.{verb}", **{"at": self.table["at"], **facts})

    def move(self):
        """What the easy bot would do."""
        self.do("move", move=self.game.suggest("easy"))
