"""The play page in a live class. It shows the pupil's table whenever they have a seat."""

from typing import TYPE_CHECKING

from fangtyven.match.shelf import Autosave
from fangtyven.table.start import Start
from fangtyven.ui.class_line import LINE, ONLINE, Reply

if TYPE_CHECKING:
    from fangtyven.table.app import App
    from fangtyven.table.lobby import Lobby
    from fangtyven.table.shared import SharedTable


class WithClass:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.here = False  # at a table, or looking for one
        self.start: Start | None = None
        self.lobby: Lobby | None = None
        self.table: SharedTable | None = None
        listeners = {"roll": self.offer, "games": self.follow, "lobby": self.relist, ONLINE: self.greet}
        self.stops = [
            LINE.listen(topic, app.guarded(lambda _, hear=hear: hear()))
            for topic, hear in listeners.items()
        ]

    def offer(self, start: Start | None = None) -> None:
        self.start = start or self.start
        if self.start and not self.start.closed:
            self.start.offer_class(self.enter if LINE.news.get("roll") else None)

    def say_here(self, here: bool) -> None:
        if here != self.here:
            self.here = here
            LINE.ask("games.here", here=here)

    def enter(self) -> None:
        self.say_here(True)
        self.follow()

    def back(self) -> None:
        self.say_here(False)
        self.app.offer()

    def greet(self) -> None:
        """A new line knows nothing of this page."""
        if self.here and LINE.online:
            LINE.ask("games.here", here=True)
        self.follow()

    def relist(self) -> None:
        if self.lobby and not self.lobby.closed and not LINE.news.get("games"):
            self.lobby.refresh()

    def follow(self) -> None:
        if news := LINE.news.get("games"):
            self.say_here(True)
        if not self.here:
            return
        if not news and not LINE.news.get("roll"):  # no longer in the class
            self.back()
        elif not news or news["phase"] == "waiting":
            self.show_lobby()
        elif table := self.shown():
            table.follow(news)
        else:
            LINE.ask("games.whole", self.app.guarded(self.begin))

    def shown(self) -> "SharedTable | None":
        """The table on the screen, if it is the one that the pupil sits at."""
        news, table = LINE.news["games"], self.table
        is_it = table and (table.match.table["id"], table.match.you) == (news["id"], news["you"])
        return table if is_it and table and not table.closed else None

    def show_lobby(self) -> None:
        from fangtyven.table.lobby import Lobby

        if not self.lobby or self.lobby.closed:
            self.lobby = Lobby(self.app.lang, self.back)
        self.lobby.refresh()
        self.app.show(self.lobby)

    def begin(self, reply: Reply) -> None:
        """With no answer, the next news tries again."""
        from fangtyven.match.shared import SharedMatch
        from fangtyven.table.shared import SharedTable

        news, app = LINE.news.get("games"), self.app
        if news and reply.ok and reply.ok["at"][0] == news["id"] and not self.shown():
            match = SharedMatch(news, reply.ok, Autosave(app.say("shared.saved_as")))
            app.table = self.table = SharedTable(match, app.lang, app.pages())
            app.show(self.table)
            match.save()

    def close(self) -> None:
        self.say_here(False)
        for stop in self.stops:
            stop()
