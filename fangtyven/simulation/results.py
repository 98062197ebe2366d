"""The results of a simulation, alone or side by side with others."""

import statistics
from collections import Counter

from fangtyven.bots.players import Player
from fangtyven.model.errors import SettingError
from fangtyven.simulation import pages
from fangtyven.simulation.playing import Played, Settings, SimulationError, name_of
from fangtyven.simulation.rates import Rate, difference
from fangtyven.simulation.series import LISTS, Series, Shown
from fangtyven.text import words


class Results(Series):
    """`rows` has a dictionary for each game. The rest is reckoned from them."""

    def __init__(self, settings: Settings, police: Player, thief: Player, lang: str | None) -> None:
        super().__init__(settings, lang)
        self.bots = {"police": name_of(police), "thief": name_of(thief)}
        self.printed = ""  # the start of what the bots printed, in the first game where they did

    def add(self, played: Played) -> None:
        self._add(played, {"police": "police", "thief": "thief"})
        self.printed = self.printed or played.printed

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.rows[0]["scores"])

    def win_rate(self, player: str = "police") -> Rate:
        """How often a player won, alone or shared. "thieves" means at least one of them."""
        known = (*self.players, "thieves")
        if player not in known:
            raise SettingError("setting.choice", name="player", value=player, known=", ".join(known))
        wanted = set(self.players[1:]) if player == "thieves" else {player}
        return self._rate(sum(not wanted.isdisjoint(row["winners"]) for row in self.rows))

    @property
    def shared(self) -> Rate:
        return self._rate(sum(len(row["winners"]) > 1 for row in self.rows))

    @property
    def unfinished(self) -> Rate:
        return self._rate(sum(not row["finished"] for row in self.rows))

    @property
    def median_rounds(self) -> float:
        """An unfinished game counts with the rounds that it got."""
        return float(statistics.median(row["rounds"] for row in self.rows))

    def count(self, what: str) -> Counter[str]:
        """How often each square or line is in the rows' "arrests", "banks", "exits" or "lines"."""
        if what not in LISTS:
            raise SettingError("setting.choice", name="what", value=what, known=", ".join(LISTS))
        return Counter(item for row in self.rows for item in row[what])

    def compare(self, *others: "Results") -> "Comparison":
        """These results and others, side by side."""
        if not others or not all(isinstance(other, Results) for other in others):
            raise SimulationError("simulation.compare_with")
        return Comparison(self, *others)

    def _rate(self, hits: int) -> Rate:
        return Rate(hits, len(self.rows))

    def _page(self, lang: str | None, whole: bool) -> str:
        return pages.render("results", lang, whole=whole, all_results=[self], changes=[])

    def __repr__(self) -> str:
        rates = {words.name_of(player, self.lang): self.win_rate(player) for player in self.players}
        rates[words.say("simulation.unfinished", self.lang)] = self.unfinished
        lines = [
            words.say("simulation.games", self.lang, n=len(self.rows), games=len(self.rows)),
            *pages.house_rules(self.rules, self.lang),
            *(f"{words.capitalised(who)}: {rate.text(self.lang)}" for who, rate in rates.items()),
            *(found[0].fault.text(self.lang) for found in self.faults.values()),
        ]
        return "\n".join(lines)


class Comparison(Shown):
    def __init__(self, *results: Results) -> None:
        self.results, self.lang = results, results[0].lang

    def verdicts(self, lang: str | None = None) -> list[str]:
        """For each after the first: do the police win more or less, beyond what chance explains?"""
        lang, first, found = lang or self.lang, self.results[0].win_rate(), []
        for place, other in enumerate(self.results[1:], 1):
            change, low, high = difference(first, other.win_rate())
            key = "more" if low > 0 else "less" if high < 0 else "unsure"
            if change < 0:  # the sentence has the direction, so the numbers say how far
                low, high = -high, -low
            facts = {"points": abs(change), "low": low, "high": high}
            shown = {name: words.number(100 * value, lang, 1) for name, value in facts.items()}
            found.append(words.say(f"simulation.{key}", lang, other=pages.letter(place), **shown))
        return found

    def _page(self, lang: str | None, whole: bool) -> str:
        changes = self.verdicts(lang)
        return pages.render("results", lang, whole=whole, all_results=self.results, changes=changes)

    def __repr__(self) -> str:
        each = [f"{pages.letter(place)}: {results!r}" for place, results in enumerate(self.results)]
        return "\n\n".join([*each, *self.verdicts()])
