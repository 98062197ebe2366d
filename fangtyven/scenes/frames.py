"""Cutting a move into frames. A frame is one small thing: the die, a square, a rule that fires."""

from collections.abc import Iterator
from typing import NamedTuple

from fangtyven import engine
from fangtyven.art.moments import put, showing
from fangtyven.engine import movement, paths
from fangtyven.engine.paths import Route
from fangtyven.model.events import Refusal
from fangtyven.model.moves import Move
from fangtyven.model.state import SEATS, State
from fangtyven.rules import ending
from fangtyven.scenes import notes
from fangtyven.scenes.notes import Note, Sentence, note

MOST_BUNDLES = 8  # a longer sum is no help


class Frame(NamedTuple):
    state: State  # what to draw. Halfway through a move, it need not be a legal position
    says: tuple[Sentence, ...] = ()
    die: int = 0
    route: Route = ()  # the squares walked so far, from the start
    lit: tuple[str, ...] = ()
    ring: str = ""
    cross: str = ""


def destinations(state: State, piece: str = "") -> tuple[str, ...]:
    """Where the piece can go now; with no piece, where any can."""
    moves = engine.legal_moves(state)
    return tuple(sorted({m.square for m in moves if m.square and piece in ("", m.piece)}))


def plan(state: State, move: Move) -> Note:
    """The move as something that a player wants to do."""
    who = move.piece or state.player or "police"
    match move.kind:
        case "walk" | "drive" | "ride" | "start":
            return note("", f"plan_{move.kind}", who=who, square=move.square)
        case "roll" if state.phase == "over":
            return note("", "plan_late_roll")
        case "roll" if move.number is not None:
            return note("", "plan_rolls", who=who, n=move.number)
        case "carry":
            return note("", "plan_carry", who=who, money=move.number)
        case "buy" if move.ticket != "nothing":
            return note("", "plan_buy", who=who, ticket=move.ticket)
    return note("", f"plan_{move.ticket or move.kind}", who=who)


def setting_up(state: State, rule: str) -> Iterator[Frame]:
    """The table being laid, in the scenes that are about that."""
    if rule == "1.1":
        yield Frame(state, (note(rule, "players", n=len(state.players), pieces=state.players),))
        for player, money in ending.scores(state).items():
            purse = money + (state.thief(player).money if player in SEATS else 0)
            yield Frame(state, (note(rule, "starts_with", who=player, money=purse),))
    if rule == "1.3":
        order = sorted(state.police, key=lambda piece: piece.name == "car")
        for count, (piece, square) in enumerate(order, start=1):
            placed = note(rule, "placed", who=piece, place=state.board.places[square], square=square)
            yield Frame(state._replace(police=tuple(order[:count])), (placed,), ring=square)
        yield Frame(state, (note(rule, "officers", n=len(state.thieves), officers=len(order) - 1),))


def walking(state: State, move: Move, route: Route) -> Iterator[Frame]:
    """A frame for each step. The piece has not passed the last square, since it gets no further."""
    for count, square in enumerate(route[1:], start=1):
        says = [note("", "tram_at" if move.kind == "ride" else "count", n=count, square=square)]
        if count == 1 and route[0] == state.board.station:
            says.append(note("2.6", "out_of_the_door", who=move.piece))
        if count < len(route) - 1:
            says += notes.passing(state, move, square)
        yield Frame(
            put(state, move.piece, route[: count + 1]), tuple(says), state.die, route[: count + 1]
        )


