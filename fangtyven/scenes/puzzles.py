"""A puzzle: a position, known dice and a goal. The other players do their best to spoil it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from fangtyven import engine
from fangtyven.engine import paths
from fangtyven.model.events import Event
from fangtyven.model.moves import ROLL, Move, read_move
from fangtyven.model.state import State, owner
from fangtyven.rules import ending
from fangtyven.scenes.cases import POSITION_ARGUMENTS
from fangtyven.scenes.notes import Note, note
from fangtyven.scenes.positions import position
from fangtyven.scenes.reading import SceneError, kroner, one_of, only, read_dice
from fangtyven.storage import boardfile

THIEF_GOALS = ("money", "hide", "abroad", "reach", "win")
POLICE_GOALS = ("arrest", "reward", "reach", "win")
MOST_DICE = 8
MOST_POSITIONS = 20_000  # keeps a refusal quick
USUAL_DIE = (1,)


class Goal(NamedTuple):
    kind: str
    amount: int = 0
    square: str = ""

    def met(self, start: State, state: State) -> bool:
        player = start.player
        match self.kind:
            case "reach":
                own = [piece for piece in state.pieces if owner(piece) == player]
                return self.square in map(state.square_of, own)
            case "win":
                return state.phase == "over" and ending.leaders(state) == [player]
            case "arrest":
                return arrests(state) > arrests(start)
            case "reward":
                return state.rewards - start.rewards >= self.amount
        thief = state.thief(player)
        if self.kind == "hide":
            return sum(pile for _, pile in thief.hidden) >= self.amount
        return thief.money >= self.amount and (self.kind == "money" or thief.status == "abroad")

    @property
    def sentence(self) -> Note:
        return note("", f"goal_{self.kind}", money=self.amount, square=self.square)


def arrests(state: State) -> int:
    return sum(thief.arrests for thief in state.thieves)


class Spot(NamedTuple):
    """How far a try at the puzzle has come."""

    state: State
    thrown: tuple[int, ...]  # how many dice each player has used


class Puzzle:
    """The solver is whoever has the first turn. The others begin their dice again if they run out."""

    def __init__(self, start: State, dice: Mapping[str, tuple[int, ...]], goal: Goal) -> None:
        self.start = Spot(start, (0,) * len(start.players))
        self.solver, self.dice, self.goal = start.player, dice, goal
        self.known: dict[Spot, bool] = {}

    def thrown(self, spot: Spot, player: str) -> int:
        return spot.thrown[spot.state.players.index(player)]

    def moves(self, spot: Spot) -> list[Move]:
        """The legal moves, with the next die filled in. The solver's last die leaves no more rolls."""
        player, legal = spot.state.player, engine.legal_moves(spot.state)
        if ROLL not in legal:
            return legal
        dice, thrown = self.dice[player], self.thrown(spot, player)
        others = [move for move in legal if move != ROLL]
        if player == self.solver and thrown == len(dice):
            return others
        return [read_move(f"roll {dice[thrown % len(dice)]}"), *others]

    def after(self, spot: Spot, move: Move) -> tuple[Spot, list[Event]]:
        state, events = engine.apply(spot.state, move)
        roller = spot.state.player if move.kind == "roll" else ""
        thrown = [n + (player == roller) for player, n in zip(state.players, spot.thrown, strict=True)]
        return Spot(state, tuple(thrown)), events

    def verdict(self, spot: Spot) -> str:
        """Empty while the try goes on. Then "solved", or why it failed."""
        start, state = self.start.state, spot.state
        if self.goal.met(start, state):
            return "solved"
        if self.solver != "police":
            thief = state.thief(self.solver)
            if thief.arrests > start.thief(self.solver).arrests:
                return "arrested"
            if thief.status == "abroad" and (self.goal.kind != "win" or state.phase != "over"):
                return "missed"
        if state.phase == "over":
            return "missed"
        return "no_dice" if state.player == self.solver and not self.moves(spot) else ""

    def can_be_solved(self, spot: Spot) -> bool:
        """Whether the solver can still reach the goal, whatever the others do."""
        if spot not in self.known:
            if verdict := self.verdict(spot):
                return verdict == "solved"
            outcomes = (self.can_be_solved(self.after(spot, move)[0]) for move in self.moves(spot))
            self.known[spot] = any(outcomes) if spot.state.player == self.solver else all(outcomes)
        return self.known[spot]

    def good_move(self, spot: Spot) -> Move | None:
        moves = self.moves(spot)
        return next((move for move in moves if self.can_be_solved(self.after(spot, move)[0])), None)

    def ways_to_win(self, spot: Spot) -> int:
        """How many of the solver's next choices are good. It is 0 only if the puzzle is spoilt."""
        if self.verdict(spot) or spot.state.player != self.solver or not self.can_be_solved(spot):
            return self.can_be_solved(spot)
        onward = [self.after(spot, move)[0] for move in self.moves(spot)]
        if spot.state.phase == "roll" and len(onward) == 1:
            return self.ways_to_win(onward[0])
        return sum(map(self.can_be_solved, onward))

    def reply(self, spot: Spot) -> Move:
        """Another player's move: the hardest to meet, and among those the most natural."""
        state = spot.state

        def badness(move: Move) -> tuple[int, int]:
            if state.player == "police":
                sign, rivals = 1, [thief.square for thief in state.thieves if thief.square]
            else:
                sign, rivals = -1, [piece.square for piece in state.police]
            away = paths.open_distances(state.board, move.square) if move.square else {}
            nearest = min((away.get(square, 0) for square in rivals), default=0)
            return self.ways_to_win(self.after(spot, move)[0]), sign * nearest

        return min(self.moves(spot), key=badness)


class Trial(Puzzle):
    """The first search, which gives up on a puzzle that is too large to check."""

    def can_be_solved(self, spot: Spot) -> bool:
        if len(self.known) > MOST_POSITIONS:
            raise SceneError("position.too_large")
        return super().can_be_solved(spot)


def read_goal(goal: object, start: State) -> Goal:
    kind, _, rest = " ".join(str(goal).lower().split()).partition(" ")
    kind = one_of("goal", kind, POLICE_GOALS if start.player == "police" else THIEF_GOALS)
    if kind == "reach":
        return Goal(kind, square=boardfile.read_square(start.board, rest))
    if kind in ("win", "arrest"):
        return Goal(kind)
    digits = "".join(
        letter for letter in rest.removesuffix(".").removesuffix("kr") if letter not in "., "
    )
    return Goal(kind, kroner("goal", int(digits) if digits.isdecimal() and len(digits) < 9 else rest))


def build(arguments: Mapping[str, Any], dice: object, goal: object) -> Puzzle:
    only(arguments, POSITION_ARGUMENTS)
    start = position(**arguments)
    given = dice if isinstance(dice, Mapping) else {start.player: dice}
    throws = {one_of("dice", player, start.players): read_dice(pips) for player, pips in given.items()}
    if not 0 < len(throws.get(start.player, ())) <= MOST_DICE:
        raise SceneError("position.puzzle_dice", player=start.player, most=MOST_DICE)
    throws = {player: throws.get(player) or USUAL_DIE for player in start.players}
    trial = Trial(start, throws, read_goal(goal, start))
    if trial.verdict(trial.start) == "solved":
        raise SceneError("position.solved_already")
    try:
        if not trial.can_be_solved(trial.start):
            raise SceneError("position.unsolvable")
    except RecursionError:
        raise SceneError("position.too_large") from None
    puzzle = Puzzle(start, throws, trial.goal)
    puzzle.known = trial.known
    return puzzle
