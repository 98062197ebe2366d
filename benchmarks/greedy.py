"""The baseline that the hard bot is measured against. It looks one move ahead, and counts steps."""

from random import Random

from fangtyven.bots.danger import arrested_by
from fangtyven.bots.distance import squares, steps_to_any
from fangtyven.engine import movement
from fangtyven.model.moves import ROLL, Move
from fangtyven.model.state import State, Thief
from fangtyven.rules import arrest, escape, walking


def greedy(state: State, moves: list[Move], rng: Random) -> Move:
    if ROLL in moves:
        return ROLL
    moves = rng.sample(moves, len(moves))  # ties fall at random
    return (chase if state.player == "police" else run)(state, moves)


def chase(state: State, moves: list[Move]) -> Move:
    """Arrest if possible. Else end as near to a thief as can be, a catchable one first."""
    thieves = arrest.on_the_run(state) or [each for each in state.thieves if each.status == "in town"]
    away = steps_to_any(state.board, tuple(thief.square for thief in thieves), "officer")
    return min(moves, key=lambda move: (not arrested_by(state, move), away[move.square]))


def run(state: State, moves: list[Move]) -> Move:
    """Rob the nearest bank, then hide or flee, and end where the fewest rolls bring the police."""
    thief, board = state.thief(state.player), state.board
    if state.phase == "start":
        return moves[0]
    if state.phase == "carry":
        return (min if state.rules.leftover_percent else max)(moves, key=lambda move: move.number or 0)
    if state.phase == "buy":
        tickets = [move for move in moves if (move.ticket == "nothing") == bool(thief.ticket)]
        return min(tickets, key=lambda m: steps_to_any(board, squares(board, m.ticket))[thief.square])
    away = steps_to_any(board, goals(state, thief))
    rolls = [{move.square for move in movement.police_moves(state, die)} for die in walking.PIPS]

    def cost(move: Move) -> float:
        at_risk = arrest.catchable(thief) or move.square in board.loot
        caught = at_risk * sum(move.square in reached for reached in rolls)
        return away[move.square] + 3 * caught - 3 * (away[move.square] == 0)

    return min(moves, key=cost)


def goals(state: State, thief: Thief) -> tuple[str, ...]:
    board = state.board
    if thief.money and state.rules.leftover_percent:
        return squares(board, "hideout")
    if thief.money and thief.ticket:
        return squares(board, thief.ticket)
    return squares(board, "agency") if escape.tickets_for(board, thief, state.rules) else (*board.loot,)
