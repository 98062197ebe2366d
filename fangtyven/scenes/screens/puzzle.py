"""The screen for a puzzle."""

from collections.abc import Callable, Iterator

from markupsafe import Markup

from fangtyven.model.moves import ROLL, Move
from fangtyven.scenes import frames
from fangtyven.scenes.attempt import Attempt
from fangtyven.scenes.puzzles import Puzzle, Spot
from fangtyven.scenes.reading import SceneError, Text, in_language
from fangtyven.scenes.screens.keeping import Keeping
from fangtyven.scenes.screens.playing import Hand
from fangtyven.scenes.screens.stage import FINISHED, Stage, die, remark, row
from fangtyven.ui.panel import html, set_class, set_visible


class Solving(Hand):
    match: Attempt
    unsaid = ("round", "roll")  # the row of dice shows the rolls

    def __init__(self, stage: Stage, on_move: Callable[[], object]) -> None:
        super().__init__(stage)
        self.on_move = on_move
        self.hint_button = stage.button(stage.say("scene.hint"), self.hint)
        self.dice, self.outcome = html(classes="ft-throws"), html()
        self.undo_button = stage.button(stage.say("scene.undo"), self.undo)

    def asks(self) -> bool:
        return self.match.persons_turn

    def play(self, move: Move) -> None:
        try:
            super().play(move)
        except SceneError as error:  # the dice are used up, but there is still a move with none
            self.outcome.value = remark("bad", error.text(self.stage.lang))
        if self.match.ended:
            self.undo_button.focus()  # the button that was pressed has gone
        self.on_move()

    def offer(self) -> None:
        super().offer()
        verdict = self.match.verdict
        set_visible(self.hint_button, verdict != "solved")
        self.dice.value = self.parts.throws(self.throws())
        ending = verdict and self.parts.ending(verdict)
        self.outcome.value = remark("good" if verdict == "solved" else "bad", ending)
        if self.match.trouble:
            raise self.match.trouble

    def throws(self) -> Iterator[tuple[str, list[Markup], int, bool]]:
        """Each player's name and dice, how many are used, and whether it is the same die every time."""
        puzzle, spot, ended = self.match.puzzle, self.match.spot, self.match.ended
        for player in dict.fromkeys([puzzle.solver, *puzzle.dice]):
            if player != "police" and self.game.start.thief(player).status in ("abroad", "out"):
                continue
            dice, used = (
                [die(pips, 30) for pips in puzzle.dice[player]],
                puzzle.thrown(spot, player),
            )
            if player == puzzle.solver:
                in_use = spot.state.phase == "move" and not ended
                yield self.stage.say("scene.your_dice"), dice, used - in_use, False
            else:
                used = used if used == len(dice) and ended else used % len(dice)
                yield self.stage.name(player), dice, used, len(dice) == 1

    def hint(self) -> None:
        if self.match.verdict == "solved":
            return
        move = None if self.match.ended else self.match.puzzle.good_move(self.match.spot)
        plan = move and self.stage.worded(
            frames.plan(self.state, ROLL if move.kind == "roll" else move)
        )
        self.outcome.value = remark("note", self.parts.hint(plan, move and move.came_from))


class PuzzleScreen(Stage):
    """`kept_as` is the name under which one of the kit's own is saved."""

    def __init__(
        self, puzzle: Puzzle, title: Text | None, text: Text | None, lang: str | None, kept_as: str = ""
    ) -> None:
        super().__init__(lang, "ft-puzzle")
        self.puzzle, self.kept_as = puzzle, kept_as
        self.keeping = Keeping(self, bool(kept_as), self.begin)
        self.hand = hand = Solving(self, self.moved)
        again = self.button(self.say("scene.restart"), self.restart)
        helps = row(hand.undo_button, again, hand.hint_button)
        task = hand.parts.task(
            in_language(title, self.lang),
            self.name(puzzle.solver).lower(),
            self.worded(puzzle.goal.sentence),
            in_language(text, self.lang),
        )
        news = hand.outcome, self.keeping.widget, hand.news
        self.side.children = (html(task, "ft-heading"), hand.dice, hand, *news, helps)
        self.key.value = self.key_to(puzzle.start.state.board)
        self.show(self.body)
        self.begin()

    def begin(self) -> None:
        earlier = self.keeping.saved.get(self.kept_as)
        set_class(self, FINISHED, bool(earlier and earlier.right))
        self.restart()

    def moved(self) -> None:
        if solved := self.verdict == "solved":
            set_class(self, FINISHED, True)
        self.keeping.note(self.kept_as, solved)

    @property
    def spot(self) -> Spot:
        return self.hand.match.spot

    @property
    def verdict(self) -> str:
        return self.hand.match.verdict

    def click(self, square: str) -> None:
        self.hand.click(square)

    def restart(self) -> None:
        self.hand.begin(Attempt(self.puzzle))
