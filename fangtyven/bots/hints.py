"""The hint button: the hard bot's move, and the reason that weighed most, in a child's words."""

from collections.abc import Mapping
from typing import NamedTuple

from fangtyven import engine
from fangtyven.bots import hard
from fangtyven.bots.danger import Threat
from fangtyven.bots.distance import steps_to_any
from fangtyven.bots.hard import nets
from fangtyven.bots.hard.outlook import outlook_of
from fangtyven.bots.hard.police import Hunt, Suspect
from fangtyven.bots.hard.purses import can_buy
from fangtyven.bots.hard.thief import Escape, reason_to_wait
from fangtyven.bots.hard.weights import FITTED
from fangtyven.bots.terms import terms_of
from fangtyven.engine import movement
from fangtyven.model.board import EXITS, Board
from fangtyven.model.errors import UserError
from fangtyven.model.moves import PASS, ROLL, Move
from fangtyven.model.state import State, Thief
from fangtyven.rules import robbery, walking
from fangtyven.rules.arrest import catchable
from fangtyven.text import words


class GameOver(UserError, ValueError):
    """A move was asked for in a game that has ended."""


class Remark(NamedTuple):
    """One sentence of a hint, as data."""

    kind: str  # its text is in text/*/hint.toml
    square: str = ""
    place: str = ""  # a kind of building or of ticket
    who: str = ""
    amount: int = 0

    def text(self, lang: str, names: Mapping[str, str] | None) -> str:
        place = self.place.replace(" ", "_")
        return words.say(
            f"hint.{self.kind}",
            lang,
            square=self.square,
            place=place and words.say(f"place.{place}", lang),
            ticket=words.say(f"ticket.{place}", lang) if place in words.catalog("ticket") else "",
            who=self.who and words.name_of(self.who, lang, names),
            n=self.amount,
            money=words.kroner(self.amount, lang),
        )


class Hint(NamedTuple):
    move: Move
    remarks: tuple[Remark, ...]  # what to do, then why

    def text(self, lang: str | None = None, names: Mapping[str, str] | None = None) -> str:
        return " ".join(remark.text(words.language(lang), names) for remark in self.remarks)

    def __str__(self) -> str:
        return self.text()


def hint(state: State) -> Hint:
    """What the hard bot would do in this position, and why."""
    moves = engine.legal_moves(state)
    if not moves:
        raise GameOver("hint.game_over")
    move = hard.best_move(state, moves)
    if move == PASS:
        remarks = [Remark("pass")]
    elif move == ROLL and state.phase == "roll":
        remarks = [Remark("roll" if len(moves) == 1 else "roll_not_tram")]
    elif state.player == "police":
        what = Remark(f"police_{move.kind}", move.square, who=move.piece)
        remarks = [what, police_reason(state, move, moves)]
    else:
        remarks = thief_remarks(state, state.thief(state.player), move, moves)
    return Hint(move, tuple(remarks))


def police_reason(state: State, move: Move, moves: list[Move]) -> Remark:
    for name, arrest in engine.arrests(state.with_police(move.piece, move.square), move.piece).items():
        return Remark(arrest.kind, who=name)
    if len(moves) == 1:
        return Remark("only_move")
    hunt, start = Hunt(state, FITTED), state.square_of(move.piece)
    turn = hunt.turns[move.piece]
    before, after = (
        turn.left(start, hunt.nets[move.piece]),
        turn.left(move.square, hunt.net_after(move)),
    )
    gains = [
        (suspect.stake * (1 - now / was), remark)
        for suspect, old, new in zip(hunt.suspects, before, after, strict=True)
        for was, now, worded in zip(old, new, (cornering, chasing, guarding), strict=True)
        if now < was and (remark := worded(hunt, move, suspect))
    ]
    return max(gains, default=(0, Remark("least_harm")))[1]


# Each of these gives None if the bot counts a gain that would not be true in words.


def cornering(hunt: Hunt, move: Move, suspect: Suspect) -> Remark | None:
    state, board, thief = hunt.state, hunt.state.board, suspect.thief
    if catchable(thief) and nets.marks(board, [move.square]) & suspect.room.lanes:
        return Remark("block", who=thief.name)
    if catchable(thief) and (ride := hunt.ride_after(move)) and ride.lines:
        return Remark("watch_tram", who=thief.name)
    moved = state.with_police(move.piece, move.square)._replace(
        car_from=move.came_from or state.car_from
    )
    walks = [each for die in walking.PIPS for each in movement.police_moves(moved, die)]
    reach = {each.square for each in walks if each.piece == move.piece}
    risky = {option.square for options in suspect.room.rolls for option in options if option.loss}
    if reach & risky:
        return Remark("corner", who=thief.name)
    if risky & {*board.squares(*EXITS)} and reach & {*board.squares("telegraph")}:
        return Remark("ready_to_wire", who=thief.name)
    return None


