"""A game that the pupil's bot lost, opened at its first fault or at what seems its costliest move."""

from fangtyven.art import marks
from fangtyven.art.shapes import Shape, put
from fangtyven.engine.movement import route_of
from fangtyven.model.moves import Move
from fangtyven.scenes.recordings import Recording
from fangtyven.scenes.screens.replay import ReplayScreen
from fangtyven.scenes.screens.stage import row
from fangtyven.simulation import hindsight
from fangtyven.simulation.ladder import Bout
from fangtyven.ui.panel import html, set_visible
from fangtyven.ui.stepping import Place


def pointer(move: Move, letter: str, side: int) -> list[Shape]:
    """The letter is beside the ring, since a piece may stand in it, or both moves may end there."""
    if not move.square:
        return []
    return marks.ring(move.square) + put(marks.label(move.square, letter), (0.55 * side, -0.55))


class LostGame(ReplayScreen):
    """`figure` is what the opponent's thieves wear."""

    def __init__(self, bout: Bout, figure: str, lang: str) -> None:
        game, side = bout.game(), bout.result.side
        if side == "police":
            game.figures = dict.fromkeys(game.state.players[1:], figure)
        self.moment: Place | None = None
        super().__init__(Recording(game, f"ladder.you_are_{side}"), lang)
        parts, number = self.macros("scenes/screens/ladder"), 0
        self.under: list[Shape] = []
        self.on_top: list[Shape] = []
        if fault := next((each.fault for each in bout.played.mishaps.values()), None):
            number = [step.before for step in game.history].index(fault.state)
            note = parts.fault(fault)
        elif slip := hindsight.costliest(game, side):
            number, note = slip.number - 1, parts.slip(slip)
            for move in slip.made, slip.better:
                self.under += marks.trail(route_of(slip.state, move))
            self.on_top = [*pointer(slip.made, "A", -1), *pointer(slip.better, "B", 1)]
        else:
            note = parts.verdict("note", [self.say("ladder.no_slip")])
        self.moment = number, len(self.recording[number]) - 1
        self.note = html(note)
        self.again = row(self.button(self.say("ladder.to_the_move"), self.rewind))
        self.side.children = (self.heading, self.stepper, self.note, self.again, self.side.children[1])
        self.rewind()

    def rewind(self) -> None:
        if self.moment:
            self.stepper.go_to(*self.moment)

    def stepped(self) -> None:
        super().stepped()
        if self.moment:
            there = self.stepper.at == self.moment
            set_visible(self.note, there)
            set_visible(self.again, not there)
            set_visible(self.stepper.caption, not there)
            if there:
                self.draw(self.stepper.frame.state, self.under, self.on_top)
