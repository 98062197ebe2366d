"""The hard police: arrest if possible, else take away as much of the thieves' room as can be."""

from collections.abc import Mapping
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from fangtyven.bots.danger import SIDES, arrested_by
from fangtyven.bots.distance import FAR, squares, steps_to_any
from fangtyven.bots.hard import errands, nets
from fangtyven.bots.hard.journeys import next_ride
from fangtyven.bots.hard.plan import plan_of
from fangtyven.bots.hard.room import Room
from fangtyven.bots.terms import Terms, terms_of
from fangtyven.engine import movement
from fangtyven.model.moves import ROLL, Move
from fangtyven.model.state import Ride, State, Thief
from fangtyven.rules import arrest, trams, walking
from fangtyven.rules.police import car_steps

# A catchable thief with empty pockets has a stake of 1. The rest is measured against that.
IDLE = 0.5  # the stake of one who cannot be caught yet
RICH = 1.0  # added for carrying the sum of the best bank
CHASE = 0.1  # for being near the thief
GUARD = 0.1  # for being near the thief's goal
WIRE = 0.1  # for being near a telegraph office, when the thief has money and a ticket
SECOND = 0.5  # what a second piece nearby adds
SCARE = 0.1  # the cost of standing in a bank, where nobody will come to be caught
FADE = 0.85  # what nearness keeps for each step
CAR = 0.7  # the car is quicker, but can land on only every other square
ON_FOOT = [FADE ** max(steps, 2) for steps in range(FAR + 1)]


@lru_cache(maxsize=64)
def by_car(terms: Terms) -> list[float]:
    """The car's nearness at each distance. A slower car than the published one is further off."""
    pace = sum(terms.car_steps.values()) / sum(map(car_steps, walking.PIPS))
    return [pace and CAR * FADE ** (CAR * max(steps, 2) / pace) for steps in range(FAR + 1)]


def choose(state: State, moves: list[Move]) -> Move:
    if catch := best_arrest(state, moves):
        return catch
    hunt = Hunt(state)
    best = max([move for move in moves if move != ROLL], key=hunt.gain)
    return ROLL if ROLL in moves and hunt.gain(best) <= hunt.gain_by_rolling() else best


def best_arrest(state: State, moves: list[Move]) -> Move | None:
    """The move that arrests the most money. The car is kept free if an officer can do it."""
    board, near = state.board, set()
    for thief in arrest.on_the_run(state):
        near |= {thief.square, *board.neighbours[thief.square]}
    if any(thief.status == "waiting" for thief in state.thieves):
        near.update(squares(board, "telegraph"))
    hauls = {
        move: (sum(prize(state, state.thief(name)) for name in caught), move.piece != "car")
        for move in moves
        if move.square in near and (caught := arrested_by(state, move))
    }
    return max(hauls, key=hauls.__getitem__, default=None)


def prize(state: State, thief: Thief) -> int:
    """What the thief loses by an arrest, and what a house rule adds to the reward or takes from it."""
    return 1000 + thief.money + state.rules.ask(arrest.reward, thief.money) - arrest.reward(thief.money)


class Aim(NamedTuple):
    """One of the things that the police try to do."""

    kind: str  # "corner", "chase", "guard", "wire" or "lure"
    thief: str
    square: str


class Suspect(NamedTuple):
    stake: float
    room: Room
    known: dict[tuple[int, frozenset[str]], float]  # most moves leave a thief's room as it was


class Rest(NamedTuple):
    """What the other police pieces do for the hunt, while one piece tries out its moves."""

    net: int
    squares: set[str]
    pulls: list[tuple[float, Mapping[str, int], float]]  # weight, steps, the others' best nearness


