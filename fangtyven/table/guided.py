"""The table in a first game: one sentence at a time, and an arrow at the one thing to tap."""

from markupsafe import Markup

from fangtyven.art import die, marks
from fangtyven.art.shapes import INK, WHITE, Point, Polygon, Shape, centre, mirrored, put
from fangtyven.engine import movement
from fangtyven.match.guided import GuidedMatch
from fangtyven.table.table import Table
from fangtyven.ui.choosing import Choosing

ARROW = mirrored(0, 0, 0.5, -0.55, 0.2, -0.55, 0.2, -1.15)


def pointer(at: Point, size: float) -> list[Shape]:
    """From above, at something of this size."""
    shapes = [Polygon(ARROW, WHITE, WHITE, 0.2), Polygon(ARROW, "#e5007d", INK, 0.05)]
    return put(shapes, (at[0], at[1] - 0.55 * size))


class GuidedTable(Table):
    match: GuidedMatch
    guided = True

    def new_choosing(self) -> Choosing:
        choosing = Choosing(self.game, only=self.match.offered())
        if choosing.state.phase == "move" and choosing.piece.startswith("officer"):
            choosing.pick("")  # so that the officer has to be tapped
        return choosing

    @property
    def picking(self) -> bool:
        return bool(self.choosing.on_board) and not self.choosing.squares()

    def target(self) -> str:
        """The square to tap, if the move is made on one."""
        move = self.match.line.move
        return self.game.state.square_of(move.piece) if self.picking else move.square

    def click(self, square: str) -> None:
        if not self.match.persons_turn or square == self.target():
            super().click(square)
        else:
            on_board = self.target() or self.match.line.move.kind == "roll"
            self.tell(self.say("guided.follow_arrow" if on_board else "guided.press_button"))

    def draw(self, on_top: marks.Marks = ()) -> None:
        state, pointing = self.game.state, []
        if self.match.persons_turn and (square := self.target()):
            route = () if self.picking else movement.route_of(state, self.match.line.move)
            counted = [marks.label(at, n) for n, at in enumerate(route[1:-1], start=1) if state.die]
            self.trail = marks.flat([marks.trail(route), *counted])
            pointing = pointer(centre(square), 1)
        elif self.match.persons_turn and self.match.line.move.kind == "roll":
            pointing = pointer(*die.spot(state))
        super().draw([*on_top, pointing])

    def prompt(self) -> Markup:
        key = self.match.line.sentence + "_pick" * self.picking
        return self.texts.prompt(self.say(f"guided.{key}"), whole=True)

    def tell_news(self, news: str) -> None:
        """The next sentence tells it."""
