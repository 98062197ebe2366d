"""The screen for a puzzle."""

from html import escape

from fangtyven.engine import movement
from fangtyven.model.moves import ROLL, Move
from fangtyven.scenes import frames
from fangtyven.scenes.notes import Sentence
from fangtyven.scenes.puzzles import Puzzle, Spot
from fangtyven.scenes.reading import Text, in_language
from fangtyven.scenes.screens.playing import Hand
from fangtyven.scenes.screens.stage import Stage, die, remark, row
from fangtyven.ui.panel import html


class PuzzleScreen(Stage):
    def __init__(self, puzzle: Puzzle, title: Text | None, text: Text | None, lang: str | None) -> None:
        super().__init__(lang, "ft-puzzle")
        self.puzzle, self.spot = puzzle, puzzle.start
        self.decisions: list[Spot] = []  # where the solver has chosen a move, for undo
        self.hand = Hand(self, self.play)
        self.dice, self.outcome = html(classes="ft-throws"), html()
        self.undo_button = self.button(self.say("scene.undo"), self.undo)
        self.restart_button = self.button(self.say("scene.restart"), self.restart)
        self.hint_button = self.button(self.say("scene.hint"), self.hint)
        helps = row(self.undo_button, self.restart_button, self.hint_button)
        self.side.children = (self.dice, self.hand, self.outcome, self.hand.news, helps)
        name = ": ".join(filter(None, [self.say("scene.puzzle"), in_language(title, self.lang)]))
        you = self.say("scene.you_are", who=self.name(puzzle.solver).lower())
        task = (
            f"<b>{you} {self.worded(puzzle.goal.sentence)}</b> {escape(in_language(text, self.lang))}"
        )
        self.show(
            self.sheet,
            html(f"<h3>{escape(name)}</h3><p>{task}</p>", "ft-heading"),
            self.body,
            html(self.key_to(puzzle.start.state.board), "ft-folded"),
        )
        self.restart()

    @property
    def verdict(self) -> str:
        return self.puzzle.verdict(self.spot)

    def click(self, square: str) -> None:
        self.hand.click(square)

    def restart(self) -> None:
        self.spot, self.decisions = self.puzzle.start, []
        self.go_on([])

    def undo(self) -> None:
        if self.decisions:
            self.spot = self.decisions.pop()
            self.go_on([])

    def play(self, move: Move) -> None:
        if move.kind == "roll":  # the dice are given
            move = self.puzzle.moves(self.spot)[0]
            if move.kind != "roll":
                self.outcome.value = remark("bad", self.say("scene.no_dice"))
                return
        self.decisions.append(self.spot)
        self.go_on(self.make(move))
        if self.verdict:
            self.undo_button.focus()  # the button that was pressed has gone

    def make(self, move: Move) -> list[Sentence]:
        before = self.spot.state
        if route := movement.route_of(before, move):
            self.canvas_for(before.board).walk(before, move.piece, route)
        self.spot, events = self.puzzle.after(self.spot, move)
        return [event for event in events if event.kind != "roll"]  # the row of dice shows those

    def go_on(self, news: list[Sentence]) -> None:
        """Play the others' moves and the solver's rolls, up to the solver's next choice."""
        while not self.verdict:
            moves = self.puzzle.moves(self.spot)
            if self.spot.state.player != self.puzzle.solver:
                news += self.make(self.puzzle.reply(self.spot))
            elif len(moves) == 1 and moves[0].kind == "roll":
                news += self.make(moves[0])
            else:
                break
        verdict = self.verdict
        self.hand.offer(self.spot.state, news, active=not verdict)
        self.dice.value = "".join(
            map(self.throws, dict.fromkeys([self.puzzle.solver, *self.puzzle.dice]))
        )
        ending = verdict and f"<b>{self.say(f'scene.{verdict}')}</b>"
        self.outcome.value = remark("good" if verdict == "solved" else "bad", ending)

    def throws(self, player: str) -> str:
        """A player's dice, with the used ones faded."""
        puzzle, start = self.puzzle, self.puzzle.start.state
        if player != "police" and start.thief(player).status in ("abroad", "out"):
            return ""
        dice, thrown = puzzle.dice[player], puzzle.thrown(self.spot, player)
        if player != puzzle.solver:
            thrown = thrown if thrown == len(dice) and self.verdict else thrown % len(dice)
        elif self.spot.state.phase == "move" and not self.verdict:
            thrown -= 1  # this one is still in use
        faces = [
            f'<span class="{"ft-used" * (number < thrown)}">{die(pips, 24)}</span>'
            for number, pips in enumerate(dice)
        ]
        who = self.say("scene.your_dice") if player == puzzle.solver else self.name(player)
        if player != puzzle.solver and len(dice) == 1:
            faces = [die(dice[0], 24), self.say("scene.every_time")]
        return f"<span>{who}: {' '.join(faces)}</span>"

    def hint(self) -> None:
        if self.verdict == "solved":
            return
        move = None if self.verdict else self.puzzle.good_move(self.spot)
        text = self.say("scene.hint_undo")
        if move:
            plan = frames.plan(self.spot.state, ROLL if move.kind == "roll" else move)
            side = self.say("scene.hint_side", square=move.came_from) if move.came_from else ""
            text = f"{self.say('scene.hint_move')} {self.worded(plan)} {side}"
        self.outcome.value = remark("note", text)