def played(before: State, move: Move, topic: str = "", next_piece: str = "") -> Iterator[Frame]:
    """The frames of a legal move. `topic` is the rule that the scene is about, if any."""
    after, events = engine.apply(before, move)
    route, die = movement.route_of(before, move), before.die
    if move.kind == "roll":
        die = move.number or 0
    if move.kind == "drive":
        kind = "house_steps" if before.rules.car_steps else "double"
        yield Frame(before, (note("3.2", kind, die=die, n=len(route) - 1),), die, route[:1])
    yield from list(walking(before, move, route))[:-1]  # the last step is told by its event
    frame = Frame(put(before, move.piece, route) if route else before, (), die, route)
    remarks = list(notes.ON_TOPIC[topic](before, move, after)) if topic in notes.ON_TOPIC else []
    if topic in notes.ABOUT_RINGS and before.player == "police" and move.kind != "roll":
        remarks = [*notes.rings(after), *remarks]
    frames = []
    for event in events:
        says: tuple[Sentence, ...] = (event,)
        if route and event is events[0]:
            says += tuple(notes.arriving(before, move, len(route) - 1))
        elif event.kind == "caught" and topic == "6.1":
            says = (notes.catchable(before, event.who), event)
        frame = frame._replace(state=showing(frame.state, event, after), says=says, ring=event.square)
        if event.kind in ("to_station", "round"):
            frame = frame._replace(route=())
        if event is not events[0]:
            frame = frame._replace(die=0)  # it has done its work
        if event.kind != "round" or topic in ("", "1.4", "10.3"):
            frames.append(frame)
        if event.kind == "hand_over" and topic == "6.5" and not before.rules.reward:
            cut = notes.bundles(event.amount)
            frames += [frame._replace(says=(cut,))] * (cut.facts["n"] <= MOST_BUNDLES)
    lit = destinations(after, next_piece) if move.kind == "roll" and after.phase == "move" else ()
    frames[-1] = frames[-1]._replace(state=after, lit=lit)
    yield from frames
    for remark in remarks:
        yield Frame(after, (remark,), after.die, lit=tuple(remark.facts.get("squares", lit)))


def refused(state: State, move: Move, refusal: Refusal) -> Iterator[Frame]:
    """The frames of a move that is not allowed: the piece goes as far as it can, and is stopped."""
    target = move.square if move.square in state.board.places else ""
    yield Frame(state, (plan(state, move),), state.die, ring=target)
    route = route_meant(state, move, refusal)
    yield from walking(state, move, route)
    cross = refusal.square if refusal.square in state.board.places else target
    yield Frame(state, (refusal,), state.die, route, cross=cross)


def route_meant(state: State, move: Move, refusal: Refusal) -> Route:
    """The part of the intended route that can be walked before the refusal stops it."""
    start = state.square_of(move.piece)
    if state.phase != "move" or move.kind not in ("walk", "drive") or not start:
        return ()
    if refusal.rule in ("1.4", "7.2") or refusal.square not in state.board.places:
        return ()
    ground, steps = (
        movement.ground_of(state, move.piece),
        movement.steps_of(move.piece, state.die, state.rules),
    )
    blocked = {*ground.no_passing, *movement.in_the_way(state, move.piece)}
    if move.square == start:  # a walk in a ring, stopped at its last step
        rings = sorted(paths.routes(state.board, start, steps - 1, blocked)) if steps > 1 else []
        doors = set(state.board.neighbours[start]) - blocked
        return next((route for route in rings if route[-1] in doors), ())
    for route in sorted(movement.routes(ground, start, steps, set())):
        if route[-1] == move.square and refusal.square in route[1:]:
            open_part = route[: route.index(refusal.square)]
            if blocked.isdisjoint(open_part[1:]):
                return open_part
    if refusal.square != move.square or refusal.rule == "2.2":
        return ()
    # The roll does not fit. Count along the shortest way, until it or the steps run out.
    away = paths.distances(state.board, move.square, blocked)
    way = [start]
    while len(way) <= steps and way[-1] in away:
        nearer = [
            square
            for square in state.board.neighbours[way[-1]]
            if away.get(square) == away[way[-1]] - 1 and square not in blocked - {move.square}
        ]
        if not nearer or (nearer[0] == move.square and notes.standing_on(state, move.square)):
            break
        way.append(nearer[0])
    may_enter = move.square not in movement.closed_now(state, move.piece)
    return tuple(way if may_enter or way[-1] != move.square else way[:-1])
