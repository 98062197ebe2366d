"""The standard game against the pupil's, in pairs with the same dice; and why a game goes wrong."""

from collections.abc import Callable, Generator, Iterator
from typing import Any

from fangtyven.bots.terms import terms_in
from fangtyven.engine import sliders
from fangtyven.engine.samples import samples
from fangtyven.guard.house_rules import Guarded
from fangtyven.model.board import Board
from fangtyven.model.house_rules import PUBLISHED, HouseRules
from fangtyven.rules import arrest
from fangtyven.simulation import playing
from fangtyven.storage.inventions import (
    GIVE_UP,
    MOST_LETTERS,
    NO_END,
    PAIRS,
    PARTS,
    POLICE,
    THIEVES,
    TIE,
    Example,
    Games,
    Measurement,
    Rule,
)

TOWN, SEATS, LEVEL = "village", 2, "easy"  # quick enough for a browser, and either side can win
ENDLESS = 0.05  # the share of games with no end, from which the rule is said to have that trouble
RETRIES = 40  # games for each part of a rule, in the search for a cause


def written_down(rules: HouseRules) -> Rule:
    """What a poster says of the rules. A function that fails on a common value does so here."""
    gives = {
        name: [
            Example(given, sliders.PUBLISHED_BY_NAME[name](given), rules.formulas[name](given))
            for given in values
        ]
        for name, values in samples(rules, Board.load(TOWN)).items()
    }
    functions = (formula.function for formula in rules.formulas.values())
    sources = dict.fromkeys(each.source.strip() for each in functions if isinstance(each, Guarded))
    code = "\n\n".join(sources)[: MOST_LETTERS["code"]]
    return Rule(sliders.percents_in(rules), code, gives, rules.round_limit or 0, rules.leftover_percent)


class Setting(playing.Settings):
    @property
    def last_round(self) -> int:
        return GIVE_UP


def play(games: Games, board: Board, rules: HouseRules, seed: int) -> None:
    """One more game."""
    row = playing.play(Setting(board, SEATS, seed, rules), [LEVEL], playing.Fixture(seed, 0, 0)).row
    sides = {POLICE if winner == "police" else THIEVES for winner in row["winners"]}
    games.rounds.append(min(row["rounds"], GIVE_UP))
    games.endings += TIE if len(sides) > 1 else sides.pop() if sides else NO_END
    games.escapes += bool(row["exits"])


HAS: dict[str, Callable[[Games], bool]] = {
    "endless": lambda games: games.endings.count(NO_END) >= ENDLESS * len(games.endings),
    "no_escape": lambda games: not games.escapes,
    "thieves_never": lambda games: THIEVES not in games.endings,
    "police_never": lambda games: POLICE not in games.endings,
}


class Experiment:
    """Each turn of `steps` plays a game or two, so that a screen can draw, and stop, in between."""

    def __init__(self, rules: HouseRules, seed: int, pairs: int = PAIRS) -> None:
        self.rules, self.board, self.seeds = rules, Board.load(TOWN), playing.seeds(seed, pairs)
        self.so_far = Measurement(self.board.name, SEATS, seed)
        self.tried: dict[frozenset[str], Games] = {}
        self.steps = self.run()

    def run(self) -> Iterator[None]:
        found = self.so_far
        for seed in self.seeds:
            play(found.mine, self.board, self.rules, seed)
            play(found.usual, self.board, PUBLISHED, seed)
            yield
        troubles = [name for name, has in HAS.items() if has(found.mine) and not has(found.usual)]
        if "no_escape" in troubles and "thieves_never" in troubles:
            troubles.remove("thieves_never")  # it follows from the other
        for trouble in troubles:
            found.causes[trouble] = yield from self.cause_of(trouble)
        if troubles:
            terms = terms_in(self.board, self.rules)
            found.haul, found.fare = max(terms.hauls.values(), default=0), min(terms.fares.values())
            found.reward = self.rules.ask(arrest.reward, found.haul)

    def cause_of(self, trouble: str) -> Generator[None, None, list[str]]:
        """Take back each part of the rule in turn. One that the trouble stays without is no cause."""
        needed = [part for part in PARTS if getattr(self.rules, part)]
        for part in needed.copy():
            others = frozenset(needed) - {part}
            if others and HAS[trouble]((yield from self.with_only(others))):
                needed.remove(part)
        return needed

    def with_only(self, parts: frozenset[str]) -> Generator[None, None, Games]:
        changes: dict[str, Any] = {part: getattr(self.rules, part) for part in parts}
        rules, games = HouseRules(**changes), self.tried.setdefault(parts, Games())
        for seed in self.seeds[len(games.rounds) : RETRIES]:
            play(games, self.board, rules, seed)
            yield
        return games
