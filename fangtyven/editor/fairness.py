"""Is a town fair? The computer plays the short game there, with hard bots in every seat."""

from fangtyven.model.board import Board
from fangtyven.model.house_rules import SHORT_GAME
from fangtyven.model.state import SEATS
from fangtyven.simulation import Rate, Results, simulate
from fangtyven.table.setup import EVEN_ODDS
from fangtyven.ui.panel import box, html
from fangtyven.ui.screen import Screen

GAMES = (100, 400)


def verdict(rate: Rate) -> str:
    """Only what the whole interval supports is said without doubt.

    >>> [verdict(Rate(wins, 100)) for wins in (5, 22, 38, 45, 80)]
    ['thieves', 'unsure', 'fair', 'perhaps_fair', 'police']
    """
    low, high = EVEN_ODDS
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
        low, high = (round(100 * share) for share in EVEN_ODDS)
        about = html(self.say("editor.about_fair", low=low, high=high, **vars(SHORT_GAME)), "ft-quiet")
        self.result = html()
        self.show(box("ft-row", self.thieves, self.games, self.start), about, self.result)

    def play_games(self) -> Results:
        return simulate(
            self.games.value,
            self.board,
            self.thieves.value,
            police="hard",
            thief="hard",
            rules=SHORT_GAME,
            lang=self.lang,
        )

    def measure(self) -> None:
        self.result.value = ""
        results = self.slowly(self.start, self.play_games)
        # A tie is a win for the police too, so a town where nobody earns would look like theirs.
        idle = sum(not any(row["scores"].values()) for row in results.rows) > len(results.rows) / 2
        found = "idle" if idle else verdict(results.win_rate())
        self.history.append(results)
        self.result.value = self.macros("editor/parts").fairness(found, self.history[:-5:-1])
