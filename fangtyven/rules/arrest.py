"""Chapter 6: arrest and reward."""

import math
from typing import NamedTuple

from fangtyven.model.events import Event, Refusal
from fangtyven.model.state import State, Thief
from fangtyven.rules import Bans, Log, trams

LAST_ARREST = 4
INNOCENT = Refusal("6.1", "innocent")


class Arrest(NamedTuple):
    rule: str
    kind: str
    piece: str  # the arresting piece


def catchable(thief: Thief) -> bool:
    """Rule 6.1: a thief is catchable only when wanted, a fugitive, or carrying money.

    >>> catchable(Thief("thief1")), catchable(Thief("thief1", money=1000))
    (False, True)
    """
    return thief.wanted or thief.fugitive or thief.money > 0


def innocents(state: State) -> Bans:
    """
    >>> list(innocents(position("P....H", {"thief1": "d1"})))
    ['d1']
    """
    return {
        thief.square: INNOCENT
        for thief in state.thieves
        if thief.status == "in town" and not catchable(thief)
    }


def on_the_run(state: State) -> list[Thief]:
    """The catchable thieves who are out in the town, where the police can get at them.

    >>> state = position("P....H", {"thief1": "d1", "thief2": "e1"}, wanted="thief2")
    >>> [thief.name for thief in on_the_run(state)]
    ['thief2']
    """
    places = state.board.places
    return [
        thief
        for thief in state.thieves
        if thief.status == "in town" and catchable(thief) and places[thief.square] != "hideout"
    ]


def landed_on(state: State, thief: Thief, moved: str) -> Arrest | None:
    """Rule 6.2: a police piece whose move ends on a catchable thief arrests them.

    >>> state = position("P....H", {"thief1": "d1"}, wanted="thief1").with_police("car", "d1")
    >>> landed_on(state, state.thief("thief1"), "car")
    Arrest(rule='6.2', kind='caught', piece='car')
    """
    if state.square_of(moved) == thief.square:
        return Arrest("6.2", "caught", moved)
    return None


def surrounded(state: State, thief: Thief, ways_out: list[str], moved: str) -> Arrest | None:
    """Rules 6.3 and 6.4: a catchable thief is arrested when the police stand on every way out.

    Indoors, the ways out are the doors. The arrest goes to the piece just moved if it is one of
    them; else to the officer with the lowest number; else to the car.

    >>> state = position("P....H", {"car": "c1", "thief1": "d1", "officer1": "e1"})
    >>> surrounded(state, state.thief("thief1"), ["c1", "e1"], "car")
    Arrest(rule='6.3', kind='surrounded', piece='car')
    """
    ring = [piece.name for piece in state.police if piece.square in ways_out]
    if not ring or len(ring) < len(ways_out) or trams.shelters(state.board, thief.square):
        return None
    piece = min(ring, key=lambda name: (name != moved, name == "car", name))
    if state.board.places[thief.square] == "street":
        return Arrest("6.3", "surrounded", piece)
    return Arrest("6.4", "trapped", piece)


def reward(loot: int) -> int:
    """Rule 6.5: 1000 kr for each 5000 kr, or part of it, that the thief was carrying.

    >>> reward(12_000)
    3000
    """
    return math.ceil(loot / 5000) * 1000


def hand_over(state: State, thief: Thief, log: Log) -> State:
    """Rule 6.5: the thief loses the money carried, and any ticket. The police get their reward.

    >>> state = position("P....H", {"thief1": "d1"}, money={"thief1": 6000})
    >>> state = hand_over(state, state.thief("thief1"), [])
    >>> state.thief("thief1").money, state.rewards
    (0, 2000)
    """
    earned = state.rules.ask(reward, thief.money)
    if thief.money:
        log.append(Event("6.5", "hand_over", thief.name, amount=thief.money))
    log.append(
        Event("6.5", "reward" if earned or thief.money else "no_reward", "police", amount=earned)
    )
    if thief.ticket:
        log.append(Event("6.5", "ticket_lost", thief.name, detail=thief.ticket))
    state = state._replace(rewards=state.rewards + earned)
    return state.with_thief(thief._replace(money=0, ticket="", wanted=False, fugitive=False))


def to_the_station(state: State, thief: Thief, piece: str, log: Log) -> State:
    """Rule 6.6: the thief and the arresting piece go to the station.

    >>> state = position("P....H", {"thief1": "d1"})
    >>> state = to_the_station(state, state.thief("thief1"), "car", [])
    >>> state.square_of("thief1"), state.square_of("car")
    ('a1', 'a1')
    """
    station = state.board.station
    log.append(Event("6.6", "to_station", thief.name, station, other=piece))
    state = trams.lapse(state, thief.name, piece).with_police(piece, station)
    if piece == "car":
        state = state._replace(car_from="")
    jailed = thief._replace(status="in jail", square=station, guard=piece, arrests=thief.arrests + 1)
    return state.with_thief(jailed)


def out_of_the_game(state: State, thief: Thief, log: Log) -> State:
    """Rule 6.7: the fourth arrest puts the thief and the arresting officer out. The car stays.

    >>> state = position("P....H", thieves=2, jail={"thief1": 1}, guards={"thief1": "officer1"})
    >>> state = out_of_the_game(state, state.thief("thief1")._replace(arrests=4), [])
    >>> state.thief("thief1").status, [piece.name for piece in state.police]
    ('out', ['car', 'officer2', 'officer3'])
    """
    if thief.arrests < LAST_ARREST:
        return state
    log.append(Event("6.7", "thief_out", thief.name))
    if thief.guard != "car":
        log.append(Event("6.7", "officer_out", thief.guard))
        police = tuple(piece for piece in state.police if piece.name != thief.guard)
        state = state._replace(police=police)
    return state.with_thief(thief._replace(status="out", square="", guard=""))


def carry_out(state: State, thief: Thief, arrest: Arrest, log: Log) -> State:
    """
    >>> state = position("P....H", {"thief1": "d1"}, money={"thief1": 6000})
    >>> state = carry_out(state, state.thief("thief1"), Arrest("6.2", "caught", "car"), [])
    >>> state.thief("thief1").status, state.rewards
    ('in jail', 2000)
    """
    log.append(Event(arrest.rule, arrest.kind, thief.name, thief.square, other=arrest.piece))
    state = hand_over(state, thief, log)
    state = to_the_station(state, state.thief(thief.name), arrest.piece, log)
    return out_of_the_game(state, state.thief(thief.name), log)
