"""Many games at once: is it fair, and whose bot is best?"""

from concurrent.futures import Executor
from types import EllipsisType

from fangtyven.bots.players import Entry, player
from fangtyven.model.board import Board
from fangtyven.model.errors import whole_number
from fangtyven.model.house_rules import SHORT_GAME, HouseRules, gathered
from fangtyven.simulation import warming_up
from fangtyven.simulation.deals import deals
from fangtyven.simulation.league import League, named
from fangtyven.simulation.playing import Fixture, Played, Settings, SimulationError, seeds
from fangtyven.simulation.rates import Rate
from fangtyven.simulation.results import Comparison, Results
from fangtyven.simulation.workers import play_all
from fangtyven.storage.files import AnyPath

__all__ = ["Comparison", "League", "Rate", "Results", "SimulationError", "simulate", "tournament"]

MAX_GAMES = 100_000


def simulate(
    games: int = 1000,
    board: Board | AnyPath = "city",
    thieves: int = 3,
    police: Entry = "hard",
    thief: Entry = "easy",
    seed: int | None = 1,
    executor: Executor | None = None,
    round_limit: int | None = None,
    leftover_percent: int = 0,
    *,
    rules: HouseRules | None = None,
    workers: int | None = None,
    progress: bool = True,
    lang: str | None = None,
) -> Results:
    """Let bots play many games. The results show themselves in a notebook.

    `police` and `thief` are each a level ("random", "easy", "hard"), a function `bot(view, moves)` or
    its source text. One seed gives the same rows with any `workers` or `executor`.

    >>> results = simulate(games=5, board="village", police="easy", round_limit=10)
    >>> len(results.rows), results.rows[0]["finished"]
    (5, True)
    """
    whole_number("games", games, 1, MAX_GAMES)
    settings = Settings.checked(board, thieves, seed, gathered(rules, round_limit, leftover_percent))
    players = player(police, "police"), player(thief, "thief")
    plan = [Fixture(dice, 0, 1) for dice in seeds(settings.seed, games)]
    results = Results(settings, *players, lang=lang)
    play_all(settings, players, plan, results.add, executor, workers, progress, lang)
    return results


def tournament(
    bots: "dict[str, Entry] | list[Entry]",
    games: int | None = None,
    board: Board | AnyPath = "village",
    thieves: int = 3,
    seed: int | None = 1,
    executor: Executor | None = None,
    round_limit: int | EllipsisType | None = ...,
    leftover_percent: int | EllipsisType = ...,
    *,
    rules: HouseRules | None = None,
    workers: int | None = None,
    progress: bool = True,
    lang: str | None = None,
) -> League:
    """Each bot meets each other bot, `games` times as the police and as many as all the thieves.

    All get the same dice, and bots that cannot be told apart share a place.
    `bots` maps names to levels, functions or source text. This runs their code, and is no sandbox.
    Unless `round_limit`, `leftover_percent` or `rules` say otherwise, those two are the short game's.

    >>> league = tournament({"Anna": "easy", "Bo": "random"}, games=2)
    >>> [line["played"] for line in league.table]
    [4, 4]
    """
    rules = gathered(rules)
    if round_limit is ...:
        round_limit = rules.round_limit or SHORT_GAME.round_limit
    if leftover_percent is ...:
        leftover_percent = rules.leftover_percent or SHORT_GAME.leftover_percent
    settings = Settings.checked(board, thieves, seed, gathered(rules, round_limit, leftover_percent))
    players = named(bots)
    if games is not None:
        whole_number("games", games, 1, MAX_GAMES // (len(players) * (len(players) - 1)))
    dealt = deals(len(players), games, settings.seed)
    league = League(settings, list(players), dealt, lang)
    plan = [fixture for deal in dealt for fixture in deal.fixtures(len(players))]
    field = tuple(players.values())
    if games is None and (trial := warming_up.fixtures(field, settings.seed)):
        tried: list[Played] = []
        everyone = *field, warming_up.PARTNER
        play_all(settings, everyone, trial, tried.append, executor, workers, progress, lang)
        field = warming_up.after(field, tried)
    play_all(settings, field, plan, league.add, executor, workers, progress, lang)
    return league
