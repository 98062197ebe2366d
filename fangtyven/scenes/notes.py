"""Remarks on what the engine did.

A rule that only permits something fires no event, and nor does a near miss. So these look at the
real route and the real positions, and say what is there to see. They decide nothing.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from fangtyven import engine
from fangtyven.engine import movement
from fangtyven.model.events import Event, Refusal
from fangtyven.model.moves import Move
from fangtyven.model.state import SEATS, State
from fangtyven.rules import arrest, ending, jail, robbery, trams
from fangtyven.text import words


class Note(NamedTuple):
    """Like an event, it is data until it is shown. Its sentence is in text/*/note.toml."""

    rule: str
    kind: str
    facts: Mapping[str, Any] = {}

    def text(self, lang: str | None = None, names: Mapping[str, str] | None = None) -> str:
        lang = words.language(lang)
        facts = {name: worded(name, fact, lang, names) for name, fact in self.facts.items()}
        text = words.say(f"note.{self.kind}", lang, **facts)
        as_typed = tuple(filter(None, (names or {}).values()))
        return text if text.startswith(as_typed) else words.capitalised(text)


Sentence = Event | Refusal | Note


def note(rule: str, kind: str, **facts: object) -> Note:
    return Note(rule, kind, facts)


def worded(name: str, fact: Any, lang: str, names: Mapping[str, str] | None) -> object:
    match name:
        case "who" | "other":
            return words.name_of(fact, lang, names)
        case "pieces":
            return joined([words.name_of(piece, lang, names) for piece in fact], lang)
        case "squares":
            return joined(fact, lang)
        case "money":
            return words.kroner(fact, lang)
        case "sums":
            return " + ".join(words.kroner(amount, lang) for amount in fact)
        case "place" | "ticket":
            return words.say(f"{name}.{fact.replace(' ', '_')}", lang)
    return fact


def joined(items: Sequence[str], lang: str) -> str:
    """
    >>> joined(["a1", "b2", "c3"], "en"), joined(["a1"], "da")
    ('a1, b2 and c3', 'a1')
    """
    if len(items) < 2:
        return "".join(items)
    return words.say("note.and", lang, first=", ".join(items[:-1]), last=items[-1])


def standing_on(state: State, square: str) -> list[str]:
    return [piece for piece in state.pieces if state.square_of(piece) == square]


def passing(state: State, move: Move, square: str) -> Iterator[Note]:
    """What the piece goes past, or through, on this square of its route."""
    piece, place = move.piece, state.board.places[square]
    for other in standing_on(state, square):
        if move.kind == "ride":
            yield note("8.1", "rides_past", other=other)
        elif piece not in SEATS:
            yield note("3.5", "passes", who=piece, other=other)
        elif other in SEATS:
            yield note("4.1", "passes", who=piece, other=other)
        else:
            yield note("4.2", "strolls_past", who=piece, other=other)
    if place != "street" and piece in SEATS:
        yield note("4.3", "no_robbery", who=piece, place=place)
    elif place != "street":
        yield note("3.6", "through", who=piece, place=place)


def arriving(state: State, move: Move, steps: int) -> Iterator[Note]:
    """What there is to see on the last square of a route of so many steps."""
    piece, place = move.piece, state.board.places[move.square]
    if move.kind == "walk" and steps < state.die:
        yield note("5.4", "steps_left", n=state.die - steps)
    if place == "hideout" and (others := standing_on(state, move.square)):
        yield note("2.4", "shares", pieces=others)
    if place != "street" and piece not in SEATS:
        yield note("3.6", "stops_inside", who=piece, place=place)


def rings(after: State) -> Iterator[Note]:
    """Why a thief with police next to them has not been arrested."""
    police = {piece.square for piece in after.police}
    for thief in after.thieves:
        ways = movement.ways_out(after, thief) if thief.status == "in town" else []
        free, place = sorted(set(ways) - police), after.board.places.get(thief.square)
        if len(free) == len(ways):
            continue
        if free and thief in arrest.on_the_run(after):
            rule = "6.3" if place == "street" else "6.4"
            yield note(rule, "way_out", who=thief.name, squares=free)
        elif not free and not arrest.catchable(thief):
            yield note("6.1", "left_alone", who=thief.name)
        elif not free and place == "hideout":
            yield note("6.3", "safe_inside", who=thief.name)
        elif not free and trams.shelters(after.board, thief.square):
            yield note("8.5", "sheltered", who=thief.name)


def catchable(state: State, name: str) -> Note:
    thief = state.thief(name)
    if not arrest.catchable(thief):
        return note("6.1", "not_catchable", who=name)
    reason = "wanted" if thief.wanted else "fugitive" if thief.fugitive else "carrying"
    return note("6.1", f"catchable_{reason}", who=name)


def bundles(loot: int) -> Note:
    """The loot, cut wherever the engine's reward goes up."""
    cuts = [sum_ for sum_ in range(0, loot, 1000) if arrest.reward(sum_ + 1000) > arrest.reward(sum_)]
    sums = [end - start for start, end in pairwise([*cuts, loot])]
    return note("6.5", "bundles", n=len(sums), sums=sums, money=arrest.reward(sums[0]))


# The rest would be noise in most scenes. Each is said only in a scene about its own rule.


def skipped(before: State, move: Move, after: State) -> Iterator[Note]:
    if after.phase in ("roll", "jail") and after.player != before.player and move.kind != "start":
        seats = after.players * 2
        seat = seats.index(before.player)
        for player in seats[seat + 1 : seats.index(after.player, seat + 1)]:
            if player != "police":
                yield note("1.4", "skipped", who=player)
        yield note("1.4", "turn", who=after.player)


def one_piece(before: State, move: Move, after: State) -> Iterator[Note]:
    if after.player == "police" and after.phase == "move":
        pieces = list(dict.fromkeys(legal.piece for legal in engine.legal_moves(after) if legal.piece))
        if pieces:
            yield note("3.1", "choice", pieces=pieces)
    moved = [piece.name for piece in after.police if piece not in before.police]
    if len(moved) == 1 and after.player != "police":
        yield note("3.1", "only_one", who=moved[0])


def facing(before: State, move: Move, after: State) -> Iterator[Note]:
    if after.car_from != before.car_from and after.car_from:
        yield note("3.3", "came_from", square=after.car_from)


def still_catchable(before: State, move: Move, after: State) -> Iterator[Note]:
    if before.player in SEATS and move.kind != "roll" and after.phase != "carry":
        yield catchable(after, before.player)


def within_reach(before: State, move: Move, after: State) -> Iterator[Note]:
    if after.phase == "carry":
        thief = after.thief(after.player)
        total = robbery.within_reach(thief)
        yield note("5.5", "within_reach", sums=[thief.money, total - thief.money], money=total)


def outside(before: State, move: Move, after: State) -> Iterator[Note]:
    if move.kind == "walk" and before.player in SEATS and after.board.places[move.square] == "street":
        yield note("5.1", "outside", who=move.piece)


def overshot(before: State, move: Move, after: State) -> Iterator[Note]:
    for thief in arrest.on_the_run(after):
        if before.player == "police" and thief.square in movement.route_of(before, move):
            yield note("6.2", "overshot", who=move.piece, other=thief.name)


def let_out(before: State, move: Move, after: State) -> Iterator[Note]:
    if before.phase == "jail" and after.thief(before.player).status == "in town":
        yield catchable(after, before.player)


def tally(before: State, move: Move, after: State) -> Iterator[Note]:
    for was, thief in zip(before.thieves, after.thieves, strict=True):
        if thief.arrests > was.arrests and thief.status != "out":
            yield note("6.7", "tally", who=thief.name, n=thief.arrests)
        elif thief.arrests > was.arrests and after.police[1:] == before.police[1:]:
            yield note("6.7", "car_stays")


def off_duty(before: State, move: Move, after: State) -> Iterator[Note]:
    for guard in jail.guards(before).keys() - jail.guards(after).keys():
        yield note("7.2", "off_duty", who=guard)


def goes_on(before: State, move: Move, after: State) -> Iterator[Note]:
    loose = [thief.name for thief in after.thieves if thief.status in ("in town", "waiting")]
    if move.kind != "roll" and after.phase != "over" and loose:
        yield note("10.1", "goes_on", pieces=loose)


def scores(before: State, move: Move, after: State) -> Iterator[Note]:
    if after.phase == "over":
        for player, money in ending.scores(after).items():
            yield note("10.2", "score", who=player, money=money)


ABOUT_RINGS = ("6.1", "6.3", "6.4", "6.6", "8.5")
ON_TOPIC: dict[str, Callable[[State, Move, State], Iterator[Note]]] = {
    "1.4": skipped,
    "3.1": one_piece,
    "3.3": facing,
    "5.1": outside,
    "5.2": still_catchable,
    "5.5": within_reach,
    "5.6": still_catchable,
    "6.2": overshot,
    "6.7": tally,
    "7.2": off_duty,
    "7.4": let_out,
    "10.1": goes_on,
    "10.2": scores,
    "10.4": scores,
}
