"""Making moves by click or by keyboard, as at the play table: for scenes and for puzzles."""

from collections.abc import Iterator
from math import dist
from typing import Any

import ipywidgets as widgets

from fangtyven.art import marks
from fangtyven.engine.game import Game, Step
from fangtyven.match.match import Match, View
from fangtyven.model.board import EXITS, coordinates
from fangtyven.model.events import Event, Refusal
from fangtyven.model.moves import PASS, Move, read_move
from fangtyven.rules import robbery
from fangtyven.scenes import frames
from fangtyven.scenes.cases import Case
from fangtyven.scenes.screens.stage import Stage, die, remark, row
from fangtyven.ui.choosing import Choosing
from fangtyven.ui.controls import Controls
from fangtyven.ui.panel import html, look, set_visible

LATEST_LINES = 6
DETAILS = ("hand_over", "no_reward", "ticket_lost", "to_station", "town_empty", "at_stop")
MOST_SQUARES = 40  # in the list of forbidden moves


class Hand(widgets.Box, View):  # type: ignore[misc]
    """A view of a match whose bots move at once: one decision at a time, and why a move is refused."""

    unsaid: tuple[str, ...] = ("round",)

    def __init__(self, stage: Stage) -> None:
        self.stage, self.parts = stage, stage.macros("scenes/screens/playing")
        self.choosing: Choosing | None = None
        self.refusal: Refusal | None = None
        self.events: list[Event] = []  # since the last decision
        self.prompt, self.news = html(), html()
        self.controls = Controls(stage, self.play, self.click, self.refresh)
        super().__init__((self.prompt, self.controls), **look("ft-column"))

    def begin(self, match: Match) -> None:
        self.match, self.game, match.view = match, match.game, self
        match.run()
        self.offer()

    def play(self, move: Move) -> None:
        self.match.play(move)
        self.offer()

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self.offer()

    def moved(self, step: Step, fault: object) -> float:
        self.events += step.events
        self.stage.canvas_for(self.game.board).play(step.before, step.events, self.game.state)
        return 0

    def offer(self) -> None:
        """Show the position and what has just happened, and ask for a move if there is one to make."""
        self.state = self.game.state
        self.choosing = Choosing(self.game) if self.asks() else None
        if self.choosing and (piece := self.first_pick()) in self.choosing.pieces:
            self.choosing.pick(piece)
        told, self.events = [said for said in self.events if said.kind not in self.unsaid], []
        if len(told) > LATEST_LINES:
            told = [said for said in told if said.kind not in DETAILS][-LATEST_LINES:]
        self.happened = remark("note", self.stage.paragraphs(told))
        self.refresh()

    def asks(self) -> bool:
        """A game that is over still answers a click, by saying so."""
        return True

    def first_pick(self) -> str:
        """The piece to have picked already, if there is a choice."""
        return ""

    def click(self, square: str) -> None:
        if self.choosing:
            outcome = self.choosing.click(square)
            if isinstance(outcome, Move):
                self.play(outcome)
            else:
                self.refresh(outcome, square)

    def refresh(self, refusal: Refusal | None = None, clicked: str = "") -> None:
        stage, choosing, state, self.refusal = self.stage, self.choosing, self.state, refusal
        stopped = refusal and (refusal.square if refusal.square in state.board.places else clicked)
        stage.draw(state, choosing.marks() if choosing else (), marks.cross(stopped) if stopped else ())
        self.news.value = remark("bad", stage.worded(refusal)) if refusal else self.happened
        self.controls.show(choosing)
        who, pips = state.player and stage.name(state.player), die(state.die, 24) if state.die else ""
        self.prompt.value = (
            self.parts.prompt(pips, who, choosing.prompt(stage.lang)) if choosing else ""
        )


class Trying(Hand):
    """Try it: take over a scene's position, pick any die, and try to break the rule."""

    def __init__(self, stage: Stage, story: Any) -> None:
        super().__init__(stage)
        self.story = story
        self.cheats: list[Move] = []
        self.cheat_list = widgets.Dropdown(description=stage.say("scene.cheat"))
        self.cheat_row = row(self.cheat_list, stage.button(stage.say("scene.cheat_go"), self.cheat))
        self.undo_button = stage.button(stage.say("scene.undo"), self.undo)
        again = row(self.undo_button, stage.button(stage.say("scene.restart"), self.restart))
        self.children += (self.cheat_row, self.news, again)

    def load(self, case: Case) -> None:
        self.case = case
        self.restart()

    def first_pick(self) -> str:
        pieces = (
            turn.move.piece for turn in self.case.turns if turn.before.player == self.state.player
        )
        return next(filter(None, pieces), "")

    def restart(self) -> None:
        self.begin(Match(Game.from_position(self.case.start)))

    def cheat(self) -> None:
        if self.cheats:
            move = self.cheats[self.cheat_list.index or 0]
            self.refresh(self.game.why_not(move), move.square)

    def refresh(self, refusal: Refusal | None = None, clicked: str = "") -> None:
        super().refresh(refusal, clicked)
        # The story is about the first position, so it goes once something has moved.
        set_visible(self.story, all(step.move.kind == "roll" for step in self.game.history))
        cheats = list(filter(self.is_forbidden, dict.fromkeys(self.temptations())))
        labels = tuple(frames.plan(self.state, move).text(self.stage.lang) for move in cheats)
        self.cheats = cheats
        if labels != self.cheat_list.options:
            with self.cheat_list.hold_sync():
                self.cheat_list.options = labels
                self.cheat_list.index = 0 if labels else None
        set_visible(self.cheat_row, bool(labels))

    def is_forbidden(self, move: Move) -> bool:
        refusal = self.game.why_not(move)
        return refusal is not None and refusal.kind != "which_side"

    def temptations(self) -> Iterator[Move]:
        """Moves that no button offers, and for the keyboard, a move to each square near the piece."""
        state, choosing = self.state, self.choosing
        yield from (turn.move for turn in self.case.turns if turn.before == state)
        if state.phase == "move":
            yield PASS
        elif state.phase == "buy":
            yield from (read_move(f"buy {ticket}") for ticket in EXITS)
        elif state.phase == "carry":
            yield read_move(f"carry {robbery.within_reach(state.thief(state.player)) + 1000}")
        if choosing and (state.phase == "move" or choosing.on_board):
            here = coordinates(state.square_of(choosing.piece) or state.board.station)
            nearest = sorted(state.board.places, key=lambda square: dist(coordinates(square), here))
            yield from map(choosing.meant, sorted(nearest[:MOST_SQUARES], key=coordinates))
