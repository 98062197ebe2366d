"""Chapter 10: the end."""

from fangtyven.model.events import Event
from fangtyven.model.state import State, Thief
from fangtyven.rules import Log

GONE = ("abroad", "in jail", "out")


def town_is_empty(state: State) -> bool:
    """Rule 10.1: the game ends when every thief is abroad, in jail or out at the same time.

    >>> town_is_empty(position("P....H").with_thief(Thief("thief1", "abroad")))
    True
    """
    return all(thief.status in GONE for thief in state.thieves)


def scores(state: State) -> dict[str, int]:
    """Rule 10.2: the police count their rewards, and a thief the money taken abroad.

    >>> scores(position("P....H").with_thief(Thief("thief1", "abroad", money=6000)))
    {'police': 0, 'thief1': 6000}
    """
    money = {"police": state.rewards}
    for thief in state.thieves:
        abroad = thief.money if thief.status == "abroad" else 0
        money[thief.name] = abroad + leftover(thief, state.rules.leftover_percent)
    return money


def leaders(state: State) -> list[str]:
    """Rule 10.2: the most money wins. Ties share the win.

    >>> leaders(position("P....H", {"thief1": "d1"}))
    ['police', 'thief1']
    """
    money = scores(state)
    return [player for player in money if money[player] == max(money.values())]


def past_the_limit(state: State) -> bool:
    """
    >>> past_the_limit(position("P....H", round_limit=15)._replace(round=16))
    True
    """
    limit = state.rules.round_limit
    return limit is not None and state.round > limit


def time_is_up(state: State) -> bool:
    """Rule 10.3, a house rule: the game also ends after the last round.

    If a thief is then waiting at an exit, the police first get their next turn.

    >>> last_round = position("P....H", round=15, round_limit=15)
    >>> time_is_up(last_round), time_is_up(last_round._replace(round=16))
    (False, True)
    """
    return past_the_limit(state) and all(thief.status != "waiting" for thief in state.thieves)


def leftover(thief: Thief, percent: int) -> int:
    """Rule 10.4, a house rule: a thief who is not out scores a share of the money left in town.

    >>> leftover(Thief("thief1", "in town", money=2000, hidden=(("f1", 6000),)), 50)
    4000
    """
    if thief.status == "out":
        return 0
    hidden = sum(kroner for _, kroner in thief.hidden)
    carried = 0 if thief.status == "abroad" else thief.money
    return (hidden + carried) * percent // 100


def finish(state: State, log: Log) -> State:
    """
    >>> finish(position("P....H").with_thief(Thief("thief1", "abroad")), []).phase
    'over'
    """
    if town_is_empty(state):
        log.append(Event("10.1", "town_empty"))
    else:
        log.append(Event("10.3", "time_up", amount=state.round - 1))
    for thief in state.thieves:
        if share := leftover(thief, state.rules.leftover_percent):
            log.append(Event("10.4", "leftover", thief.name, amount=share))
    for winner in leaders(state):
        log.append(Event("10.2", "winner", winner, amount=scores(state)[winner]))
    rounds_played = state.round - 1 if past_the_limit(state) else state.round
    return state._replace(player="", phase="over", die=0, round=rounds_played)
