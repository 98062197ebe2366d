"""Where a lost game may have gone wrong. It is a guess, since nobody knows what the dice would do."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fangtyven.bots import hard
from fangtyven.bots.players import play_out
from fangtyven.engine import legal_moves
from fangtyven.engine.game import Game
from fangtyven.model.moves import ROLL, Move
from fangtyven.model.state import State
from fangtyven.simulation.league import OTHER, money_of
from fangtyven.simulation.playing import side_of

TRIES = 6  # games played on from each slip, before the cheaper half of the slips is dropped


class Slip(NamedTuple):
    number: int  # of the move, counted from 1 as in the replay
    state: State
    made: Move
    better: Move

    def cost(self, seed: int) -> int:
        """In kroner of the side's lead, when easy bots play on after each move with the same dice."""
        side, leads = side_of(self.state.player), []
        for move in self.better, self.made:
            game = Game.from_position(self.state, seed)
            game.play(move)
            scores = play_out(game, "easy").scores()
            leads.append(money_of(scores, side) - money_of(scores, OTHER[side]))
        return leads[0] - leads[1]


def slips(game: Game, side: str) -> Iterator[Slip]:
    """The side's choices that the hard bot finds worse than another."""
    for number, (state, made, _) in enumerate(game.history, start=1):
        if side_of(state.player) == side and len(moves := legal_moves(state)) > 1:
            made = ROLL if made.kind == "roll" else made
            worth = dict(zip(moves, hard.worths(state, moves), strict=True))
            if worth[better := max(moves, key=worth.__getitem__)] > worth[made]:
                yield Slip(number, state, made, better)


def costliest(game: Game, side: str) -> Slip | None:
    """Worths cannot be compared between positions, so each slip is played on to the round limit."""
    left, costs, tried = list(slips(game, side)), Counter[Slip](), 0
    while left:
        for slip in left:
            costs[slip] += sum(map(slip.cost, range(tried, tried + TRIES)))
        left, tried = sorted(left, key=lambda slip: -costs[slip]), tried + TRIES
        if len(left) <= 2:
            return left[0] if costs[left[0]] > 0 else None
        del left[(len(left) + 1) // 2 :]
    return None
