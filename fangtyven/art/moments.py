"""The board partway through a move. Such a picture need not be a legal position."""

from collections.abc import Sequence

from fangtyven.model.events import Event
from fangtyven.model.state import SEATS, State


def put(state: State, piece: str, route: Sequence[str]) -> State:
    """The piece at the end of this route. The car faces the way that it came."""
    if piece in SEATS:
        return state.with_thief(state.thief(piece)._replace(square=route[-1]))
    state = state.with_police(piece, route[-1])
    return state._replace(car_from="".join(route[-2:-1])) if piece == "car" else state


def showing(state: State, event: Event, after: State) -> State:
    """The picture once this event has happened: its own part of the new position, and no more."""

    def copy(*facts: str) -> State:
        news = {fact: getattr(after.thief(event.who), fact) for fact in facts}
        return state.with_thief(state.thief(event.who)._replace(**news))

    match event.kind:
        case "reward":
            return state._replace(rewards=state.rewards + event.amount)
        case "hand_over":
            return copy("money")
        case "ticket_lost":
            return copy("ticket")
        case "to_station":
            state = copy("wanted", "fugitive", "arrests")
            jailed = state.thief(event.who)._replace(status="in jail", square=event.square)
            return put(state.with_thief(jailed), event.other, [event.square])
        case "thief_out" | "abroad" | "sentence" | "lie_low" | "at_exit" | "served" | "released":
            return state.with_thief(after.thief(event.who))
        case "officer_out":
            return state._replace(police=after.police)
        case "robbery" | "carry" | "ticket" | "start":
            return state._replace(thieves=after.thieves)
        case "break_out":
            return copy("status", "fugitive")
    return state
