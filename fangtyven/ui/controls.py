"""The buttons for the decision at hand. With them, a whole game can be played by keyboard alone."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import ipywidgets as widgets

from fangtyven.art import pieces
from fangtyven.engine.game import ROLLS
from fangtyven.engine.samples import hauls
from fangtyven.model.board import coordinates
from fangtyven.model.moves import PASS, ROLL, WAIT, Move
from fangtyven.rules.escape import fare
from fangtyven.text import words
from fangtyven.ui import house_rules
from fangtyven.ui.choosing import Choosing
from fangtyven.ui.panel import Panel, box, html, look, set_visible, styled

HEADINGS = {(1, 0): "right", (-1, 0): "left", (0, -1): "up", (0, 1): "down"}
MOST_BUTTONS = 7  # the car and six officers


class Option(NamedTuple):
    text: str
    action: Callable[[], object]
    look: str = ""


class Controls(widgets.Box):  # type: ignore[misc]
    """Call `show` with each new `Choosing`, or with None when it is not the user's turn.

    `on_move` gets a chosen move. `on_square` gets a square chosen from the list, and should treat it
    as a click. `on_pick` is called when another police piece has been picked.
    """

    def __init__(
        self,
        panel: Panel,
        on_move: Callable[[Move], object],
        on_square: Callable[[str], object],
        on_pick: Callable[[], object],
    ) -> None:
        self.panel, self.say = panel, panel.say
        self.on_move, self.on_square, self.on_pick = on_move, on_square, on_pick
        # The same widgets serve every decision: making new ones is slow, and loses the focus.
        self.options: list[Option] = []
        self.listed: list[Option] = []
        self.can_roll = False
        self.has_focus = False  # as far as we know: a button was the last thing used
        self.die = self.button(self.say("control.roll"), partial(self.roll, ROLL), "ft-main ft-die")
        faces = [self.button(str(roll.number), partial(self.roll, roll)) for roll in ROLLS]
        real_die = box(
            "ft-column", html(self.say("control.real_die")), box("ft-row ft-real-die", *faces)
        )
        self.dice = box("ft-row ft-dice", self.die, real_die)
        self.buttons = [self.button("", partial(self.press, n)) for n in range(MOST_BUTTONS)]
        self.button_row = box("ft-row ft-pieces", *self.buttons)
        self.list = widgets.Dropdown()
        self.go = self.button(self.say("control.go"), self.choose_listed, "ft-go")
        self.list_row = box("ft-row", self.list, self.go)
        super().__init__((self.dice, self.button_row, self.list_row), **look("ft-column ft-controls"))
        self.show(None)

    def button(self, text: str, action: Callable[[], object], classes: str = "") -> Any:
        def press() -> None:
            self.has_focus = True
            action()
            self.focus()

        return self.panel.button(text, press, classes)

    # A quick second click can arrive after the decision that it was meant for. It does nothing.
    def roll(self, move: Move) -> None:
        if self.can_roll:
            self.on_move(move)

    def press(self, number: int) -> None:
        if number < len(self.options):
            self.options[number].action()

    def choose_listed(self) -> None:
        if self.listed:
            self.listed[self.list.index or 0].action()

    def focus(self) -> None:
        """Put the keyboard's focus on the first control that is showing."""
        if self.can_roll:
            self.die.focus()
        elif self.options:
            chosen = [n for n, option in enumerate(self.options) if option.look == "ft-chosen"]
            self.buttons[chosen[0] if chosen else 0].focus()
        elif self.listed:
            self.go.focus()

    def show(self, choosing: Choosing | None) -> None:
        self.can_roll = choosing is not None and ROLL in choosing.legal
        self.options = self.options_for(choosing) if choosing else []
        self.listed = self.list_for(choosing) if choosing else []
        set_visible(self.dice, self.can_roll)
        if self.options:
            for button, option in zip(self.buttons, self.options, strict=False):
                with button.hold_sync():
                    styled(button, f"ft-button {option.look}").description = option.text
            for button in self.buttons[len(self.options) :]:
                set_visible(button, False)
        set_visible(self.button_row, bool(self.options))
        if choosing and self.listed:
            with self.list.hold_sync():
                label = "control.amount" if choosing.state.phase == "carry" else "control.square"
                self.list.description = self.say(label)
                self.list.options = [option.text for option in self.listed]
                self.list.index = 0
        set_visible(self.list_row, bool(self.listed))

    def option(self, move: Move, key: str, **facts: object) -> Option:
        return Option(self.say(f"control.{key}", **facts), partial(self.on_move, move))

    def options_for(self, choosing: Choosing) -> list[Option]:
        legal, phase = choosing.legal, choosing.state.phase
        if choosing.parking:
            return [self.heading(move) for move in choosing.moves_to(choosing.parking)]
        if phase == "buy":
            return [
                self.purchase(choosing, move)
                for move in sorted(legal, key=lambda m: m.ticket == "nothing")
            ]
        if phase == "carry":
            return [self.option(legal[-1], "carry_all"), self.option(legal[0], "hide_all")]
        if phase == "move" and choosing.state.player == "police" and choosing.pieces:
            return [self.piece(choosing, name) for name in choosing.pieces]
        return [self.option(move, move) for move in (WAIT, PASS) if move in legal]

    def heading(self, move: Move) -> Option:
        dx, dy = pieces.direction(move.came_from, move.square)
        return self.option(move, HEADINGS[round(dx), round(dy)])

    def purchase(self, choosing: Choosing, move: Move) -> Option:
        if move.ticket == "nothing":
            return self.option(move, "buy_nothing")
        ticket = words.capitalised(self.say(f"ticket.{move.ticket}"))
        price = choosing.state.rules.ask(fare, move.ticket)
        return self.option(move, "buy", ticket=ticket, fare=self.kroner(price))

    def piece(self, choosing: Choosing, name: str) -> Option:
        def pick() -> None:
            choosing.pick(name)
            self.on_pick()

        text = self.say("control.car" if name == "car" else "control.officer", number=name[-1])
        return Option(text, pick, "ft-chosen" if name == choosing.piece else "")

    def list_for(self, choosing: Choosing) -> list[Option]:
        if choosing.state.phase == "carry":
            total = choosing.legal[-1].number or 0
            return [
                self.option(move, "carry", carried=self.kroner(n), hidden=self.kroner(total - n))
                for move in choosing.legal
                if (n := move.number) is not None
            ]
        squares = [] if choosing.parking else sorted(choosing.squares(), key=coordinates)
        return [Option(self.described(choosing, sq), partial(self.on_square, sq)) for sq in squares]

    def described(self, choosing: Choosing, square: str) -> str:
        state, about = choosing.state, []
        if (place := state.board.places[square]) != "street":
            about.append(self.say(f"place.{place.replace(' ', '_')}"))
        if square in state.board.loot:
            about.append(self.kroner(hauls(state.rules, state.board)[square]))
        if square in state.board.stops:
            about.append(self.say("control.stop"))
        there = [thief.name for thief in state.thieves if thief.square == square]
        about += [words.name_of(name, self.panel.lang, choosing.game.names) for name in there]
        return f"{square}: {', '.join(about)}" if about else square

    def kroner(self, amount: int | None) -> str:
        return house_rules.money(amount, self.panel.lang)
