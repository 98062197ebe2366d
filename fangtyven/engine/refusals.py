"""Why a move is not allowed: the rule that really forbids it, and the square that stopped it."""

from fangtyven.engine import movement, paths, turns
from fangtyven.model.board import coordinates
from fangtyven.model.events import Refusal
from fangtyven.model.moves import ROLL, Move
from fangtyven.model.state import SEATS, State, owner
from fangtyven.rules import ending, escape, jail, police, robbery, trams, walking

# The rule behind each phase. It is cited when a move is of the wrong kind altogether.
PHASE_RULES = {
    "start": "1.2",
    "roll": "2.1",
    "move": "2.1",
    "carry": "5.5",
    "buy": "9.1",
    "sentence": "7.1",
    "jail": "7.3",
}


def why_not(state: State, move: Move) -> Refusal | None:
    """None for a legal move. For any other, the reason."""
    legal = turns.legal_moves(state)
    if move in legal:
        return None
    if move.kind == "roll" and ROLL in legal:
        return None if move.number in walking.PIPS else Refusal("2.1", "no_such_roll")
    if state.phase == "over":
        return Refusal("10.1" if ending.town_is_empty(state) else "10.3", "over")
    if not move.kind:
        return Refusal(PHASE_RULES[state.phase], "no_such_move")
    if move.piece and (refusal := about_piece(state, move)):
        return refusal
    if move.square and move.square not in state.board.places:
        return Refusal(PHASE_RULES[state.phase], "no_such_square", square=move.square)
    match state.phase, move.kind:
        case "start", "start":
            return Refusal("1.2", "not_a_hideout", square=move.square)
        case "move", "walk" | "drive":
            return about_destination(state, move) or about_route(state, move, legal)
        case "move" | "roll", "pass":
            return Refusal("2.5", "must_move", state.player)
        case "move", "ride":
            return Refusal("8.1", "rolled_already", move.piece)
        case "roll", "ride":
            return about_ride(state, move)
        case "carry", "carry":
            most = robbery.within_reach(state.thief(state.player))
            return Refusal("5.5", "cannot_carry", state.player, amount=most)
        case "buy", "buy":
            return about_ticket(state, move.ticket)
        case "roll" | "move", "start" | "carry" | "buy" | "wait":
            rule = PHASE_RULES["jail" if move.kind == "wait" else move.kind]
            return Refusal(rule, f"no_{move.kind}_now", state.player)
    return Refusal(PHASE_RULES[state.phase], f"first_{state.phase}", state.player)


def about_piece(state: State, move: Move) -> Refusal | None:
    piece, count = move.piece, len(state.thieves)
    if piece.startswith("thief"):
        if SEATS.get(piece, count) >= count:
            return Refusal("1.1", "no_such_piece", piece)
        if state.thief(piece).status == "out":
            return Refusal("6.7", "out", piece)
    elif not state.square_of(piece):
        never_played = int(piece[-1]) > count + 1
        return Refusal("1.3", "no_such_piece", piece) if never_played else Refusal("6.7", "out", piece)
    if state.phase == "start":
        return None
    if owner(piece) != state.player:
        return Refusal("1.4", "not_your_turn", piece, other=state.player)
    if prisoner := jail.guards(state).get(piece):
        return Refusal("7.2", "guarding", piece, state.board.station, other=prisoner)
    if piece == "car" and move.kind != "drive":
        return Refusal("8.1", "car_on_tram") if move.kind == "ride" else Refusal("3.2", "car_drives")
    return None


def placed(state: State, ban: Refusal, piece: str, square: str) -> Refusal:
    """A ban, filled in with whom it stopped, where, and who stands there."""
    there = [other for other in state.pieces if state.square_of(other) == square]
    return ban._replace(who=piece, square=square, other=there[0] if there else "")


def about_destination(state: State, move: Move) -> Refusal | None:
    piece, square = move.piece, move.square
    if square == state.square_of(piece):
        return Refusal("2.3" if move.kind != "ride" else "8.1", "same_square", piece, square)
    ban = movement.closed_now(state, piece).get(square) or movement.occupied(state, piece).get(square)
    return placed(state, ban, piece, square) if ban else None


def about_route(state: State, move: Move, legal: list[Move]) -> Refusal:
    """Find the route that the player meant, as if nothing were banned, and name what cuts it."""
    piece, start = move.piece, state.square_of(move.piece)
    sides = [other for other in legal if (other.piece, other.square) == (piece, move.square)]
    if sides and not move.came_from:
        return Refusal("3.3", "which_side", piece, move.square)
    ground, pieces = movement.ground_of(state, piece), movement.in_the_way(state, piece)
    behind = police.behind(state, piece)

    def bans_on(route: paths.Route) -> list[Refusal]:
        found = [Refusal("3.3", "reverse", piece, behind)] if route[1] == behind else []
        for square in route[1:-1]:
            if ban := ground.no_passing.get(square) or pieces.get(square):
                found.append(placed(state, ban, piece, square))
        return found

    def far_fetched(bans: list[Refusal]) -> tuple[int, int]:
        return sum(ban.square in ground.no_passing for ban in bans), len(bans)

    meant = [
        bans_on(route)
        for route in movement.routes(
            ground, start, movement.steps_of(piece, state.die, state.rules), set()
        )
        if route[-1] == move.square and move.came_from in ("", route[-2])
    ]
    if meant:
        return min(meant, key=far_fetched)[0]
    if sides:
        return Refusal("2.1", "wrong_side", piece, move.came_from)
    return about_distance(state, piece, move.square)


def about_distance(state: State, piece: str, square: str) -> Refusal:
    board, start, steps = (
        state.board,
        state.square_of(piece),
        movement.steps_of(piece, state.die, state.rules),
    )
    (x, y), (to_x, to_y) = coordinates(start), coordinates(square)
    if piece != "car" and abs(to_x - x) == abs(to_y - y) == steps:
        return Refusal("2.2", "diagonal", piece, square)
    if steps == 1 and square in board.beside(start):
        return Refusal("2.6", "no_door", piece, square)
    away = paths.distances(board, start, movement.ground_of(state, piece).no_passing).get(square)
    if away is None or away > steps:
        return Refusal("2.1", "too_far", piece, square, steps)
    if piece == "car" and away == state.die and not state.rules.car_steps:
        return Refusal("3.2", "twice_the_die", piece, square, steps)
    needs_turning_back = (steps - away) % 2 == 0
    return Refusal("2.1", "no_turning_back" if needs_turning_back else "too_near", piece, square, steps)


def about_ride(state: State, move: Move) -> Refusal:
    ride = trams.on_offer(state)
    if ride is None or ride.piece != move.piece:
        return Refusal("8.1", "no_ride", move.piece)
    if not ride.lines:
        return Refusal("8.3", "must_roll", move.piece)
    on_the_line = move.square in trams.destinations(ride)
    if on_the_line and (refusal := about_destination(state, move)):
        return refusal
    if ride.taken:
        return Refusal("8.2", "off_the_new_line", move.piece, move.square)
    return Refusal("8.1", "off_the_line", move.piece, move.square)


def about_ticket(state: State, ticket: str) -> Refusal:
    thief = state.thief(state.player)
    if not state.board.squares(ticket):
        return Refusal("9.1", "no_such_exit", detail=ticket)
    if ticket == thief.ticket:
        return Refusal("9.1", "has_ticket", thief.name, detail=ticket)
    return Refusal(
        "9.1", "too_dear", thief.name, amount=state.rules.ask(escape.fare, ticket), detail=ticket
    )
