"""A tournament's results: what each game counts as, and the league table."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from fangtyven.bots.players import Entry, Player, player
from fangtyven.engine.game import Game
from fangtyven.model.errors import SettingError
from fangtyven.simulation import pages, places
from fangtyven.simulation.deals import Deal
from fangtyven.simulation.playing import (
    Played,
    Row,
    Settings,
    SimulationError,
    name_of,
    side_of,
)
from fangtyven.simulation.series import Series
from fangtyven.text import words

MAX_BOTS = 100
POINTS = {"won": 3, "drawn": 1, "lost": 0, "unfinished": 0}
OTHER = {"police": "thief", "thief": "police"}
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


def outcome(row: Row, side: str) -> str:
    """On the board. One bot plays all the thieves, so it wins when any of them does."""
    sides = set(map(side_of, row["winners"]))
    if not row["finished"]:
        return "unfinished"
    return "drawn" if len(sides) == 2 else "won" if side in sides else "lost"


def money_of(scores: Mapping[str, int], side: str) -> int:
    """The police's score, or the richest thief's."""
    return max(score for seat, score in scores.items() if side_of(seat) == side)


class Leg(NamedTuple):
    """One of the two games of a final."""

    game: Game
    sides: dict[str, str]  # each bot's, by its name
    failed: list[str]  # the sides that had a move made for them


class Result(NamedTuple):
    """A game as it counts for one side."""

    side: str
    outcome: str
    forfeit: bool  # a fault decided it
    money: int
    decisions: int
    stand_ins: int

    @staticmethod
    def of(played: Played, side: str) -> "Result":
        """A bot loses a game in which a move was made for it, since that move might have won it."""
        row, own, theirs = played.row, played.stand_ins[side], played.stand_ins[OTHER[side]]
        return Result(
            side,
            "lost" if own else "won" if theirs else outcome(row, side),
            bool(own or theirs),
            money_of(row["scores"], side) if row["finished"] and not own else 0,
            played.decisions[side],
            own,
        )


class League(Series):
    """`table` has a line for each bot, best first. `rows` has one for each game."""

    def __init__(
        self, settings: Settings, names: list[str], deals: Sequence[Deal], lang: str | None
    ) -> None:
        super().__init__(settings, lang)
        self.names, self._hosts = names, dict(deals)
        self._results: dict[str, list[tuple[Row, Result]]] = {name: [] for name in names}
        self._failed: list[list[str]] = []

    def add(self, played: Played) -> None:
        seed, police, thief = played.fixture
        sides = {"police": self.names[police], "thief": self.names[thief]}
        self._add(played, sides, **sides)
        self._failed.append(list(played.stand_ins))
        row = self.rows[-1]
        for side, opponent in ("police", thief), ("thief", police):
            result, counts = Result.of(played, side), opponent in self._hosts[seed]
            row[f"{side}_points"] = POINTS[result.outcome] if counts else None
            if counts:
                self._results[sides[side]].append((row, result))

    def _broken(self, name: str) -> bool:
        """Most of its moves were made for it."""
        return sum(2 * each.stand_ins - each.decisions for _, each in self._results[name]) > 0

    @property
    def margin(self) -> int:
        """A lead of so many points may be luck."""
        by_deal = []
        for name in self.names:
            points = dict.fromkeys(self._hosts, 0)
            for row, result in self._results[name]:
                points[row["seed"]] += POINTS[result.outcome]
            if not self._broken(name):
                by_deal.append(list(points.values()))
        games, bots = len(self._results[self.names[0]]) / len(self._hosts), len(self.names)
        # One bot's win is another's loss, which widens the gaps in a small field.
        return places.margin(by_deal, games * (POINTS["won"] / 2) ** 2 * bots / (bots - 1))

    def _line(self, name: str) -> Row:
        """Its faults are those of all its games, also the ones that count only for a guest."""
        total = Counter(faults=sum(mishap.times for mishap in self._mishaps.get(name, {}).values()))
        for _, result in self._results[name]:
            total.update(["played", result.outcome, f"{result.outcome}_as_{result.side}"])
            total.update(points=POINTS[result.outcome], money=result.money)
        return {"name": name, **{column: total[column] for column in COLUMNS}}

    @property
    def table(self) -> list[Row]:
        """By points, but bots that work come first. Those within the `margin` share a place."""
        lines = sorted(map(self._line, self.names), key=lambda line: (-line["points"], -line["money"]))
        table: list[Row] = []
        margin = self.margin
        for broken in False, True:
            group = [line for line in lines if self._broken(line["name"]) == broken]
            shared = places.places([line["points"] for line in group], margin, first=len(table) + 1)
            table += [{"place": place, **line} for place, line in zip(shared, group, strict=True)]
        return table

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

    def legs(self, first: str, second: str) -> list[Leg]:
        """The first game between two bots, and the one with the same dice and the roles swapped."""
        there = self.rows[self._meeting(first, second) - 1]
        swapped = second, first, there["seed"]
        back = next(row for row in self.rows if (row["police"], row["thief"], row["seed"]) == swapped)
        return [
            Leg(
                self.game(row["game"]),
                {row[side]: side for side in OTHER},
                self._failed[row["game"] - 1],
            )
            for row in (there, back)
        ]

    def _meeting(self, police: str, thief: str | None) -> int:
        for side, name in ("police", police), ("thief", thief):
            known = [other for other in self.names if side == "police" or other != police]
            if name not in known:
                raise SettingError("setting.choice", name=side, value=name, known=", ".join(known))
        return next(
            int(row["game"]) for row in self.rows if (row["police"], row["thief"]) == (police, thief)
        )

    def _page(self, lang: str | None, whole: bool) -> str:
        facts = {
            "results": self._results,
            "broken": list(filter(self._broken, self.names)),
            "deals": len(self._hosts),
            "other": OTHER,
        }
        return pages.render("league", lang, whole=whole, league=self, table=self.table, **facts)

    def __repr__(self) -> str:
        lines = [words.say("league.line", self.lang, n=line["points"], **line) for line in self.table]
        if margin := self.margin:
            lines.append(words.say("league.luck", self.lang, margin=margin))
        lines += pages.house_rules(self.rules, self.lang)
        for name, mishaps in self.faults.items():
            lines += ["", f"{name}: {mishaps[0].fault.text(self.lang)}"]
        return "\n".join(lines)
