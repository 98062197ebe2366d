"""The rules in their order: which moves are legal, and what a move leads to."""

from fangtyven.engine import movement
from fangtyven.model.board import EXITS, WITH_LOOT
from fangtyven.model.events import Event
from fangtyven.model.moves import ROLL, WAIT, Move
from fangtyven.model.state import State, Thief
from fangtyven.rules import (
    Log,
    arrest,
    ending,
    escape,
    jail,
    police,
    robbery,
    setting_up,
    trams,
    walking,
)


def legal_moves(state: State) -> list[Move]:
    """Every move that the player may make, in a fixed order."""
    match state.phase:
        case "roll":
            return [*movement.rides(state), ROLL] if state.rides else [ROLL]
        case "move" if state.player == "police":
            return walking.moves_or_pass(movement.police_moves(state, state.die))
        case "move":
            thief = state.thief(state.player)
            return walking.moves_or_pass(movement.thief_moves(state, thief, state.die))
        case "carry":
            return robbery.carries(state.thief(state.player))
        case "buy":
            return escape.purchases(state, state.thief(state.player))
        case "sentence":
            return [ROLL]
        case "jail":
            return [ROLL, WAIT]
        case "start":
            return setting_up.starts(state.board)
        case "over":
            return []


def apply(state: State, move: Move) -> tuple[State, Log]:
    """The position after a legal move, and what happened. A roll must have its result: "roll 4"."""
    log: Log = []
    if move.kind == "roll":
        return roll(state, move.number or 0, log), log
    if state.player == "police":
        return police_turn(state, move, log), log
    return thief_turn(state, state.thief(state.player), move, log), log


def roll(state: State, die: int, log: Log) -> State:
    if state.phase == "roll":
        if state.rides and (ride := trams.on_offer(state)):
            state = trams.lapse(state, ride.piece)
        return walking.roll(state, die, log)
    thief = state.thief(state.player)
    if state.phase == "sentence":
        return after_police(jail.lock_up(state, thief, die, log), log)
    broken_out = jail.break_out(state, thief, die)
    if broken_out and movement.thief_moves(broken_out, broken_out.thief(thief.name), die):
        log.append(Event("7.3", "break_out", thief.name, thief.square, die))
        return broken_out
    log.append(Event("7.3", "blocked" if broken_out else "no_six", thief.name, amount=die))
    return next_turn(jail.serve_turn(state, thief, log), thief.name, log)


def travel(state: State, move: Move, log: Log) -> State:
    """Log a walk or a ride, and settle what the tram offers next turn."""
    if move.kind == "ride" and (ride := trams.on_offer(state)):
        log.append(Event("8.2" if ride.taken else "8.1", "ride", move.piece, move.square))
        return trams.get_off(state, ride, move.square, log)
    if state.board.places[move.square] == "hideout":
        log.append(Event("5.4", "into_hideout", move.piece, move.square))
    else:
        log.append(Event("2.1", "walk", move.piece, move.square, state.die))
    return trams.reach_stop(state, move.piece, move.square, log)


def thief_turn(state: State, thief: Thief, move: Move, log: Log) -> State:
    match move.kind:
        case "walk" | "ride":
            thief = thief._replace(square=move.square)
            return arrive(travel(state, move, log).with_thief(thief), thief, log)
        case "start":
            return setting_up.start(state, move.square, log)
        case "carry":
            state = robbery.carry(state, thief, move.number or 0, log)
        case "buy":
            state = escape.buy(state, thief, move.ticket, log)
        case "wait":
            state = jail.serve_turn(state, thief, log)
        case "pass":
            log.append(Event("2.5", "pass", thief.name))
    return next_turn(state, thief.name, log)


def arrive(state: State, thief: Thief, log: Log) -> State:
    """Let the square that the thief stopped on have its effect. It may give them a choice."""
    place = state.board.places[thief.square]
    if place in WITH_LOOT:
        state = robbery.rob(state, thief, log)
    elif place == "hideout":
        state = robbery.enter_hideout(state, thief, log)
        if robbery.within_reach(thief):
            return state.with_turn(thief.name, "carry")
    elif place == "agency":
        state = robbery.rob_agency(state, thief, log)
        if escape.tickets_for(state.board, state.thief(thief.name), state.rules):
            return state.with_turn(thief.name, "buy")
    elif place in EXITS:
        state = escape.wait_at_exit(state, thief, log)
    return next_turn(state, thief.name, log)


def police_turn(state: State, move: Move, log: Log) -> State:
    if move.kind == "drive":
        state = police.drive(state, move.square, move.came_from, log)
    elif move.kind == "pass":
        log.append(Event("2.5", "pass", "police"))
    else:
        state = travel(state, move, log).with_police(move.piece, move.square)
    caught = arrests(state, move.piece)
    for thief in state.thieves:
        if thief.name in caught:
            state = arrest.carry_out(state, thief, caught[thief.name], log)
        elif thief.status == "waiting":
            state = escape.go_abroad(state, thief, log)
    if ending.town_is_empty(state) or ending.past_the_limit(state):
        return ending.finish(state, log)
    return after_police(state, log)


def arrests(state: State, moved: str) -> dict[str, arrest.Arrest]:
    """Who is caught by this police move. All are judged before anyone goes to the station."""
    caught = {}
    for thief in arrest.on_the_run(state):
        if found := arrest.landed_on(state, thief, moved) or arrest.surrounded(
            state, thief, movement.ways_out(state, thief), moved
        ):
            caught[thief.name] = found
    if found := escape.telegram(state, moved):
        caught |= {thief.name: found for thief in state.thieves if thief.status == "waiting"}
    return caught


def after_police(state: State, log: Log) -> State:
    if thief := jail.awaiting_sentence(state):
        return state.with_turn(thief.name, "sentence")
    return next_turn(state, "police", log)


def next_turn(state: State, after: str, log: Log) -> State:
    if thief := setting_up.next_thief(state, after):
        return state.with_turn(thief.name, "jail" if thief.status == "in jail" else "roll")
    state = state._replace(player="police", phase="roll", die=0, round=state.round + 1)
    if ending.time_is_up(state):
        return ending.finish(state, log)
    if ending.past_the_limit(state):
        log.append(Event("10.3", "last_chance", "police"))
    else:
        log.append(Event("1.4", "round", amount=state.round))
    return state