class Hunt:
    """The thieves as the police see them: where each could go next, and what they are after."""

    def __init__(self, state: State) -> None:
        self.state, self.board = state, state.board
        self.terms = terms_of(state)
        self.by_car = by_car(self.terms)
        self.nets = nets.free_nets(state)
        self.squares = {piece.name: piece.square for piece in state.police}
        self.suspects: dict[Aim, Suspect] = {}
        self.pulls: dict[Aim, tuple[float, Mapping[str, int]]] = {}
        # A thief who is shut up in a hideout can never be caught, and the game would stand still.
        self.keep_off = dict.fromkeys(self.terms.hauls, SCARE)
        for thief in state.thieves:
            if thief.status == "in town":
                self.watch(thief)
        self._rests: dict[str, Rest] = {}
        self._now: dict[str, float] = {}

    def watch(self, thief: Thief) -> None:
        board, plan = self.board, plan_of(self.state, thief)
        stake = (1 if plan.purse.catchable else IDLE) + RICH * thief.money / errands.best_haul(
            self.terms
        )

        def pull(kind: str, weight: float, *goals: str) -> None:
            steps = steps_to_any(board, goals, "officer")
            self.pulls[Aim(kind, thief.name, goals[0])] = weight * stake, steps

        self.suspects[Aim("corner", thief.name, thief.square)] = Suspect(
            stake, plan.room(thief.square), {}
        )
        pull("chase", CHASE, thief.square)
        if worths := plan.worths(thief.square):
            pull("guard", GUARD, plan.goals[worths.index(max(worths))])
        if thief.ticket and thief.money and squares(board, "telegraph"):
            pull("wire", WIRE, *squares(board, "telegraph"))
        if plan.purse.catchable and board.places[thief.square] == "hideout":
            self.keep_off |= dict.fromkeys(board.neighbours[thief.square], 2 * stake)

    def rest(self, piece: str) -> Rest:
        if piece not in self._rests:
            others = [other for other in self.nets if other != piece]
            posts = [
                (self.by_car if other == "car" else ON_FOOT, self.squares[other]) for other in others
            ]
            self._rests[piece] = Rest(
                nets.together([self.nets[other] for other in others]),
                {square for other, square in self.squares.items() if other != piece},
                [
                    (weight, steps, max([near[steps[square]] for near, square in posts], default=0))
                    for weight, steps in self.pulls.values()
                ],
            )
        return self._rests[piece]

    def scores(self, piece: str, square: str, net: int) -> list[float]:
        """How well each aim is met with this piece on this square, in the order of `gains`."""
        rest, nearness = self.rest(piece), self.by_car if piece == "car" else ON_FOOT
        net, police, scores = rest.net | net, {square, *rest.squares}, []
        for stake, room, known in self.suspects.values():
            if (what_matters := (net & room.mask, room.lanes & police)) not in known:
                known[what_matters] = -stake * room.left_by(*what_matters)
            scores.append(known[what_matters])
        for weight, steps, other in rest.pulls:
            near = nearness[steps[square]]
            scores.append(weight * (near + SECOND * other if near > other else other + SECOND * near))
        scores.append(-self.keep_off.get(square, 0))
        return scores

    def before(self, piece: str) -> list[float]:
        return self.scores(piece, self.squares[piece], self.nets[piece])

    def after(self, move: Move) -> list[float]:
        return self.scores(move.piece, move.square, self.net_after(move))

    def net_after(self, move: Move) -> int:
        net = nets.net_of(self.terms, move.piece == "car", move.square, move.came_from)
        if ride := self.ride_after(move):
            net |= nets.net_by_tram(self.board, ride)
        return net

    def ride_after(self, move: Move) -> Ride | None:
        """What the tram would offer the police next turn."""
        if move.piece == "car" or move.square not in self.board.stops:
            return None
        if move.kind == "ride" and (ride := trams.on_offer(self.state)):
            return next_ride(self.board, ride, move.square)
        return Ride(move.piece, self.board.stops[move.square])

    def gain(self, move: Move) -> float:
        if move.piece not in self._now:
            self._now[move.piece] = fsum(self.before(move.piece))
        return fsum(self.after(move)) - self._now[move.piece]

    def gains(self, move: Move) -> dict[Aim, float]:
        """The gain of a move, aim by aim."""
        aims = [*self.suspects, *self.pulls, Aim("lure", "", self.squares[move.piece])]
        scores = zip(aims, self.after(move), self.before(move.piece), strict=True)
        return {aim: after - before for aim, after, before in scores}

    def gain_by_rolling(self) -> float:
        total = 0.0
        for die in walking.PIPS:
            moves = movement.police_moves(self.state, die)
            total += 1 if best_arrest(self.state, moves) else max(map(self.gain, moves), default=0)
        return total / SIDES
