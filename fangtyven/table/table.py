"""The play table, a view of a match: a click becomes a move, and a move a picture and sentences."""

from collections.abc import Callable
from typing import Any

from fangtyven import bots
from fangtyven.art import marks
from fangtyven.art.shapes import Shape
from fangtyven.bots.danger import SIDES, danger
from fangtyven.bots.pupil import Fault
from fangtyven.engine import movement
from fangtyven.engine.game import Step
from fangtyven.match.match import Match, View
from fangtyven.model.events import Refusal
from fangtyven.model.house_rules import HouseRuleError
from fangtyven.model.moves import ROLL, Move
from fangtyven.table.log import Log
from fangtyven.table.texts import Texts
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
    """`go_to` opens another screen: "setup", "guide", "replay", or a rule's number."""

    def __init__(self, match: Match, lang: str, go_to: Callable[[str], object]) -> None:
        super().__init__(lang)
        self.match, self.game = match, match.game
        match.view = match.clock = self
        self.texts = Texts(match, lang)
        self.told = ""
        self.shading = False
        self.trail: list[Shape] = []

        self.controls = Controls(self, self.play, self.click, self.picked)
        roll, hurry = self.guarded(lambda: self.play(ROLL)), self.guarded(match.run)
        self.board = BoardCanvas(self.game.board, self.guarded(self.click), roll, hurry, lang=lang)
        self.turn, self.players = html(classes="ft-turn"), html(classes="ft-players")
        self.remark, self.scores = html(classes="ft-hidden"), html(classes="ft-scores")
        self.saved_as = html(classes="ft-saved")
        self.not_saved, self.failed = (html(classes="ft-bad ft-not-saved ft-hidden") for _ in range(2))
        self.happenings = Log(lang, self.guarded(go_to))

        def tool(key: str, action: Callable[[], object], classes: str = "") -> Any:
            return self.button(self.say(f"table.{key}"), action, f"ft-{key}-button {classes}")

        self.undo_button, self.hint_button = tool("undo", self.undo), tool("hint", self.hint)
        self.danger_button = tool("danger", self.toggle_danger)
        self.finish_button = tool("finish", self.finish)
        self.resume_button = tool("resume", lambda: match.stop(False))
        self.new_button = tool("new", lambda: go_to("setup"))
        self.tools = box(
            "ft-row ft-tools",
            *(self.undo_button, self.hint_button, self.danger_button),
            *(
                tool("guide", lambda: go_to("guide")),
                self.finish_button,
                self.new_button,
                self.saved_as,
            ),
        )
        replay = tool("replay", lambda: go_to("replay"))
        self.now = box("ft-column ft-decision", self.turn, self.controls, self.failed, self.remark)
        self.end = box("ft-column ft-end", self.scores, box("ft-row", replay, self.resume_button))
        changed = house_rules.summary(self.game.state, lang)
        own_rules = html(changed, "ft-players" if changed else "ft-hidden")
        record = box("ft-column ft-record", self.not_saved, own_rules, self.players, self.happenings)
        side = box("ft-column ft-side", self.now, self.end, record)
        self.whole = box("ft-table", box("ft-column ft-main-part", self.board, self.tools), side)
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
            self.tell("" if self.match.ended or self.match.trouble else self.say("table.not_now"))
            return
        match self.choosing.click(square):
            case Move() as move:
                self.play(move)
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

    def play(self, move: Move) -> None:
        self.tell("")
        self.warn(self.failed, "")
        self.match.play(move)

    def undo(self) -> None:
        self.trail = []
        self.match.undo()

    def finish(self) -> None:
        self.match.stop()

    def hint(self) -> None:
        if self.match.persons_turn:
            hint = bots.hint(self.game.state)
            self.choosing.pick(hint.move.piece or self.choosing.piece)
            self.draw(marks.ring(hint.move.square) if hint.move.square else [])
            self.tell(hint.text(self.lang, self.game.names), "ft-good")
            self.show_decision()

    def toggle_danger(self) -> None:
        self.shade(not self.shading)
        self.draw()
        self.tell(self.say("table.danger_means") if self.shading else "", "ft-note")

    def shade(self, on: bool) -> None:
        self.shading = on
        set_class(self.danger_button, "ft-chosen", on)

    # What the match tells

    def moved(self, step: Step, fault: Fault | None) -> float:
        seconds = self.board.play(step.before, step.events, self.game.state)
        if route := movement.route_of(step.before, step.move):
            self.trail = marks.trail(route)
        self.refresh()
        news = [
            event.text(self.lang, self.game.names) for event in step.events if event.kind in HEADLINES
        ]
        if fault:
            self.tell(fault.text(self.lang), "ft-bad")
        elif news or self.told == self.say("table.not_now"):
            self.tell(" ".join(news))
        return seconds

    def changed(self) -> None:
        self.tell("")
        self.warn(self.failed, self.match.trouble.text(self.lang) if self.match.trouble else "")
        self.refresh()

    def saved(self) -> None:
        if autosave := self.match.autosave:
            cause = autosave.trouble.text(self.lang) if autosave.trouble else ""
            name = autosave.file.stem if autosave.file and not cause else ""
            self.saved_as.value = name and self.say("table.saved", name=name)
            self.warn(self.not_saved, cause and self.say("table.not_saved", cause=cause))

    # What they see

    def tell(self, text: str, look: str = "ft-note") -> None:
        self.told = text
        with self.remark.hold_sync():
            styled(self.remark, f"ft-remark {look if text else 'ft-hidden'}")
            self.remark.value = self.macros("ui/parts").alert(text)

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
        return marks.flat(
            marks.shade(at, float(p), f"{p * SIDES}/{SIDES}") for at, p in chances.items() if p
        )

    def draw(self, on_top: marks.Marks = ()) -> None:
        choices = self.choosing.marks() if self.match.persons_turn else []
        roll = self.match.persons_turn and ROLL in self.choosing.legal
        self.board.show(self.game.state, [*self.trail, *self.danger_marks(), *choices], on_top, roll)

    def show_decision(self) -> None:
        if self.match.persons_turn:
            self.turn.value = self.texts.turn(self.choosing.prompt(self.lang, self.game.names))
        elif not self.match.ended:
            self.turn.value = self.texts.turn(
                self.say("table.halted" if self.match.trouble else "table.thinking")
            )
        self.controls.show(self.choosing if self.match.persons_turn else None)

    def refresh(self) -> None:
        self.choosing = Choosing(self.game)
        self.draw()  # first, since the board is where the players look
        self.show_decision()
        self.players.value = self.texts.players()
        self.happenings.show(self.game)
        if self.match.ended:
            self.scores.value = self.texts.scores()
        for widget in self.now, self.players, self.hint_button, self.danger_button, self.finish_button:
            set_visible(widget, not self.match.ended)
        set_visible(self.end, self.match.ended)
        set_visible(self.resume_button, not self.game.over and not self.match.missing)
        self.undo_button.disabled = not self.match.can_undo
        self.hint_button.disabled = not self.match.persons_turn
