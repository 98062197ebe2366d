"""Chapter 7: jail."""

from fangtyven.model.events import Event
from fangtyven.model.state import State, Thief
from fangtyven.rules import Log

BREAK_OUT = 6


def awaiting_sentence(state: State) -> Thief | None:
    """
    >>> awaiting_sentence(position("P....H").with_thief(Thief("thief1", "in jail", "a1"))).name
    'thief1'
    """
    for thief in state.thieves:
        if thief.status == "in jail" and thief.sentence == 0:
            return thief
    return None


def sentence(die: int) -> int:
    """Rule 7.1: straight after the arrest, the thief rolls a die and misses that many turns.

    >>> sentence(4)
    4
    """
    return die


def lock_up(state: State, thief: Thief, die: int, log: Log) -> State:
    """
    >>> lock_up(position("P....H"), Thief("thief1", "in jail", "a1"), 4, []).thief("thief1").sentence
    4
    """
    turns = state.rules.ask(sentence, die)
    log.append(Event("7.1", "sentence", thief.name, amount=turns, die=die))
    return state.with_thief(thief._replace(sentence=turns)) if turns else release(state, thief, log)


def guards(state: State) -> dict[str, str]:
    """Rule 7.2: a piece cannot move while anyone it arrested is in jail. Gives {guard: thief}.

    >>> guards(position("P....H", thieves=2, jail={"thief1": 3}, guards={"thief1": "officer2"}))
    {'officer2': 'thief1'}
    """
    return {thief.guard: thief.name for thief in state.thieves if thief.status == "in jail"}


def break_out(state: State, thief: Thief, die: int) -> State | None:
    """Rule 7.3: a thief in jail may roll. On a 6 they move 6 at once, as a fugitive.

    The guard is then free to give chase.

    >>> state = position("P....H", thieves=2, jail={"thief1": 3})
    >>> break_out(state, state.thief("thief1"), 5) is None
    True
    >>> break_out(state, state.thief("thief1"), 6).thief("thief1").fugitive
    True
    """
    if die != BREAK_OUT:
        return None
    fugitive = thief._replace(status="in town", fugitive=True, sentence=0, guard="")
    return state.with_thief(fugitive).with_turn(thief.name, "move", die)


def serve_turn(state: State, thief: Thief, log: Log) -> State:
    """Rule 7.4: after the last missed turn the thief is free, and walks out on their next turn.

    >>> state = position("P....H", thieves=2, jail={"thief1": 3})
    >>> serve_turn(state, state.thief("thief1"), []).thief("thief1").sentence
    2
    """
    left = thief.sentence - 1
    if left:
        log.append(Event("7.1", "served", thief.name, amount=left))
        return state.with_thief(thief._replace(sentence=left))
    return release(state, thief, log)


def release(state: State, thief: Thief, log: Log) -> State:
    """
    >>> state = position("P....H", thieves=2, jail={"thief1": 1})
    >>> release(state, state.thief("thief1"), []).thief("thief1").status
    'in town'
    """
    log.append(Event("7.4", "released", thief.name, thief.square))
    return state.with_thief(thief._replace(status="in town", sentence=0, guard=""))
