"""Building a position from a few facts, and refusing one that no game could reach."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from fangtyven.engine import movement
from fangtyven.engine.game import Game
from fangtyven.model.board import EXITS, Board
from fangtyven.model.errors import whole_number
from fangtyven.model.events import IllegalMove
from fangtyven.model.house_rules import CHANGES, MAX_KRONER, MAX_ROUNDS, HouseRules
from fangtyven.model.state import SEATS, State, Thief, owner
from fangtyven.rules import arrest, ending, robbery, setting_up, trams, walking
from fangtyven.scenes.reading import SceneError, kroner, listed, one_of, read_town, table
from fangtyven.storage import boardfile
from fangtyven.storage.files import AnyPath

PIECES = (*SEATS, *(f"officer{n + 1}" for n in range(len(SEATS) + 1)), "car")
Names = str | Sequence[str] | None


def position(
    town: Board | AnyPath | Sequence[str],
    pieces: Mapping[str, str] | None = None,
    money: Mapping[str, int] | None = None,
    *,
    turn: str | None = None,
    thieves: int | None = None,
    loot: Mapping[str, int] | None = None,
    trams: Mapping[str, Mapping[str, Sequence[str]]] | None = None,
    wanted: Names = None,
    fugitive: Names = None,
    tickets: Mapping[str, str] | None = None,
    hidden: Mapping[str, Mapping[str, int]] | None = None,
    paid: Mapping[str, int] | None = None,
    arrests: Mapping[str, int] | None = None,
    jail: Mapping[str, int] | None = None,
    guards: Mapping[str, str] | None = None,
    may_ride: Names = None,
    car_from: str | None = None,
    round: int = 1,
    round_limit: int | None = None,
    leftover_percent: int = 0,
    rules: HouseRules | None = None,
) -> State:
    """A position, ready for the die. docs/scenes.md explains each argument.

    The first piece named has the turn. Pieces that are left out stand where a game begins.
    With no pieces at all, the thieves have yet to choose their hideouts.

    >>> state = position("P....H", {"thief1": "d1", "car": "c1"}, money={"thief1": 2000})
    >>> state.player, state.square_of("officer2"), state.thief("thief1").money
    ('thief1', 'a1', 2000)
    """
    board = read_town(town, loot, trams)
    squares = dict(each("pieces", pieces, '"b2"', PIECES))
    sentences = dict(each("jail", jail, "3", tuple(SEATS)))
    if thieves is None:
        thieves = max(map(thieves_needed, [*squares, *sentences]), default=1)
    state = Game(board, thieves, 0, round_limit, leftover_percent, rules).state
    state = state._replace(round=whole_number("round", round, 1, state.round_limit or MAX_ROUNDS))
    seats = state.players[1:]
    if squares or sentences:
        state = place_all(state, {**dict.fromkeys(sentences, board.station), **squares})

    def change(name: str, **facts: Any) -> None:
        nonlocal state
        state = state.with_thief(state.thief(one_of("thief", name, seats))._replace(**facts))

    for name, amount in each("money", money, "5000", state.players):
        if name == "police":
            state = state._replace(rewards=read_sum(state, "money", amount))
        else:
            change(name, money=read_sum(state, "money", amount))
    for name in listed("wanted", wanted):
        change(name, wanted=True)
    for name in listed("fugitive", fugitive):
        change(name, fugitive=True)
    for name, ticket in each("tickets", tickets, '"train"', seats):
        change(name, ticket=one_of("tickets", ticket, EXITS))
    for name, piles in each("hidden", hidden, '{"a1": 5000}', seats):
        change(name, hidden=read_piles(state, piles))
    for name, amount in each("paid", paid, "1000", seats):
        change(name, paid=read_sum(state, "paid", amount))
    keepers = dict(each("guards", guards, '"officer1"', seats))
    if keepers.keys() - sentences.keys():
        raise SceneError("position.no_prisoner")
    for name, turns in sentences.items():
        longest = CHANGES["sentence"].most if state.rules.sentence else walking.PIPS[-1]
        turns = whole_number("jail", turns, 1, longest)
        guard = guard_for(state, keepers.get(name))
        change(name, status="in jail", sentence=turns, guard=guard, arrests=1)
    for name, count in each("arrests", arrests, "3", seats):
        change(name, arrests=whole_number("arrests", count, 0, arrest.LAST_ARREST - 1))
    for name in listed("may_ride", may_ride):
        state = offer_ride(state, one_of("may_ride", name, state.pieces))
    if car_from:
        state = state._replace(car_from=boardfile.read_square(board, car_from))
    check(state)
    if squares or sentences:
        first = next(iter([*squares, *sentences]))
        return give_turn(state, turn or (first if can_play(state, owner(first)) else "police"))
    return state


def each(name: str, value: object, example: str, known: Sequence[str]) -> Iterator[tuple[str, Any]]:
    """The entries of an argument such as money={"thief1": 5000}."""
    for who, fact in table(name, value, f'{{"thief1": {example}}}').items():
        yield one_of(name, who, known), fact


def thieves_needed(piece: str) -> int:
    return 1 if piece == "car" else max(1, int(piece[-1]) - (piece not in SEATS))


def read_sum(state: State, name: str, amount: object) -> int:
    """Only house rules can lead to sums that are not whole thousands."""
    return whole_number(name, amount, 0, MAX_KRONER) if state.rules.formulas else kroner(name, amount)


def read_piles(state: State, piles: object) -> tuple[tuple[str, int], ...]:
    found = {
        boardfile.read_square(state.board, square): read_sum(state, "hidden", amount)
        for square, amount in table("hidden", piles, '{"thief1": {"a1": 5000}}').items()
    }
    return tuple(sorted(pile for pile in found.items() if pile[1]))


def place_all(state: State, squares: Mapping[str, object]) -> State:
    board = state.board
    while state.phase == "start":
        state = setting_up.start(state, board.squares("hideout")[0], [])
    door = state.square_of("car")
    for piece, square in squares.items():
        state = place(state, one_of("pieces", piece, state.pieces), str(square).strip().lower())
    if "car" not in squares and [state.square_of(piece) for piece in state.pieces].count(door) > 1:
        state = state.with_police("car", board.station)  # its usual square is needed
    return state


def place(state: State, piece: str, where: str) -> State:
    if piece in SEATS and where in ("abroad", "out"):
        gone = Thief(piece, "abroad" if where == "abroad" else "out")
        return state.with_thief(gone._replace(arrests=arrest.LAST_ARREST * (where == "out")))
    if piece.startswith("officer") and where == "out":
        return state._replace(police=tuple(other for other in state.police if other.name != piece))
    square = boardfile.read_square(state.board, where)
    if piece not in SEATS:
        return state.with_police(piece, square)
    at_exit = state.board.places[square] in EXITS
    return state.with_thief(Thief(piece, "waiting" if at_exit else "in town", square))


def guard_for(state: State, named: object) -> str:
    inside = [piece.name for piece in state.police if piece.square == state.board.station]
    guard = one_of("guards", named, PIECES[len(SEATS) :]) if named else None
    if not inside or (guard and guard not in inside):
        raise SceneError("position.no_guard")
    return guard or min(inside, key=lambda name: name == "car")


def offer_ride(state: State, piece: str) -> State:
    second_ride = any(owner(ride.piece) == owner(piece) for ride in state.rides)
    if piece == "car" or second_ride or state.square_of(piece) not in state.board.stops:
        raise SceneError("position.no_ride", piece=piece)
    return trams.reach_stop(state, piece, state.square_of(piece), [])


def give_turn(state: State, turn: str) -> State:
    if ending.town_is_empty(state):
        raise SceneError("position.over")
    player = owner(one_of("turn", turn, ("police", *state.pieces)))
    if not can_play(state, player):
        raise SceneError("position.no_turn", piece=player)
    in_jail = player in SEATS and state.thief(player).status == "in jail"
    return state._replace(player=player, phase="jail" if in_jail else "roll")


def can_play(state: State, player: str) -> bool:
    if player == "police":
        return True
    # A thief waits at an exit only from their own turn until the police's.
    too_early = any(later.status == "waiting" for later in state.thieves[SEATS[player] :])
    return not too_early and state.thief(player).status in ("in town", "in jail")


def check(state: State) -> None:
    for piece in state.pieces:
        check_square(state, piece)
    for thief in state.thieves:
        if problem := problem_with(state, thief):
            raise SceneError(f"position.{problem}", piece=thief.name)
    board, car = state.board, state.square_of("car")
    streets = [square for square in board.neighbours[car] if board.places[square] == "street"]
    if state.car_from and (car == board.station or state.car_from not in streets):
        raise SceneError("position.car_from", square=car)


def check_square(state: State, piece: str) -> None:
    """A piece can stand only where the rules would let its move end, or in the station."""
    square = state.square_of(piece)
    if square in ("", state.board.station):
        return
    if ban := movement.ground_of(state, piece).closed.get(square):
        cause = IllegalMove(ban._replace(who=piece, square=square))
        raise SceneError("position.cannot_stand", piece=piece, square=square, cause=cause)
    sharing = [other for other in state.pieces if state.square_of(other) == square]
    if len(sharing) > 1 and square in walking.taken_squares(state):
        raise SceneError("position.shared", first=sharing[0], second=sharing[1], square=square)


def problem_with(state: State, thief: Thief) -> str:
    board, place = state.board, state.board.places.get(thief.square)
    has_things = arrest.catchable(thief) or thief.ticket
    if thief.status == "unplaced" and thief != Thief(thief.name):
        return "unplaced"
    if place == "hideout" and robbery.enter_hideout(state, thief, []).thief(thief.name) != thief:
        return "wanted_in_hideout"
    if thief.status == "in jail" and place != "station":
        return "jail_elsewhere"
    if has_things and (place == "station" or thief.status == "out"):
        return "searched"
    if thief.ticket and not board.squares(thief.ticket):
        return "no_exit"
    if any(board.places[square] != "hideout" for square, _ in thief.hidden):
        return "pile"
    if thief.paid and not board.squares("agency"):
        return "no_agency"
    return ""
