"""What each of the engine's events looks like. An effect adds its part to a film of the move."""

from collections.abc import Callable, Sequence

from fangtyven.art.effects import dice, escape, jail, money, travel
from fangtyven.art.film import Film
from fangtyven.art.moments import showing
from fangtyven.art.pieces import Figures
from fangtyven.model.events import Event
from fangtyven.model.state import State

# An effect gets the position that its event leads to. The film has the one before.
EFFECTS: dict[str, Callable[[Film, Event, State], None]] = {
    "start": travel.drop_in,
    "pass": travel.stuck,
    "roll": dice.roll,
    "robbery": money.robbery,
    "empty_agency": money.nothing_to_take,
    "carry": money.carry,
    "lie_low": money.lie_low,
    "hand_over": money.hand_over,
    "reward": money.reward,
    "caught": jail.arrest,
    "surrounded": jail.arrest,
    "trapped": jail.arrest,
    "to_station": jail.to_station,
    "thief_out": jail.out_of_the_game,
    "sentence": jail.sentence,
    "no_six": jail.door_holds,
    "blocked": jail.door_holds,
    "break_out": jail.break_out,
    "served": jail.served,
    "released": jail.released,
    "ticket": escape.ticket,
    "at_exit": escape.last_chance,
    "last_chance": escape.last_chance,
    "telegram": escape.telegram,
    "abroad": escape.abroad,
    "winner": money.winner,
}


def film_of(
    before: State, events: Sequence[Event], after: State, figures: Figures, stepwise: bool = False
) -> Film:
    """`stepwise` is for a scene's frames, where a piece goes one square and not its whole route."""
    film = Film(before, after, figures)
    if stepwise and all(event.kind != "to_station" for event in events):
        travel.one_step(film, after)
    for event in events:
        if event.kind not in travel.EVENTS:
            then = showing(film.state, event, after)
            if effect := EFFECTS.get(event.kind):
                effect(film, event, then)
            film.stand(then)
        elif not stepwise:
            travel.whole_way(film, event, after)
    film.stand(after)
    return film
