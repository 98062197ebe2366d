"""The hint button: the hard bot's move, and the reason that weighed most, in a child's words."""

from collections.abc import Mapping
from typing import NamedTuple

from fangtyven import engine
from fangtyven.bots import hard
from fangtyven.bots.danger import Threat
from fangtyven.bots.hard import nets
from fangtyven.bots.hard.errands import kind_of
from fangtyven.bots.hard.plan import plan_of
from fangtyven.bots.hard.police import Aim, Hunt
from fangtyven.bots.hard.thief import Outlook, reason_to_wait
from fangtyven.bots.terms import terms_of
from fangtyven.model.board import EXITS
from fangtyven.model.errors import UserError
from fangtyven.model.moves import PASS, ROLL, Move
from fangtyven.model.state import State, Thief
from fangtyven.rules import robbery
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
    hunt = Hunt(state)
    gains = hunt.gains(move)
    aims = sorted((aim for aim in gains if gains[aim] > 0), key=gains.__getitem__, reverse=True)
    return next(filter(None, (worded(hunt, move, aim) for aim in aims)), Remark("least_harm"))


def worded(hunt: Hunt, move: Move, aim: Aim) -> Remark | None:
    """None if the bot counts a gain that would not be true in words."""
    state = hunt.state
    if aim.kind == "wire" and move.piece == "car":  # it can never enter the office
        return None
    if aim.kind == "corner":
        room = hunt.suspects[aim].room
        if move.square in room.lanes:
            return Remark("block", who=aim.thief)
        if not (covered := hunt.net_after(move) & room.mask):
            return None
        exits = nets.net_over({nets.numbers(state.board)[each] for each in state.board.squares(*EXITS)})
        if not covered & ~exits:  # which the police reach by telegram
            return Remark("ready_to_wire", who=aim.thief)
        if (ride := hunt.ride_after(move)) and ride.lines and catchable(state.thief(aim.thief)):
            return Remark("watch_tram", who=aim.thief)
    if aim.kind == "guard" and aim.square == state.square_of(aim.thief):
        return Remark("chase", who=aim.thief)
    return Remark(aim.kind, aim.square, state.board.places[aim.square], aim.thief)


def thief_remarks(state: State, thief: Thief, move: Move, moves: list[Move]) -> list[Remark]:
    match state.phase:
        case "sentence":
            return [Remark("sentence")]
        case "jail":
            return [Remark(reason_to_wait(thief) or "break_out", amount=thief.sentence)]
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
    plan = plan_of(state, thief)
    worths = [
        (plan.purse.worth(goal, way.walked[thief.square]), goal)
        for goal, way in zip(plan.goals, plan.journeys, strict=True)
        if state.board.places[goal] != "hideout"
        or (goal != thief.square and goal in dict(thief.hidden))
    ]
    worth, goal = max(worths, default=(0, ""))
    return [Remark("next_goal", goal, state.board.places[goal])] if worth else []


def reasons_to_go(state: State, thief: Thief, move: Move, moves: list[Move]) -> list[Remark]:
    """The goal that gives the square its worth, and the exact danger there."""
    outlook, remarks = Outlook(state, thief), []
    worth, goal = max(zip(outlook.worths(move), outlook.plan.goals, strict=True), default=(0, ""))
    if len(moves) == 1:
        remarks.append(Remark("only_move"))
    elif worth and (goal == move.square or outlook.plan.purse.turns_left):
        remarks.append(errand(state, thief, goal, arrived=goal == move.square))
        if move.kind == "walk" and move.square in state.board.stops:
            remarks.append(Remark("at_stop"))
    if not outlook.plan.purse.turns_left and kind_of(state.board, move.square) != "exit":
        return [*remarks, Remark("last_turn")]
    if not outlook.plan.loss(move.square):
        return remarks or [Remark("safe")]
    threat = Threat(state, thief)
    rolls = threat.rolls(move.square)
    remarks.append(Remark("danger" if rolls else "safe", amount=rolls))
    tempting = max([other for other in moves if other != ROLL], key=outlook.worth).square
    if outlook.plan.loss(tempting) and (worse := threat.rolls(tempting)) > rolls:
        remarks.append(Remark("dodge", tempting, amount=worse))
    return remarks


def errand(state: State, thief: Thief, goal: str, arrived: bool) -> Remark:
    board = state.board
    kind, amount = kind_of(board, goal), terms_of(state).hauls.get(goal, 0)
    if kind == "agency" and plan_of(state, thief).purse.till:
        kind = "till"
    elif kind == "hideout":
        amount = dict(thief.hidden).get(goal, 0)
        hunted = thief.wanted or thief.fugitive
        kind = (
            "fetch" if amount and not (hunted or thief.money) else "hide" if thief.money else "lie_low"
        )
    return Remark(f"{'at' if arrived else 'to'}_{kind}", goal, board.places[goal], amount=amount)
