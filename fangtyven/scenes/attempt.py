"""A try at a puzzle: a match in which the dice are given, and the puzzle plays the others."""

from fangtyven import engine
from fangtyven.engine.game import Game
from fangtyven.match.match import Match
from fangtyven.model.moves import ROLL, Move
from fangtyven.model.state import State
from fangtyven.scenes.puzzles import Puzzle, Spot
from fangtyven.scenes.reading import SceneError


class Attempt(Match):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(Game.from_position(puzzle.start.state, seed=0))
        self.puzzle = puzzle

    @property
    def spot(self) -> Spot:
        rollers = [step.before.player for step in self.game.history if step.move.kind == "roll"]
        return Spot(self.game.state, tuple(map(rollers.count, self.game.state.players)))

    @property
    def verdict(self) -> str:
        return self.puzzle.verdict(self.spot)

    @property
    def ended(self) -> bool:
        return bool(self.verdict)

    def person_decides(self, state: State) -> bool:
        return state.player == self.puzzle.solver and engine.legal_moves(state) != [ROLL]

    def computers_move(self) -> tuple[Move, None]:
        moves = self.puzzle.moves(self.spot)
        return moves[0] if len(moves) == 1 else self.puzzle.reply(self.spot), None

    def play(self, move: Move) -> None:
        if move.kind == "roll" and (move := self.puzzle.moves(self.spot)[0]).kind != "roll":
            raise SceneError("scene.no_dice")
        super().play(move)
