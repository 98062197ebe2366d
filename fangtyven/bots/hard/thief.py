"""The hard thief takes the move with the best hopes after two police rolls and one of its own."""

from math import exp, fsum

from fangtyven.bots.danger import SIDES
from fangtyven.bots.hard import nets, purses
from fangtyven.bots.hard.journeys import next_ride
from fangtyven.bots.hard.outlook import TINY, nearness, outlook_of
from fangtyven.bots.hard.weights import Weights
from fangtyven.engine import movement
from fangtyven.model.board import EXITS
from fangtyven.model.moves import ROLL, Move
from fangtyven.model.state import State, Thief
from fangtyven.rules import arrest, escape, police, robbery, trams, walking

FEARLESS = 120  # fear wears off by this round, so that no thief waits for ever


def worths(state: State, moves: list[Move], weights: Weights, only_best: bool = False) -> list[float]:
    thief = state.thief(state.player)
    match state.phase:
        case "start":
            placed = [thief._replace(status="in town", square=move.square) for move in moves]
            outlook = outlook_of(state, placed[0], weights)
            return [outlook.worths(move.square)[move.square] + TINY for move in moves]
        case "carry":
            sensible = {*purses.pocket_money(purses.purse_of(state, thief, weights)), moves[-1].number}
            return [
                prospects(robbery.carry(state, thief, move.number or 0, []), weights)
                if move.number in sensible
                else 0
                for move in moves
            ]
        case "buy":
            return [prospects(escape.buy(state, thief, move.ticket, []), weights) for move in moves]
        case "jail":
            return [float((move == ROLL) != bool(reason_to_wait(thief, weights))) for move in moves]
    return Escape(state, thief, weights).scores(moves, only_best)


def prospects(state: State, weights: Weights) -> float:
    """The hopes of the thief who has just chosen, from the next turn on."""
    thief = state.thief(state.player)
    outlook = outlook_of(state, thief, weights)
    if not outlook.turns_left:
        return outlook.plan.sure + outlook.plan.at_the_end
    return (
        outlook.plan.sure
        + Escape(state._replace(round=state.round + 1), thief, weights, weights.indoors).by_rolling()
    )


def reason_to_wait(thief: Thief, weights: Weights) -> str:
    """A fugitive is easily caught again, so a break-out must save some turns and not risk it all."""
    if thief.arrests + 1 >= arrest.LAST_ARREST:
        return "last_chance"
    return "soon_free" if thief.sentence < weights.restless else ""


class Escape:
    """A thief's outlook, set against where the police stand now."""

    def __init__(self, state: State, thief: Thief, weights: Weights, fear: float = 1) -> None:
        self.state, self.thief, self.weights, self.board = state, thief, weights, state.board
        self.outlook = outlook_of(state, thief, weights)
        self.fear = fear * max(0, 1 - state.round / FEARLESS)
        self.free = police.pieces_to_choose_from(state)
        standing = [piece.square for piece in state.police]
        net = nets.together(nets.free_nets(state).values())
        self.now = self.later = nets.Cordon(self.board, standing, net)
        if ride := trams.on_offer(state._replace(player="police")):
            self.now = nets.Cordon(self.board, standing, net | nets.tram_net(self.board, ride))
        self._cool: dict[str, float] = {}
        self._safety: dict[str, float] = {}

    def heat(self, square: str) -> float:
        town = self.outlook.purse.town
        return fsum([nearness(town, square, name == "car")[at] for name, at in self.free])

    def watch_on(self, goal: str) -> float:
        """How closely the police watch a goal."""
        outlook, weights, place = self.outlook, self.weights, self.board.places[goal]
        if place != "hideout":
            return weights.watched * self.heat(goal) if outlook.turns_left or place in EXITS else 0
        # The thief must come out again, and the next errand is as hot as ever.
        onward = outlook.plan.next_errand(goal, outlook.turns_left)
        return weights.lurking * self.heat(goal) + weights.watched * self.heat(onward) if onward else 0

    def cooled(self, goal: str, worth: float) -> float:
        """What is left of a goal's worth with the police about. They cannot spoil what is hidden."""
        if goal not in self._cool:
            self._cool[goal] = exp(-self.watch_on(goal) * self.fear)
        hidden = min(worth, self.outlook.plan.at_the_end) if self.board.places[goal] == "hideout" else 0
        return hidden + (worth - hidden) * self._cool[goal]

    def hopes(self, move: Move) -> dict[str, float]:
        """By each goal, after this walk or ride, if the thief is not caught."""
        ride = trams.on_offer(self.state) if move.kind == "ride" else None
        if ride and move.square in self.board.stops:
            found = self.outlook.worths_off_the_tram(
                move.square, next_ride(self.board, ride, move.square)
            )
        else:
            found = self.outlook.worths(move.square)
        return {goal: self.cooled(goal, worth) for goal, worth in found.items()}

    def hope(self, move: Move) -> float:
        return max([0, *self.hopes(move).values()]) + TINY

    def safety(self, square: str) -> float:
        """The share of the hopes that is left after the police have had their say."""
        if not (loss := self.outlook.loss(square)):
            return 1
        if square not in self._safety:
            weights = self.weights
            safety = (1 - loss * self.now.danger(square)) ** weights.caution
            if safety and self.outlook.turns_left > 1 and self.board.places[square] not in EXITS:
                safety *= exp(-weights.near * loss * self.heat(square))
                safety *= self.outlook.after(square).left(square, self.later) ** weights.ahead
            self._safety[square] = max(safety, 0.001) ** self.fear
        return self._safety[square]

    def scores(self, moves: list[Move], only_best: bool) -> list[float]:
        """No score is above the move's hope, so few need working out to find the best."""
        found = {ROLL: self.by_rolling()} if ROLL in moves else {}
        best = found.get(ROLL, 0)
        for hope, move in sorted(
            [(self.hope(move), move) for move in moves if move != ROLL], reverse=True
        ):
            if only_best and hope <= best:
                break
            found[move] = hope * self.safety(move.square)
            best = max(best, found[move])
        return [found.get(move, 0) for move in moves]

    def by_rolling(self) -> float:
        rolls = [movement.thief_moves(self.state, self.thief, die) for die in walking.PIPS]
        return fsum([max(self.scores(moves, True)) for moves in rolls if moves]) / SIDES
