"""The buttons for the decision at hand. With them, a whole game can be played by keyboard alone."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

import ipywidgets as widgets

from fangtyven.art import pieces
from fangtyven.engine.game import ROLLS
from fangtyven.engine.samples import hauls
from fangtyven.model.board import coordinates
from fangtyven.model.moves import PASS, ROLL, WAIT, Move
from fangtyven.rules.escape import fare
from fangtyven.rules.robbery import within_reach
from fangtyven.text import words
from fangtyven.ui import house_rules
from fangtyven.ui.choosing import Choosing
from fangtyven.ui.panel import Panel, box, html, look, set_visible, styled

HEADINGS = {(1, 0): "right", (-1, 0): "left", (0, -1): "up", (0, 1): "down"}


class Option(NamedTuple):
    text: str
    action: Callable[[], object]
    look: str = "ft-decides"
    leads_to: str = ""  # a square, or a move that has none


class Buttons:
    """One decision's widgets. They serve again and again, since making new ones is slow.

    A click on them while they are put away was meant for an earlier decision, and does nothing.
    """

    def __init__(
        self, panel: Panel, on_move: Callable[[Move], object], on_look: Callable[[str], object]
    ) -> None:
        self.panel, self.on_move, self.on_look = panel, on_move, on_look
        self.can_roll = False
        self.options: list[Option] = []
        self.listed: list[Option] = []
        self.die = self.button(panel.say("control.roll"), partial(self.roll, ROLL))
        faces = [self.button(str(roll.number), partial(self.roll, roll)) for roll in ROLLS]
        self.real_die = box("ft-row ft-real-die", html(panel.say("control.real_die")), *faces)
        self.button_row = box("ft-row ft-pieces")
        self.list = widgets.Dropdown()
        self.list.observe(lambda _: self.listed and panel.guarded(self.look)(), "index")
        self.go = self.button(panel.say("control.go"), self.choose_listed)
        self.list_row = box("ft-row", self.list, self.go)
        self.parts = self.die, self.button_row, self.real_die, self.list_row
        self.put_away()

    def button(self, text: str, action: Callable[[], object]) -> Any:
        return self.panel.button(text, action, "ft-decides")

    def roll(self, move: Move) -> None:
        if self.can_roll:
            self.on_move(move)

    def press(self, number: int) -> None:
        if number < len(self.options):
            self.options[number].action()

    def choose_listed(self) -> None:
        if self.listed:
            self.listed[self.list.index or 0].action()

    def look(self) -> None:
        if not isinstance(square := self.listed[self.list.index or 0].leads_to, Move):
            self.on_look(square)

    def put_away(self) -> None:
        self.show("", [], [], "")

    def show(self, roll: str, options: list[Option], listed: list[Option], label: str) -> None:
        """`roll` is the die's text, if it can be rolled. "ft-first" marks what gets the focus."""
        self.can_roll, self.options, self.listed = bool(roll), options, []
        restyle(self.die, roll and "ft-main ft-die ft-first ft-decides", roll)
        set_visible(self.real_die, self.can_roll)
        if options:
            while (count := len(self.button_row.children)) < len(options):
                self.button_row.children += (self.button("", partial(self.press, count)),)
            chosen = next((option for option in options if "ft-chosen" in option.look), options[0])
            for button, option in zip_longest(self.button_row.children, options):
                first = " ft-first" * (option is chosen)
                restyle(button, option and option.look + first, option and option.text)
        set_visible(self.button_row, bool(options))
        if listed:
            with self.list.hold_sync():
                self.list.description = self.panel.say(f"control.{label}")
                self.list.options = [option.text for option in listed]
                self.list.index = 0
        self.listed = listed  # only now, so that filling the list is not taken for looking through it
        restyle(self.go, "ft-go ft-first ft-decides" * bool(listed), self.go.description)
        styled(self.list_row, f"ft-row ft-{label}-list" if listed else "ft-hidden")


def restyle(button: Any, classes: str | None, text: str | None) -> None:
    """With no classes, the button is hidden."""
    with button.hold_sync():
        styled(button, f"ft-button {classes or 'ft-hidden'}").description = text or button.description


class Controls(widgets.Box):  # type: ignore[misc]
    """Call `show` with each new `Choosing`, or with None when it is not the user's turn.

    `on_move` gets a chosen move. `on_square` gets a square chosen from the list, and should treat it
    as a click. `on_pick` is called when another police piece has been picked, and `on_look` with
    the square that the list has been turned to.

    Two sets of buttons take turns. Clicks arrive in the order that they were made, so one that was
    made for the decision before always lands on the set that has been put away.
    """

    def __init__(
        self,
        panel: Panel,
        on_move: Callable[[Move], object],
        on_square: Callable[[str], object],
        on_pick: Callable[[], object],
        on_look: Callable[[str], object] = lambda square: None,
    ) -> None:
        self.panel, self.say = panel, panel.say
        self.on_move, self.on_square, self.on_pick = on_move, on_square, on_pick
        self.now, self.before = (Buttons(panel, on_move, on_look) for _ in range(2))
        self.decision: object = None
        super().__init__((*self.now.parts, *self.before.parts), **look("ft-controls"))

    def show(self, choosing: Choosing | None) -> None:
        if choosing is None:
            self.now.put_away()
            return
        state = choosing.state
        if (decision := (state, choosing.parking)) != self.decision:
            self.now.put_away()
            self.now, self.before, self.decision = self.before, self.now, decision
        roll = self.say("control.break_out" if state.phase == "jail" else "control.roll") * (
            ROLL in choosing.legal
        )
        label = "amount" if state.phase == "carry" else "square"
        self.now.show(roll, self.options_for(choosing), self.list_for(choosing), label)

    def point_at(self, move: Move) -> None:
        """Turn the list to this move, if it is there."""
        for number, option in enumerate(self.now.listed):
            if option.leads_to == (move.square or move):
                self.now.list.index = number

    def option(self, move: Move, key: str, **facts: object) -> Option:
        return Option(self.say(f"control.{key}", **facts), partial(self.on_move, move), leads_to=move)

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
            keys = {self.total(choosing): "carry_all", 0: "hide_all"}
            return [
                self.option(move, keys[n]) for move in legal[::-1] if (n := move.number or 0) in keys
            ]
        if phase == "move" and choosing.state.player == "police" and choosing.pieces:
            return [self.piece(choosing, name) for name in choosing.pieces]
        return [self.option(move, move) for move in (WAIT, PASS) if move in legal]

    def heading(self, move: Move) -> Option:
        dx, dy = pieces.direction(move.came_from, move.square)
        return self.option(move, HEADINGS[round(dx), round(dy)])._replace(
            look="ft-decides ft-heading-button"
        )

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
        return Option(text, pick, "ft-pick ft-chosen" if name == choosing.piece else "ft-pick")

    def list_for(self, choosing: Choosing) -> list[Option]:
        if choosing.state.phase == "carry":
            total = self.total(choosing)
            return [
                self.option(move, "carry", carried=self.kroner(n), hidden=self.kroner(total - n))
                for move in choosing.legal
                if (n := move.number) is not None
            ]
        squares = [] if choosing.parking else sorted(choosing.squares(), key=coordinates)
        return [
            Option(self.described(choosing, sq), partial(self.on_square, sq), leads_to=sq)
            for sq in squares
        ]

    def total(self, choosing: Choosing) -> int:
        return within_reach(choosing.state.thief(choosing.state.player))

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
