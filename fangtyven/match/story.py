"""The story of a game: its great moments, and who had how much money when."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from fangtyven.bots.danger import SIDES, Threat
from fangtyven.engine.game import Game, Step
from fangtyven.model.house_rules import HouseRuleError
from fangtyven.model.state import State
from fangtyven.rules import arrest


class Moment(NamedTuple):
    kind: str  # its words are in text/*/story.toml
    move: int  # counted from 1, as in the replay
    round: int
    who: str
    amount: int  # kroner; for an escape, how many of the die's sides would have stopped it


def money(state: State) -> dict[str, int]:
    """All that each player has, whether or not it would count in the score."""
    purses = {
        thief.name: 0 if thief.status == "out" else thief.money + sum(dict(thief.hidden).values())
        for thief in state.thieves
    }
    return {"police": state.rewards, **purses}


def money_by_round(game: Game) -> dict[int, dict[str, int]]:
    """At the end of each round, from the one before the first."""
    by_round = {game.start.round - 1: money(game.start)}
    for _, step, after in moves_of(game):
        by_round[min(step.before.round, game.state.round)] = money(after)
    return by_round


def moves_of(game: Game) -> Iterator[tuple[int, Step, State]]:
    afters = [*(step.before for step in game.history[1:]), game.state]
    return zip(range(1, game.moves_made + 1), game.history, afters, strict=False)


def moments(game: Game) -> list[Moment]:
    """The greatest of each kind that the game had. Of two as great, the later."""
    kinds = sums(game, "robbery", "haul"), escapes(game), sums(game, "hand_over", "catch")
    best = [max(reversed(found), key=lambda each: each.amount) for found in map(list, kinds) if found]
    # The police's last chance belongs to the last round, as in the chart.
    return [each._replace(round=min(each.round, game.state.round)) for each in best]


def sums(game: Game, event_kind: str, kind: str) -> Iterator[Moment]:
    for move, step, _ in moves_of(game):
        for event in step.events:
            if event.kind == event_kind and event.amount:
                yield Moment(kind, move, step.before.round, event.who, event.amount)


def escapes(game: Game) -> Iterator[Moment]:
    """Each break-out, and each police turn that could have arrested a thief and did not."""
    turn = None  # the position before the police rolled
    for move, step, after in moves_of(game):
        state = step.before
        if any(event.kind == "break_out" for event in step.events):
            yield Moment("break_out", move, state.round, state.player, SIDES - 1)
        if state.player == "police" and state.phase == "roll":
            turn = state
        if turn and state.player == "police" and step.move.kind != "roll":
            waiting = [thief for thief in turn.thieves if thief.status == "waiting"]
            for thief in *arrest.on_the_run(turn), *waiting:
                if after.thief(thief.name).arrests == thief.arrests:
                    with suppress(HouseRuleError):  # a saved game knows only the answers it needed
                        if rolls := Threat(turn, thief).rolls(thief.square):
                            yield Moment("escape", move, state.round, thief.name, rolls)
