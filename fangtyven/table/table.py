"""The play table, a view of a match: a click becomes a move, and a move a picture and sentences."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from fangtyven import bots
from fangtyven.art import heat, marks
from fangtyven.art.shapes import Shape
from fangtyven.bots.danger import danger
from fangtyven.bots.pupil import Fault
from fangtyven.engine import movement
from fangtyven.engine.game import Step
from fangtyven.match.match import Match, View
from fangtyven.model.events import Refusal
from fangtyven.model.house_rules import HouseRuleError
from fangtyven.model.moves import ROLL, Move
from fangtyven.table.ending import Story
from fangtyven.table.log import Log
from fangtyven.table.texts import Texts
from fangtyven.table.tools import Tools
from fangtyven.ui import house_rules
from fangtyven.ui.canvas import BoardCanvas
from fangtyven.ui.choosing import Choosing
from fangtyven.ui.controls import Controls
from fangtyven.ui.panel import Panel, box, html, set_class, set_visible, styled

HEADLINES = {
    *("robbery", "caught", "surrounded", "trapped", "telegram", "reward", "thief_out"),
    *("break_out", "no_six", "blocked", "sentence", "at_exit", "abroad", "last_chance"),
}


class Table(Panel, View):
    """`ways_out` has what leads to other screens, by the names of the buttons in table/tools.py.

    Its "rule" is given a rule's number, and its "replay" may be given a move's.
    """

    guided = False
    speaker = Texts
    not_now = "table.not_now"

    def __init__(self, match: Match, lang: str, ways_out: Mapping[str, Callable[..., object]]) -> None:
        super().__init__(lang, "ft-tabletop" + " ft-guided" * self.guided)
        self.match, self.game = match, match.game
        match.view = match.clock = self
        self.texts = self.speaker(match, lang)
        self.told = ""
        self.shading = self.own_die = False
        self.trail: list[Shape] = []
        self.moved_last = ""  # a square

        self.controls = Controls(self, self.play, self.click, self.picked, self.look_at)
        click, roll = self.guarded(self.click), self.guarded(lambda: self.play(ROLL))
        go_on = self.guarded(match.run)  # when a film is skipped
        self.board = BoardCanvas(self.game.board, click, roll, go_on, self.game.figures, lang)
        self.turn, self.players = html(classes="ft-turn"), html(classes="ft-players")
        self.remark, self.scores = html(classes="ft-hidden"), html(classes="ft-scores")
        self.not_saved, self.failed = (html(classes="ft-bad ft-not-saved ft-hidden") for _ in range(2))
        self.happenings = Log(lang, self.guarded(ways_out["rule"]))
        self.story = Story(self, self.texts, ways_out["replay"])
        actions = {
            "undo": match.undo,
            "hint": self.hint,
            "danger": self.toggle_danger,
            "own_die": self.toggle_own_die,
            "finish": match.stop,
            "resume": lambda: match.stop(False),
            "hurry": self.toggle_hurry,
            "skip": match.skip_to_end,
        }
        self.tools = tools = Tools(self, {**ways_out, **actions}, self.happenings, self.guided)

        changed = house_rules.summary(self.game.state, lang)
        own_rules = html(changed, "ft-own-rules" if changed else "ft-hidden")
        self.now = box("ft-column ft-decision", self.controls, tools.waiting, self.failed, self.remark)
        self.end = box("ft-column ft-end", self.scores, tools.afterwards)
        record = box("ft-column ft-record", self.not_saved, self.players, own_rules)
        side = self.turn, self.now, self.end, record, tools.bar, tools.drawer
        self.whole = box("ft-table", box("ft-town", self.board), *side, self.story)
        self.show(self.whole)
        self.refresh()

    def guarded(self, action: Callable[..., object]) -> Callable[..., None]:
        def run(*arguments: object) -> None:
            try:
                action(*arguments)
            except HouseRuleError as error:
                self.warn(self.failed, error.text(self.lang))

        return super().guarded(run)

    # What the players do

    def click(self, square: str) -> None:
        if not self.match.persons_turn:
            self.tell("" if self.match.ended or self.match.trouble else self.say(self.not_now))
            return
        match self.choosing.click(square):
            case Move() as move:
                self.play(move)
            case Refusal() if piece := self.choosing.other_piece_for(square):
                self.choosing.pick(piece)
                self.picked()
                self.look_at(square)
            case Refusal() as refusal:
                self.refuse(refusal)
            case None:
                self.picked()

    def refuse(self, refusal: Refusal) -> None:
        self.draw(marks.cross(refusal.square) if refusal.square else [])
        text = refusal.text(self.lang, self.game.names)
        self.tell(self.say("game.cited", text=text, rule=refusal.rule), "ft-bad")
        self.show_decision()

    def picked(self) -> None:
        self.draw()
        self.tell("")
        self.show_decision()

    def look_at(self, square: str, move: Move | None = None) -> None:
        """Show the way to a square that can be chosen. The car may have several: `move` says which."""
        routes = map(self.choosing.route, [move] if move else self.choosing.moves_to(square)[:1])
        self.draw([*map(marks.trail, routes), marks.ring(square)] if square else [])

    def play(self, move: Move) -> None:
        self.tell("")
        self.warn(self.failed, "")
        self.match.play(move)

    def hint(self) -> None:
        if self.match.persons_turn:
            hint = bots.hint(self.game.state)
            self.choosing.pick(hint.move.piece or self.choosing.piece)
            self.show_decision()
            self.controls.point_at(hint.move)
            self.look_at(hint.move.square, hint.move)
            self.tell(hint.text(self.lang, self.game.names), "ft-good")

    def toggle_danger(self) -> None:
        self.shade(not self.shading)
        self.draw()
        self.tell(self.say("table.danger_means") if self.shading else "", "ft-note")

    def shade(self, on: bool) -> None:
        self.shading = on
        self.tools.choose("danger", on)

    def toggle_own_die(self) -> None:
        self.own_die = not self.own_die
        self.tools.choose("own_die", self.own_die)
        set_class(self.controls, "ft-with-real-die", self.own_die)

    def toggle_hurry(self) -> None:
        self.match.hurry(not self.match.hurried)
        self.show_tools()

    # What the match tells

    def moved(self, step: Step, fault: Fault | None) -> float:
        before, by_person = step.before, self.match.person_decides(step.before)
        speed = 1 if by_person else self.match.speed
        seconds = self.board.play(before, step.events, self.game.state, speed)
        if route := movement.route_of(before, step.move):
            self.trail = marks.trail(route)
        self.moved_last = step.move.square or self.moved_last
        # The words beside the board must not give away how such a film ends.
        at_exit = any(thief.status == "waiting" for thief in before.thieves)
        set_class(self.whole, "ft-suspense", at_exit or before.phase == "jail")
        self.refresh()
        names = self.game.names
        news = [event.text(self.lang, names) for event in step.events if event.kind in HEADLINES]
        if fault:
            self.tell(fault.text(self.lang), "ft-bad")
        elif news or self.told == self.say(self.not_now):
            self.tell_news(" ".join(news))
        return seconds

    def changed(self) -> None:
        self.trail = []
        self.tell("")
        self.warn(self.failed, self.match.trouble.text(self.lang) if self.match.trouble else "")
        self.refresh()

    def saved(self) -> None:
        if autosave := self.match.autosave:
            cause = autosave.trouble.text(self.lang) if autosave.trouble else ""
            name = autosave.file.stem if autosave.file and not cause else ""
            self.tools.saved_as.value = name and self.say("table.saved", name=name)
            self.warn(self.not_saved, cause and self.say("table.not_saved", cause=cause))

    # What they see

    def tell(self, text: str, look: str = "ft-note") -> None:
        self.told = text
        with self.remark.hold_sync():
            styled(self.remark, f"ft-remark {look if text else 'ft-hidden'}")
            self.remark.value = self.macros("ui/parts").alert(text)

    def tell_news(self, news: str) -> None:
        self.tell(news, "ft-headline")

    def warn(self, notice: Any, text: str) -> None:
        """Unlike a remark, a notice stays while the computer plays on."""
        notice.value = self.macros("ui/parts").alert(text)
        set_visible(notice, bool(text))

    def danger_marks(self) -> list[Shape]:
        """For the thief in turn or, in the police's turn, the first thief in town."""
        state = self.game.state
        in_town = [thief.name for thief in state.thieves if thief.status == "in town"]
        if not self.shading or self.match.ended or not in_town:
            return []
        try:
            chances = danger(state, state.player if state.player in in_town else in_town[0])
        except HouseRuleError as error:
            self.shade(False)
            self.warn(self.failed, error.text(self.lang))
            return []
        return heat.danger(chances)

    def draw(self, on_top: marks.Marks = ()) -> None:
        state, deciding = self.game.state, self.match.persons_turn
        choices = self.choosing.marks() if deciding else []
        roll = deciding and ROLL in self.choosing.legal
        self.board.followed = state.square_of(self.choosing.piece) if deciding else self.moved_last
        self.board.show(state, [*self.trail, *self.danger_marks(), *choices], on_top, roll)

    def new_choosing(self) -> Choosing:
        return Choosing(self.game)

    def prompt(self) -> Markup:
        return self.texts.prompt(self.choosing.prompt(self.lang, self.game.names))

    def waiting(self) -> str:
        return self.say("table.halted" if self.match.trouble else "table.thinking")

    def show_tools(self) -> None:
        self.tools.show(self.match)

    def show_decision(self) -> None:
        if self.match.persons_turn:
            self.turn.value = self.texts.turn(self.prompt())
        elif not self.match.ended:
            self.turn.value = self.texts.turn(self.texts.prompt(self.waiting()))
        self.controls.show(self.choosing if self.match.persons_turn else None)

    def refresh(self) -> None:
        self.choosing, ended = self.new_choosing(), self.match.ended
        self.draw()  # first, since the board is where the players look
        self.show_decision()
        self.show_tools()
        self.players.value = self.texts.players()
        self.happenings.show(self.game)
        if ended:
            self.scores.value = self.texts.scores()
        self.story.show(ended and bool(self.game.moves_made))
        for widget in self.turn, self.now, self.players:
            set_visible(widget, not ended)
        set_visible(self.end, ended)
