"""From clicks on squares to moves. There are no widgets here, and no rules: the game is asked."""

from collections.abc import Container, Mapping

from fangtyven.art import marks, pieces
from fangtyven.art.shapes import Shape
from fangtyven.engine import movement
from fangtyven.engine.game import Game
from fangtyven.model.board import Board, coordinates, square_at
from fangtyven.model.events import Refusal
from fangtyven.model.moves import PASS, Move, read_move
from fangtyven.rules import trams
from fangtyven.text import words


def ahead_of(board: Board, drive: Move) -> str:
    """The square in front of the car. At the edge of the town, the car's own has to do."""
    (from_x, from_y), (x, y) = coordinates(drive.came_from), coordinates(drive.square)
    x, y = 2 * x - from_x, 2 * y - from_y
    return square_at(x, y) if 0 <= x < board.width and 0 <= y < board.height else drive.square


class Choosing:
    """One decision, while the player makes up their mind. Make a new one after every move."""

    def __init__(self, game: Game, only: Container[Move] | None = None) -> None:
        self.game, self.state = game, game.state
        self.legal = [move for move in game.legal_moves() if only is None or move in only]
        self.on_board = [move for move in self.legal if move.square]
        # The pieces that can move. One is picked already, so that some squares light up at once.
        self.pieces = list(dict.fromkeys(move.piece for move in self.on_board if move.piece))
        self.piece = self.pieces[0] if self.pieces else self.state.player
        self.parking = ""  # where the car is going, while its heading is still to be chosen
        if self.piece == "police":
            ride = trams.on_offer(self.state)
            self.piece = ride.piece if ride else "car"

    def pick(self, piece: str) -> None:
        self.piece, self.parking = piece, ""

    def moves_to(self, square: str) -> list[Move]:
        return [move for move in self.own_moves() if move.square == square]

    def own_moves(self) -> list[Move]:
        return [move for move in self.on_board if move.piece in (self.piece, "")]

    def squares(self) -> list[str]:
        """The squares that light up."""
        return list(dict.fromkeys(move.square for move in self.own_moves()))

    def headings(self) -> dict[str, Move]:
        """For each way that the parking car can face: the square in front of it, and the move."""
        return {ahead_of(self.state.board, move): move for move in self.moves_to(self.parking)}

    def click(self, square: str) -> Move | Refusal | None:
        """The move that a click makes, or why it makes none. None if only the choice has changed."""
        if move := self.headings().get(square):
            return move
        self.parking = ""
        moves = self.moves_to(square)
        if len(moves) == 1:
            return moves[0]
        if moves:
            self.parking = square
            return None
        own = [name for name, there in self.state.police if there == square]
        if own and self.state.player == "police" and self.state.phase == "move":
            return self.pick_among(own, square)
        return self.game.why_not(self.meant(square))

    def other_piece_for(self, square: str) -> str:
        """A piece that can go where the picked one cannot."""
        return next((move.piece for move in self.on_board if move.square == square), "")

    def pick_among(self, own: list[str], square: str) -> Refusal | None:
        """A click on the police's own piece picks it. In the station, each click picks the next."""
        free = [name for name in own if name in self.pieces] or own
        self.pick(free[(free.index(self.piece) + 1) % len(free)] if self.piece in free else free[0])
        refusal = self.game.why_not(self.meant(square))
        return refusal if refusal and refusal.kind == "guarding" else None

    def meant(self, square: str) -> Move:
        """The move that a click on this square stands for, legal or not."""
        if self.state.phase in ("start", "over"):
            return read_move(f"start {square}")
        ride = trams.on_offer(self.state)
        if self.state.phase == "roll" and ride:
            return read_move(f"ride {ride.piece} {square}")
        return read_move(f"drive {square}" if self.piece == "car" else f"walk {self.piece} {square}")

    def route(self, move: Move) -> tuple[str, ...]:
        return movement.route_of(self.state, move) or (move.square,)

    def marks(self) -> list[Shape]:
        """The lit squares, and a ring round the piece whose turn it is."""
        if self.parking:
            arrows = [
                marks.arrow(ahead, pieces.direction(move.came_from, move.square))
                for ahead, move in self.headings().items()
            ]
            ways = [marks.way((*self.route(move), ahead)) for ahead, move in self.headings().items()]
            return marks.flat([marks.ring(self.parking), marks.lit(self.parking), *arrows, *ways])
        ways = [marks.way(self.route(move)) for move in self.own_moves()]
        shapes = marks.flat([*map(marks.lit, self.squares()), *ways])
        undecided = self.state.player == "police" and not self.on_board
        if not undecided and (square := self.state.square_of(self.piece)):
            shapes += marks.ring(square)
        return shapes

    def prompt(self, lang: str | None = None, names: Mapping[str, str] | None = None) -> str:
        """What to do now, in a sentence or two."""
        state = self.state
        key: str = state.phase
        if self.legal == [PASS]:
            key = "pass"
        elif self.parking:
            key = "heading"
        elif key == "move" and state.player == "police":
            key = "move_police" if self.squares() else "piece_stuck"
        elif key == "roll" and self.on_board:
            key = "roll_or_ride"
        piece = self.piece and words.name_of(self.piece, lang, names)
        moving = key in ("move", "move_police")  # or a house rule would be asked about a die of 0
        steps = movement.steps_of(self.piece, state.die, state.rules) if moving else 0
        return words.say(f"prompt.{key}", lang, piece=piece, n=steps)
