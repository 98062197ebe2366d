"""A tournament: who meets whom, and the league table."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

from fangtyven.bots.players import Entry, Player, player
from fangtyven.engine.game import Game
from fangtyven.model.errors import SettingError
from fangtyven.simulation import pages
from fangtyven.simulation.playing import (
    Fixture,
    Played,
    Row,
    Settings,
    SimulationError,
    name_of,
    seeds,
    side_of,
)
from fangtyven.simulation.series import Series
from fangtyven.text import words

MAX_BOTS = 100
POINTS = {"won": 3, "drawn": 1, "lost": 0, "unfinished": 0}
COLUMNS = ("played", *POINTS, "won_as_police", "won_as_thief", "money", "faults", "points")


def named(bots: Mapping[str, Entry] | Iterable[Entry]) -> dict[str, Player]:
    """The players by name. Two with one name are told apart by a number."""
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise SimulationError("league.bots", most=MAX_BOTS)
    entries = list(bots.items() if isinstance(bots, Mapping) else ((None, bot) for bot in bots))
    if not 2 <= len(entries) <= MAX_BOTS:
        raise SimulationError("league.bots", most=MAX_BOTS)
    players: dict[str, Player] = {}
    for given, entry in entries:
        bot = player(entry)
        name = first = name_of(bot) if given is None else str(given)
        numbers = count(2)
        while name in players:
            name = f"{first} ({next(numbers)})"
        players[name] = bot if isinstance(bot, str) else bot.fresh(name)
    return players


def fixtures(bots: int, games: int, seed: int) -> list[Fixture]:
    """With each seed, every bot plays once as the police and once as the thieves.

    The opponent changes with the seed, so that even one game a pairing tries many different dice.
    """
    return [
        Fixture(dice, police, (police + 1 + turn % (bots - 1)) % bots)
        for turn, dice in enumerate(seeds(seed, games * (bots - 1)))
        for police in range(bots)
    ]


def outcome(row: Row, side: str) -> str:
    """One bot plays all the thieves, so it wins when any of them does."""
    sides = set(map(side_of, row["winners"]))
    if not row["finished"]:
        return "unfinished"
    return "drawn" if len(sides) == 2 else "won" if side in sides else "lost"


class League(Series):
    """`table` has a line for each bot, best first. `rows` has one for each game."""

    def __init__(self, settings: Settings, names: list[str], lang: str | None) -> None:
        super().__init__(settings, lang)
        self.names = names

    def add(self, played: Played) -> None:
        sides = {"police": self.names[played.fixture.police], "thief": self.names[played.fixture.thief]}
        self._add(played, sides, **sides)

    @property
    def table(self) -> list[Row]:
        """Points decide, then money. Bots that are level in both share the place."""
        totals: dict[str, Counter[str]] = {name: Counter() for name in self.names}
        for row in self.rows:
            police, *thieves = row["scores"].values()
            for side, money in ("police", police), ("thief", max(thieves)):
                result, total = outcome(row, side), totals[row[side]]
                total.update({"played": 1, result: 1, "points": POINTS[result]})
                total[f"{result}_as_{side}"] += 1
                total["money"] += money * row["finished"]
        for name, mishaps in self.faults.items():
            totals[name]["faults"] = sum(mishap.times for mishap in mishaps)
        merit = {name: (total["points"], total["money"]) for name, total in totals.items()}
        return [
            {
                "place": 1 + sum(other > merit[name] for other in merit.values()),
                "name": name,
                **{column: totals[name][column] for column in COLUMNS},
            }
            for name in sorted(self.names, key=merit.__getitem__, reverse=True)
        ]

    def game(self, number: int | str, thief: str | None = None) -> Game:
        """A game by its number, or the first between two bots: `game("Anna", "Bo")`, police first."""
        number = self._meeting(number, thief) if isinstance(number, str) else number
        game, row = super().game(number), self.rows[number - 1]
        game.names = {
            seat: row["police"] if seat == "police" else f"{row['thief']} {place}"
            for place, seat in enumerate(game.state.players)
        }
        return game

    def replay(self, number: int | str, thief: str | None = None) -> Any:
        """Step through a game on the board. It is chosen as for `game`."""
        return self._replay(self.game(number, thief))

    def _meeting(self, police: str, thief: str | None) -> int:
        for side, name in ("police", police), ("thief", thief):
            known = [other for other in self.names if side == "police" or other != police]
            if name not in known:
                raise SettingError("setting.choice", name=side, value=name, known=", ".join(known))
        return next(
            int(row["game"]) for row in self.rows if (row["police"], row["thief"]) == (police, thief)
        )

    def _page(self, lang: str | None, whole: bool) -> str:
        games: dict[str, list[tuple[int, str, str, str]]] = {name: [] for name in self.names}
        for row in self.rows:
            for side, other in ("police", "thief"), ("thief", "police"):
                games[row[side]].append((row["game"], side, row[other], outcome(row, side)))
        return pages.render("league", lang, whole=whole, league=self, table=self.table, games=games)

    def __repr__(self) -> str:
        lines = [words.say("league.line", self.lang, n=line["points"], **line) for line in self.table]
        lines += pages.house_rules(self.rules, self.lang)
        for name, mishaps in self.faults.items():
            lines += ["", f"{name}: {mishaps[0].fault.text(self.lang)}"]
        return "\n".join(lines)
