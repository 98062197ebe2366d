"""The table in a game with the class: whose turn it is, who is away, and what the others ask."""

from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from fangtyven.match.shared import News, SharedMatch
from fangtyven.table.table import Table
from fangtyven.table.texts import Badge, Texts, role_of
from fangtyven.text import pages, words
from fangtyven.ui.class_line import LINE, OFFLINE, Reply
from fangtyven.ui.panel import box, html, set_class, set_visible

SLOW_LINE = 1.5  # seconds, after which a move is said to be on its way


class SharedTexts(Texts):
    match: SharedMatch

    def in_turn(self) -> Badge:
        badge = super().in_turn()
        mine = self.match.persons_turn
        return badge._replace(name=words.say("shared.your_turn", self.lang)) if mine else badge

    def turn(self, prompt: Markup) -> Markup:
        you = self.badge(self.match.you)._replace(name=role_of(self.match.you, self.lang))
        return super().turn(prompt + pages.macros("table/shared", self.lang).you_are(you))

    def remarks(self, player: str) -> list[str]:
        table = self.match.table
        marks = {"you": [self.match.you], "away": table["away"], "computer": table["bots"]}
        return [words.say(f"shared.{key}", self.lang) for key in marks if player in marks[key]]


class SharedTable(Table):
    """`ways_out` needs only the pages that open over the table."""

    match: SharedMatch
    speaker = SharedTexts
    not_now = "shared.not_your_turn"

    def __init__(
        self, match: SharedMatch, lang: str, ways_out: Mapping[str, Callable[..., object]]
    ) -> None:
        self.sending = self.leaving = False
        wishes = {kind: partial(self.send, "wish", kind=kind) for kind in ("again", "swap")}
        super().__init__(match, lang, {**ways_out, **wishes, "new": partial(self.ask_to_leave, True)})
        match.send = self.send
        self.add_class("ft-shared")
        self.tools.buttons["new"].description = self.say("shared.go")
        actions: dict[str, Callable[[], object]] = {
            "yes": partial(self.answer, True),
            "no": partial(self.answer, False),
            "never_mind": partial(self.answer, False),
            "replace": lambda: self.send("replace", player=self.game.player),
            "take_back": partial(self.send, "here", here=True),
            "leave": self.leave,
            "stay": partial(self.ask_to_leave, False),
        }
        self.answers = {
            name: self.button(self.say(f"shared.{name}"), action, f"ft-decides ft-say-{name}")
            for name, action in actions.items()
        }
        self.question = html()
        self.notice = box("ft-column ft-company", self.question, box("ft-row", *self.answers.values()))
        self.show_company()

    # To the server

    def send(self, verb: str, **facts: object) -> None:
        if verb == "move":
            if self.sending:
                return
            self.sending = True
            self.later(SLOW_LINE, lambda: self.tell(self.say("shared.sending")))
        LINE.ask(f"games.{verb}", self.guarded(partial(self.replied, verb)), at=self.match.at, **facts)

    def replied(self, verb: str, reply: Reply) -> None:
        if verb == "move":
            self.sending = False
            self.cancel_later()
            self.tell("")
        if reply.error and reply.error != "shared.stale":  # then the news shows why
            self.tell(self.say("shared.not_sent") if reply.error == OFFLINE else reply.text, "ft-bad")
        elif verb == "whole" and reply.ok and reply.ok["at"][0] == self.match.at[0]:
            undone = reply.ok["at"][1] != self.match.at[1]
            self.match.catch_up(reply.ok)
            self.tell(self.say("shared.undone") * undone)
            self.show_company()

    def answer(self, yes: bool) -> None:
        if wish := self.match.table["wish"]:
            self.send("answer", by=wish["by"], yes=yes)

    def ask_to_leave(self, leaving: bool) -> None:
        if self.match.ended and leaving:
            self.leave()
        else:
            self.leaving = leaving
            self.show_company()

    def leave(self) -> None:
        self.send("leave", table=self.match.table["id"])

    # From the server

    def follow(self, table: News) -> None:
        wish, you = self.match.table["wish"], self.match.you
        asked_to_undo = wish and (wish["kind"], wish["by"]) == ("undo", you)
        if not self.match.follow(table):
            self.send("whole")
        elif asked_to_undo and not table["wish"]:
            self.tell(self.say("shared.not_undone"))
        self.players.value = self.texts.players()
        self.show_decision()
        self.show_tools()
        self.show_company()

    # What they see

    def waiting(self) -> str:
        if (player := self.game.state.player) in self.game.bots:
            return super().waiting()
        return self.say("shared.thinking", name=self.texts.name(player))

    @property
    def can_play_again(self) -> bool:
        return self.game.over and not self.match.stopped and len(self.match.table["names"]) > 1

    def show_tools(self) -> None:
        alone = dict.fromkeys(("own_die", "finish", "resume", "hurry", "skip"), False)
        self.tools.show(self.match, **alone, again=self.can_play_again, swap=self.can_play_again)

    def matter(self) -> tuple[str, str, tuple[str, ...]]:
        """The one thing that there is to say: its key, whom it is about, and its buttons."""
        table, you, player = self.match.table, self.match.you, self.game.state.player
        if not LINE.online:
            return "offline", you, ()
        if self.match.ended and not self.can_play_again:
            return "stopped" if self.match.stopped else "all_gone", you, ("leave",)
        if self.leaving and not self.match.ended:
            return "really_leave", you, ("leave", "stay")
        if you in table["bots"] and not self.match.ended:
            return "replaced", you, ("take_back",)
        if wish := table["wish"]:
            is_undo = wish["kind"] == "undo"
            if you in wish["agreed"]:
                return "asked", you, ("never_mind",) * (is_undo and wish["by"] == you)
            return f"wants_{wish['kind']}", wish["by"], ("yes", "no") * is_undo
        is_awaited = not self.match.ended and player not in (you, *table["bots"])
        if is_awaited and (player in table["away"] or table["slow"]):
            return "is_away" if player in table["away"] else "is_slow", player, ("replace",)
        return "", you, ()

    def show_company(self) -> None:
        home = self.tools.afterwards if self.match.ended else self.whole
        if self.notice not in home.children:
            self.whole.children = [part for part in self.whole.children if part is not self.notice]
            home.children += (self.notice,)
        key, player, answers = self.matter()
        text = key and self.say(f"shared.{key}", name=self.texts.name(player))
        self.question.value = self.macros("ui/parts").alert(text)
        for name, button in self.answers.items():
            set_visible(button, name in answers)
        set_visible(self.notice, bool(key))
        set_class(self.notice, "ft-cut-off", key == "offline")
        if LINE.online and self.told == self.say("shared.not_sent"):
            self.tell("")