def comes_nearer(state: State, move: Move, *goals: str) -> bool:
    steps = steps_to_any(state.board, goals, "officer")
    return steps[move.square] < steps[state.square_of(move.piece)]


def chasing(hunt: Hunt, move: Move, suspect: Suspect) -> Remark | None:
    nearer = comes_nearer(hunt.state, move, suspect.thief.square)
    return Remark("chase", who=suspect.thief.name) if nearer else None


def guarding(hunt: Hunt, move: Move, suspect: Suspect) -> Remark | None:
    state, goal, who = hunt.state, suspect.goal, suspect.thief.name
    if state.board.places[goal] in EXITS:  # the car can never enter a telegraph office
        nearer = move.piece != "car" and comes_nearer(state, move, *state.board.squares("telegraph"))
        return Remark("wire", who=who) if nearer else None
    if goal == suspect.thief.square or not comes_nearer(state, move, goal):
        return None
    return Remark("guard", goal, state.board.places[goal], who)


def thief_remarks(state: State, thief: Thief, move: Move, moves: list[Move]) -> list[Remark]:
    match state.phase:
        case "sentence":
            return [Remark("sentence")]
        case "jail":
            return [Remark(reason_to_wait(thief, FITTED) or "break_out", amount=thief.sentence)]
        case "start":
            placed = thief._replace(status="in town", square=move.square)
            return [Remark("start", move.square), *next_goal(state, placed)]
        case "carry":
            amount = move.number or 0
            kind = "hide_all" if not amount else "carry_all" if move == moves[-1] else "carry_fare"
            after = robbery.carry(state, thief, amount, []).thief(thief.name)
            return [Remark(kind, amount=amount), *(next_goal(state, after) if amount else [])]
        case "buy" if move.ticket == "nothing":
            return [Remark("keep_ticket" if thief.ticket else "keep_money")]
        case "buy":
            return [Remark("buy", place=move.ticket)]
    return [Remark(move.kind, move.square), *reasons_to_go(state, thief, move, moves)]


def next_goal(state: State, thief: Thief) -> list[Remark]:
    outlook = outlook_of(state, thief, FITTED)
    worth, goal = outlook.plan.setting_out(thief.square, outlook.turns_left)
    return [Remark("next_goal", goal, state.board.places[goal])] if worth and goal else []


def reasons_to_go(state: State, thief: Thief, move: Move, moves: list[Move]) -> list[Remark]:
    """The goal that gives the square its worth, and the exact danger there."""
    escape, remarks = Escape(state, thief, FITTED), []
    outlook = escape.outlook
    worth, goal = max([(worth, goal) for goal, worth in escape.hopes(move).items()], default=(0, ""))
    if len(moves) == 1:
        remarks.append(Remark("only_move"))
    elif worth and (goal == move.square or outlook.turns_left):
        remarks += errand(state, thief, goal, arrived=goal == move.square)
        if move.kind == "walk" and move.square in state.board.stops:
            remarks.append(Remark("at_stop"))
    if not outlook.turns_left and kind_of(state.board, move.square) != "exit":
        return [*remarks, Remark("last_turn")]
    if not outlook.loss(move.square):
        return remarks or [Remark("safe")]
    threat = Threat(state, thief)
    rolls = threat.rolls(move.square)
    remarks.append(Remark("danger" if rolls else "safe", amount=rolls))
    tempting = max([other for other in moves if other != ROLL], key=escape.hope).square
    if outlook.loss(tempting) and (worse := threat.rolls(tempting)) > rolls:
        remarks.append(Remark("dodge", tempting, amount=worse))
    return remarks


def kind_of(board: Board, square: str) -> str:
    place = board.places[square]
    return "exit" if place in EXITS else "bank" if square in board.loot else place


def errand(state: State, thief: Thief, goal: str, arrived: bool) -> list[Remark]:
    """Nothing, if the building is only a place to stop on the way."""
    board, purse = state.board, outlook_of(state, thief, FITTED).purse
    kind, amount = kind_of(board, goal), terms_of(state).hauls.get(goal, 0)
    if kind == "agency":
        if not can_buy(purse):
            return []
        kind = "till" if purse.till else kind
    elif kind == "hideout":
        amount = dict(thief.hidden).get(goal, 0)
        kind = "hide" if thief.money else "lie_low" if catchable(thief) else "fetch"
    if kind in ("bank", "fetch") and not amount:
        return []
    return [Remark(f"{'at' if arrived else 'to'}_{kind}", goal, board.places[goal], amount=amount)]
