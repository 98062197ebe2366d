"""The easy bot walks straight at what it wants. It counts steps, and never weighs the odds."""

from random import Random

from fangtyven.bots.distance import FAR, squares, steps_to, steps_to_any
from fangtyven.bots.terms import Terms, terms_of
from fangtyven.model.board import EXITS, Board
from fangtyven.model.moves import ROLL, Move
from fangtyven.model.state import State, Thief
from fangtyven.rules import arrest, escape

DAYDREAM = 0.1  # the share of moves made at random, which also gets it out of any rut
GOOD_RIDE = 4  # steps that a tram must save to beat a roll
LAST_ROUNDS = 3


def choose(state: State, moves: list[Move], rng: Random) -> Move:
    if state.phase == "start":
        return rng.choice(moves)
    if state.player == "police":
        return chase(state, moves, rng)
    thief = state.thief(state.player)
    if state.phase == "jail":
        return ROLL
    if state.phase == "carry":
        ending = state.round_limit is not None and state.round + LAST_ROUNDS > state.round_limit
        return moves[0] if ending and state.rules.leftover_percent else moves[-1]
    if state.phase == "buy":
        return buy(state.board, thief, moves)
    away = steps_to_any(state.board, goals(terms_of(state), thief))
    if state.phase == "roll":
        ride = min(moves[:-1], key=lambda move: away[move.square])
        return ride if away[ride.square] + GOOD_RIDE <= away[thief.square] else ROLL
    best = min(moves, key=lambda move: away[move.square])
    return rng.choice(moves) if away[best.square] and rng.random() < DAYDREAM else best


def goals(terms: Terms, thief: Thief) -> tuple[str, ...]:
    """First a bank, then a ticket, then the exit. In a town with no way out: bank, then hideout."""
    board = terms.board
    if thief.ticket and thief.money:
        return squares(board, thief.ticket)
    if squares(board, "agency") and squares(board, *EXITS):
        if thief.money and not thief.ticket and escape.tickets_for(board, thief, terms.rules):
            return squares(board, "agency")
    elif thief.wanted:
        return squares(board, "hideout")
    return tuple(terms.hauls)


def buy(board: Board, thief: Thief, moves: list[Move]) -> Move:
    """The ticket to the nearest exit, unless the thief has one."""

    def steps(move: Move) -> int:
        if move.ticket == "nothing":
            return 0 if thief.ticket else FAR - 1
        return steps_to_any(board, squares(board, move.ticket))[thief.square]

    return min(moves, key=steps)


def chase(state: State, moves: list[Move], rng: Random) -> Move:
    """Land on a thief or send a telegram if possible. Else end as near to a thief as can be."""
    board = state.board
    targets = [thief.square for thief in arrest.on_the_run(state)]
    if any(thief.status == "waiting" for thief in state.thieves):
        targets += squares(board, "telegraph")
    for move in moves:
        if move.square in targets:
            return move
    if state.phase == "roll":
        return ROLL
    targets = targets or [thief.square for thief in state.thieves if thief.status == "in town"]
    if not targets or rng.random() < DAYDREAM:
        return rng.choice(moves)
    away = steps_to(board, rng.choice(targets), "officer")
    return min(moves, key=lambda move: away.get(move.square, FAR))
