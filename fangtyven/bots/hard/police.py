"""The hard police take the move that leaves the thieves the least of their hopes."""

from collections.abc import Mapping
from math import exp, fsum
from typing import NamedTuple

from fangtyven.bots.danger import arrested_by
from fangtyven.bots.distance import squares
from fangtyven.bots.hard import nets, purses
from fangtyven.bots.hard.journeys import next_ride
from fangtyven.bots.hard.outlook import nearness, outlook_of
from fangtyven.bots.hard.weights import Weights
from fangtyven.bots.terms import terms_of
from fangtyven.engine import movement
from fangtyven.model.moves import ROLL, Move
from fangtyven.model.state import Ride, State, Thief
from fangtyven.rules import arrest, trams, walking


class Left(NamedTuple):
    """The shares of a thief's hopes that the police leave."""

    room: float  # by what they can reach or block
    chase: float  # by being near the thief
    guard: float  # and near the goal


class Suspect:
    """A thief as the police see them: where they could go next, and what they are after."""

    def __init__(self, state: State, thief: Thief, weights: Weights) -> None:
        self.thief, self.weights = thief, weights
        self.outlook = outlook = outlook_of(state, thief, weights)
        self.town, self.room = outlook.purse.town, outlook.room(thief.square)
        self.stake = 1 if arrest.catchable(thief) else weights.idle
        self.stake += weights.rich * thief.money / self.town.haul
        self.goal = outlook.plan.setting_out(thief.square, outlook.turns_left + 1)[1] or thief.square
        self.lefts: dict[tuple[int, int], float] = {}  # most moves leave the room as it was


class Turn:
    """One police piece tries out its moves, while the others stand still."""

    def __init__(self, hunt: "Hunt", piece: str) -> None:
        self.board, self.suspects = hunt.state.board, hunt.suspects
        others = [other for other in hunt.state.police if other.name != piece]
        free = [other for other in others if other.name in hunt.nets]
        self.net = nets.together([hunt.nets[other.name] for other in free])
        self.squares = [other.square for other in others]
        self.marks = nets.marks(self.board, self.squares)

        def pull(suspect: Suspect, goal: str) -> tuple[float, Mapping[str, float]]:
            heat = fsum([nearness(suspect.town, goal, name == "car")[at] for name, at in free])
            return heat, nearness(suspect.town, goal, piece == "car")

        self.pulls = [(pull(each, each.thief.square), pull(each, each.goal)) for each in self.suspects]

    def left(self, square: str, net: int) -> list[Left]:
        """What each thief has left, with the piece on this square and with this net."""
        net, marks, found = net | self.net, self.marks | 1 << 8 * nets.numbers(self.board)[square], []
        for suspect, ((heat, near), (watch, by)) in zip(self.suspects, self.pulls, strict=True):
            weights, key = suspect.weights, (net & suspect.room.risks, marks & suspect.room.lanes)
            if key not in suspect.lefts:
                cordon = nets.Cordon(self.board, [square, *self.squares], net)
                suspect.lefts[key] = suspect.outlook.left(suspect.thief.square, cordon, weights.naive)
            chase, guard = weights.chase * (heat + near[square]), weights.guard * (watch + by[square])
            found.append(Left(suspect.lefts[key], exp(-chase), exp(-guard)))
        return found


class Hunt:
    def __init__(self, state: State, weights: Weights) -> None:
        self.state, self.terms, board = state, terms_of(state), state.board
        self.nets = nets.free_nets(state)
        self.suspects = [
            Suspect(state, each, weights) for each in state.thieves if each.status == "in town"
        ]
        self.turns = {piece: Turn(self, piece) for piece in self.nets}
        running = [thief.square for thief in arrest.on_the_run(state)]
        self.targets = {*running, *(way for square in running for way in board.neighbours[square])}
        if any(thief.status == "waiting" for thief in state.thieves):
            self.targets.update(squares(board, "telegraph"))

    def net_after(self, move: Move) -> int:
        net = nets.police_net(self.terms, move.piece == "car", move.square, move.came_from)
        return net | nets.tram_net(self.state.board, ride) if (ride := self.ride_after(move)) else net

    def ride_after(self, move: Move) -> Ride | None:
        """What the tram would offer the police next turn."""
        board = self.state.board
        if move.piece == "car" or move.square not in board.stops:
            return None
        if move.kind == "ride" and (ride := trams.on_offer(self.state)):
            return next_ride(board, ride, move.square)
        return Ride(move.piece, board.stops[move.square])

    def worth(self, move: Move) -> float:
        """An arrest is above 0, and every other move below."""
        if move == ROLL:
            rolls = filter(None, [movement.police_moves(self.state, die) for die in walking.PIPS])
            best = [max(map(self.worth, moves)) for moves in rolls]
            return fsum(best) / len(best) if best else -len(self.suspects)
        if move.square in self.targets and (caught := arrested_by(self.state, move)):
            prizes = [self.prize(self.state.thief(name)) for name in caught]
            return fsum(prizes) + 0.001 * (move.piece != "car")  # the car is better kept free
        lefts = self.turns[move.piece].left(move.square, self.net_after(move))
        pairs = zip(self.suspects, lefts, strict=True)
        return -fsum([each.stake * room * chase * guard for each, (room, chase, guard) in pairs])

    def prize(self, thief: Thief) -> float:
        """What the thief loses, and what a house rule adds to the reward or takes from it."""
        bonus = self.state.rules.ask(arrest.reward, thief.money) - arrest.reward(thief.money)
        return (purses.NOTE + thief.money + bonus) / max(self.terms.hauls.values(), default=purses.NOTE)
