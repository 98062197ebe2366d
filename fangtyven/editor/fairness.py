"""Is a town fair? The computer plays the short game there, with hard bots in every seat."""

from fangtyven.model.board import Board
from fangtyven.model.state import SEATS
from fangtyven.simulation import Rate, Results, simulate
from fangtyven.simulation.tuning import is_idle
from fangtyven.storage.fairness import even_odds
from fangtyven.ui.panel import box, html
from fangtyven.ui.screen import Screen

GAMES = (100, 400)


def verdict(rate: Rate, thieves: int = 3) -> str:
    """Only what the whole interval supports is said without doubt.

    >>> [verdict(Rate(wins, 100)) for wins in (5, 22, 38, 45, 80)]
    ['thieves', 'unsure', 'fair', 'perhaps_fair', 'police']
    """
    low, high = even_odds(thieves)
    if rate.low > high or rate.high < low:
        return "police" if rate.low > high else "thieves"
    if low <= rate.low and rate.high <= high:
        return "fair"
    return "perhaps_fair" if low <= rate.share <= high else "unsure"


class Fairness(Screen):
    """`history` holds the earlier measurements, so that the child can see what a change did."""

    def __init__(self, board: Board, history: list[Results], lang: str) -> None:
        super().__init__(lang)
        self.board, self.history = board, history
        self.thieves = self.dropdown("setup.thieves", range(1, len(SEATS) + 1))
        self.thieves.value = history[-1].settings.thieves if history else 3
        self.games = self.dropdown("editor.games", GAMES)
        self.start = self.button(self.say("editor.measure"), self.measure, "ft-main")
        self.about, self.result = html(classes="ft-quiet"), html()
        self.thieves.observe(self.guarded(lambda _: self.explain()), "value")
        self.explain()
        self.show(box("ft-row", self.thieves, self.games, self.start), self.about, self.result)

    def explain(self) -> None:
        low, high = (round(100 * share) for share in even_odds(self.thieves.value))
        self.about.value = self.say(
            "editor.about_fair", low=low, high=high, **vars(self.board.short_game)
        )

    def play_games(self) -> Results:
        return simulate(
            self.games.value,
            self.board,
            self.thieves.value,
            police="hard",
            thief="hard",
            rules=self.board.short_game,
            lang=self.lang,
        )

    def measure(self) -> None:
        self.result.value = ""
        results = self.slowly(self.start, self.play_games)
        found = "idle" if is_idle(results) else verdict(results.win_rate(), self.thieves.value)
        self.history.append(results)
        self.result.value = self.macros("editor/parts").fairness(found, self.history[:-5:-1])
