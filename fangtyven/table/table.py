"""The play table: a click becomes a move, and the move becomes a picture and some sentences."""

from collections.abc import Callable
from html import escape
from typing import Any

from fangtyven import bots
from fangtyven.art import marks
from fangtyven.art.shapes import Shape
from fangtyven.bots.danger import SIDES, danger
from fangtyven.engine import movement
from fangtyven.engine.game import Game
from fangtyven.match.seats import Seats
from fangtyven.match.shelf import Autosave
from fangtyven.model.events import Refusal
from fangtyven.model.moves import Move
from fangtyven.storage.saving import SaveError
from fangtyven.table.log import Log
from fangtyven.table.texts import Texts
from fangtyven.ui.canvas import BoardCanvas
from fangtyven.ui.choosing import Choosing
from fangtyven.ui.controls import Controls
from fangtyven.ui.panel import Panel, box, html, set_class, set_visible, styled

BOT_PAUSE = 0.55  # seconds, so that a child can follow what the computer does
HEADLINES = {
    *("robbery", "caught", "surrounded", "trapped", "telegram", "reward", "thief_out"),
    *("break_out", "no_six", "blocked", "sentence", "at_exit", "abroad", "last_chance"),
}


class Table(Panel):
    """`go_to` opens another screen: "setup", "guide", "replay", or a rule's number."""

    def __init__(
        self, game: Game, lang: str, seats: Seats, autosave: Autosave, go_to: Callable[[str], object]
    ) -> None:
        super().__init__(lang)
        self.game, self.seats, self.autosave = game, seats, autosave
        self.texts = Texts(game, lang)
        self.choosing = Choosing(game)
        self.stopped = False  # by "finish now"
        self.shading = False
        self.trail: list[Shape] = []

        self.controls = Controls(self, self.play, self.click, self.picked)
        self.board = BoardCanvas(game.board, self.guarded(self.press))
        self.turn, self.players = html(classes="ft-turn"), html(classes="ft-players")
        self.remark, self.scores = html(classes="ft-hidden"), html(classes="ft-scores")
        self.saved, self.not_saved = (
            html(classes="ft-saved"),
            html(classes="ft-bad ft-not-saved ft-hidden"),
        )
        self.happenings = Log(lang, self.guarded(go_to))

        def tool(key: str, action: Callable[[], object], classes: str = "") -> Any:
            return self.button(self.say(f"table.{key}"), action, f"ft-{key}-button {classes}")

        self.undo_button, self.hint_button = tool("undo", self.undo), tool("hint", self.hint)
        self.danger_button = tool("danger", self.toggle_danger)
        self.finish_button = tool("finish", lambda: self.stop(True))
        self.resume_button = tool("resume", lambda: self.stop(False))
        self.new_button = tool("new", lambda: go_to("setup"), "ft-main")
        self.tools = box(
            "ft-row ft-tools",
            *(self.undo_button, self.hint_button, self.danger_button),
            *(tool("guide", lambda: go_to("guide")), self.finish_button, self.saved),
        )
        replay = tool("replay", lambda: go_to("replay"))
        self.now = box("ft-column ft-now", self.turn, self.controls, self.remark)
        self.end = box(
            "ft-column ft-end", self.scores, box("ft-row", self.new_button, replay, self.resume_button)
        )
        record = box("ft-column ft-record", self.not_saved, self.players, self.happenings)
        side = box("ft-side", self.now, self.end, record)
        self.whole = box("ft-table", box("ft-column ft-main-part", self.board, self.tools), side)
        self.whole.tabbable = False  # but it can be given the focus, which scrolls it into view
        self.show(self.whole)
        self.refresh()

    @property
    def ended(self) -> bool:
        return self.game.over or self.stopped

    @property
    def persons_turn(self) -> bool:
        return not self.ended and not self.seats.bot_of(self.game, self.game.player)

    # What the players do

    def press(self, square: str) -> None:
        self.controls.has_focus = False
        self.click(square)

    def click(self, square: str) -> None:
        if not self.persons_turn:
            self.tell("" if self.ended else self.say("table.not_now"))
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
        self.run_bots(self.step(move))

    def step(self, move: Move) -> float:
        """Make a move and show it. Returns the seconds that the piece takes to walk."""
        before = self.game.state
        events = self.game.play(move)
        seconds = 0.0
        if route := movement.route_of(before, move):
            self.trail = marks.trail(route)
            seconds = self.board.walk(before, move.piece, route)
        self.refresh()
        if news := [
            event.text(self.lang, self.game.names) for event in events if event.kind in HEADLINES
        ]:
            self.tell(" ".join(news), "ft-note")
        self.save()
        return seconds

    def run_bots(self, wait: float = 0) -> None:
        """Let the computer play its turns, at a pace if there is an event loop and at once if not."""
        self.cancel_later()
        while not self.ended and not self.persons_turn:
            if self.later(wait + BOT_PAUSE, lambda: self.run_bots(self.bot_step())):
                return
            self.bot_step()

    def bot_step(self) -> float:
        if escape(self.say("table.not_now")) in self.remark.value:
            self.tell("")
        move, fault = self.seats.choose(self.game)
        seconds = self.step(move)
        if fault:
            self.tell(fault.text(self.lang), "ft-bad")
        if self.controls.has_focus and (self.persons_turn or self.ended):
            self.focus()  # it was lost when the buttons were hidden
        return seconds

    def own_steps(self) -> list[int]:
        steps = enumerate(self.game.history)
        return [n for n, step in steps if not self.seats.bot_of(self.game, step.before.player)]

    def undo(self) -> None:
        """Go back to the last thing that a person did; the computer would only repeat its own moves."""
        for _ in self.game.history[(self.own_steps() or [len(self.game.history)])[-1] :]:
            self.game.undo()
        self.trail = []
        self.stop(False)
        self.save()

    def hint(self) -> None:
        if self.persons_turn:
            hint = bots.hint(self.game.state)
            self.choosing.pick(hint.move.piece or self.choosing.piece)
            self.draw(marks.ring(hint.move.square) if hint.move.square else [])
            self.tell(hint.text(self.lang, self.game.names), "ft-good")
            self.show_decision()

    def toggle_danger(self) -> None:
        self.shading = not self.shading
        set_class(self.danger_button, "ft-chosen", self.shading)
        self.draw()
        self.tell(self.say("table.danger_means") if self.shading else "", "ft-note")

    def stop(self, stopped: bool) -> None:
        self.stopped = stopped
        self.tell("")
        self.refresh()
        self.run_bots()
        if stopped:
            self.focus()

    def save(self) -> None:
        try:
            saved, trouble = self.say("table.saved", name=self.autosave.save(self.game).stem), ""
        except SaveError as error:
            saved, trouble = "", self.say("table.not_saved", cause=error.text(self.lang))
        self.saved.value, self.not_saved.value = escape(saved), escape(trouble)
        set_visible(self.not_saved, bool(trouble))

    # What they see

    def come_into_view(self) -> None:
        self.whole.focus()
        if self.persons_turn:
            self.controls.focus()

    def focus(self) -> None:
        if self.persons_turn:
            self.controls.focus()
        else:
            (self.new_button if self.ended else self.finish_button).focus()

    def tell(self, text: str, look: str = "ft-note") -> None:
        with self.remark.hold_sync():
            styled(self.remark, f"ft-remark {look if text else 'ft-hidden'}")
            self.remark.value = text and f'<div role="alert">{escape(text)}</div>'

    def danger_marks(self) -> list[Shape]:
        """For the thief in turn or, in the police's turn, the first thief in town."""
        state = self.game.state
        in_town = [thief.name for thief in state.thieves if thief.status == "in town"]
        if not self.shading or self.ended or not in_town:
            return []
        chances = danger(state, state.player if state.player in in_town else in_town[0])
        return marks.flat(
            marks.shade(at, float(p), f"{p * SIDES}/{SIDES}") for at, p in chances.items() if p
        )

    def draw(self, on_top: marks.Marks = ()) -> None:
        choices = self.choosing.marks() if self.persons_turn else []
        self.board.show(self.game.state, [*self.trail, *self.danger_marks(), *choices], on_top)

    def show_decision(self) -> None:
        if not self.ended:
            prompt = self.choosing.prompt(self.lang, self.game.names)
            self.turn.value = self.texts.turn(
                prompt if self.persons_turn else self.say("table.thinking")
            )
        self.controls.show(self.choosing if self.persons_turn else None)

    def refresh(self) -> None:
        self.choosing = Choosing(self.game)
        self.draw()  # first, since the board is where the players look
        self.show_decision()
        self.players.value = self.texts.players()
        self.happenings.show(self.game)
        if self.ended:
            self.scores.value = self.texts.scores()
        for widget in self.now, self.players, self.hint_button, self.danger_button, self.finish_button:
            set_visible(widget, not self.ended)
        set_visible(self.end, self.ended)
        set_visible(self.resume_button, not self.game.over)
        self.undo_button.disabled = not self.own_steps()
        self.hint_button.disabled = not self.persons_turn
