"""The hard thief: the worth of each square, times the chance of not being caught there."""

from math import fsum
from operator import mul

from fangtyven.bots.danger import SIDES
from fangtyven.bots.distance import FAR, steps_to
from fangtyven.bots.hard import errands, nets
from fangtyven.bots.hard.journeys import next_ride
from fangtyven.bots.hard.plan import TINY, plan_of
from fangtyven.bots.hard.short_game import ShortPurse
from fangtyven.bots.terms import terms_of
from fangtyven.engine import movement
from fangtyven.model.moves import ROLL, WAIT, Move
from fangtyven.model.state import State, Thief
from fangtyven.rules import arrest, escape, police, robbery, trams, walking

RANGE = 10  # police within this many steps make a square hot
WATCHED = 0.1  # what a goal loses for each police piece right beside it
NEAR = 0.03  # and what a square to stop on loses
BARRED = 0.4  # what is left of a goal that the police stand in, or at every door of
AHEAD = 0.7  # how much the police turn after the next one counts
INDOORS = 0.5  # fear of the police when choosing what to carry; with more, a thief never sets out
FEARLESS = 120  # fear wears off by this round, so that no thief waits for ever
LONG_SENTENCE = 3


def choose(state: State, moves: list[Move]) -> Move:
    thief = state.thief(state.player)

    def after_carrying(move: Move) -> float:
        return prospects(robbery.carry(state, thief, move.number or 0, []))

    match state.phase:
        case "start":
            return max(moves, key=lambda move: start_worth(state, move))
        case "carry":
            fares = () if thief.ticket else errands.fares_to_carry(terms_of(state))
            sensible = [move for move in moves[:-1] if move.number == 0 or move.number in fares]
            return max([*sensible, moves[-1]], key=after_carrying)
        case "buy":
            return max(moves, key=lambda move: prospects(escape.buy(state, thief, move.ticket, [])))
        case "jail":
            return WAIT if reason_to_wait(thief) else ROLL
    return Outlook(state, thief).best(moves)[1]


def start_worth(state: State, move: Move) -> float:
    plan = plan_of(state, state.thief(state.player)._replace(status="in town", square=move.square))
    return max(plan.worths(move.square), default=0) + TINY


def prospects(state: State) -> float:
    """What the thief who has just chosen can expect from the next turn on."""
    thief = state.thief(state.player)
    hidden = sum(kroner for _, kroner in thief.hidden)
    if state.round_limit is not None and state.round >= state.round_limit:
        return (hidden + thief.money) * state.rules.leftover_percent
    outlook = Outlook(state._replace(round=state.round + 1), thief, INDOORS)
    purse = outlook.plan.purse
    return outlook.by_rolling() + (hidden * purse.share if isinstance(purse, ShortPurse) else 0)


def reason_to_wait(thief: Thief) -> str:
    """A fugitive is easily caught again, so a break-out must save some turns and not risk it all."""
    if thief.arrests + 1 >= arrest.LAST_ARREST:
        return "last_chance"
    return "soon_free" if thief.sentence < LONG_SENTENCE else ""


class Outlook:
    """A thief's plan, set against where the police stand now."""

    def __init__(self, state: State, thief: Thief, fear: float = 1) -> None:
        self.state, self.thief, self.board = state, thief, state.board
        self.plan = plan_of(state, thief)
        self.fear = fear * max(0, 1 - state.round / FEARLESS)
        self.police = {piece.square for piece in state.police}
        free = police.pieces_to_choose_from(state)
        self.steps = [steps_to(self.board, square, "officer") for _, square in free]
        self.number = nets.numbers(self.board)
        self.net = self.net_later = nets.together(nets.free_nets(state).values())
        if state.rides and (ride := trams.on_offer(state._replace(player="police"))):
            self.net |= nets.net_by_tram(self.board, ride)
        self.weights = self.weigh_goals()
        self._safety: dict[str, float] = {}

    def heat(self, square: str) -> float:
        heat = 0
        for away in self.steps:
            if (steps := away.get(square, FAR)) < RANGE:
                heat += RANGE - steps
        return heat / RANGE

    def weigh_goals(self) -> list[float]:
        """A goal is worth less with the police about."""
        goals, doors, weights = self.plan.goals, self.board.neighbours, []
        for goal in goals:
            barred = goal in self.police or self.police.issuperset(doors[goal])
            weights.append((1 - WATCHED) ** (self.fear * self.heat(goal)) * (BARRED if barred else 1))
        if not self.plan.purse.catchable or self.plan.purse.wanted:
            return weights
        # Turning back with the money only puts off the trip, so a hideout is no cooler than its end.
        hideout = [self.board.places[goal] == "hideout" for goal in goals]
        worths = zip(self.plan.worths(self.thief.square), weights, hideout, strict=True)
        _, most = max([(w * weight, weight) for w, weight, back in worths if not back], default=(0, 1))
        return [min(w, most) if back else w for w, back in zip(weights, hideout, strict=True)]

    def rolls(self, square: str) -> int:
        """About how many rolls catch the thief here, by landing or by closing the last way out."""
        bits = nets.bits_at(self.net, self.number[square])
        beside = self.board.neighbours[square]
        if not self.police.isdisjoint(beside) and not trams.shelters(self.board, square):
            thief = self.thief._replace(square=square)
            gaps = set(movement.ways_out(self.state, thief)) - self.police
            if len(gaps) <= 1 and errands.kind_of(self.board, square) != "exit":
                bits |= nets.bits_at(self.net, self.number[gaps.pop()]) if gaps else nets.ANY_ROLL
        return bits.bit_count()

    def safety(self, square: str) -> float:
        """The share of the thief's hopes that is left after the police have had their say."""
        if not (loss := self.plan.loss(square) * self.fear):
            return 1
        if square not in self._safety:
            safety = (1 - loss * self.rolls(square) / SIDES) * (1 - NEAR * loss) ** self.heat(square)
            purse = self.plan.purse
            if purse.catchable and purse.turns_left > 1 and square not in self.plan.goals:
                spoilt = 1 - self.plan.room(square).left_by(self.net_later, self.police)
                safety *= 1 - AHEAD * loss * spoilt
            self._safety[square] = safety
        return self._safety[square]

    def worths(self, move: Move) -> list[float]:
        """What each goal is worth after this walk or ride, if the thief is not caught."""
        plan = self.plan
        ride = trams.on_offer(self.state) if move.kind == "ride" else None
        if ride and move.square in self.board.stops:
            onward = trams.destinations(next_ride(self.board, ride, move.square))
            worths = plan.worths_off_the_tram(move.square, onward)
        else:
            worths = plan.worths(move.square)
        return list(map(mul, self.weights, worths))

    def worth(self, move: Move) -> float:
        return max(self.worths(move), default=0) + TINY

    def best(self, moves: list[Move]) -> tuple[float, Move]:
        """The best move, and its score. No score is above the move's worth, so few need working out."""
        best = (self.by_rolling() if ROLL in moves else -1, ROLL)
        for worth, move in sorted([(self.worth(m), m) for m in moves if m != ROLL], reverse=True):
            if worth <= best[0]:
                break
            if (score := worth * self.safety(move.square)) > best[0]:
                best = score, move
        return best

    def by_rolling(self) -> float:
        rolls = [movement.thief_moves(self.state, self.thief, die) for die in walking.PIPS]
        return fsum([self.best(moves)[0] for moves in rolls if moves]) / SIDES
