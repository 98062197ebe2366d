"""How much the server takes. Each is well above what a class brings: see docs/class-server.md."""

import sys
import time
from typing import NamedTuple

CLASSES = 50
PUPILS = 400  # in one class
# A browser has up to seven while it fetches the site. On Windows, one past 512 would end the server.
CONNECTIONS = 500 if sys.platform == "win32" else 4000
LINES = 2000  # open at once
LINES_EACH = 8  # of one pupil
STRANGERS_EACH = 100  # lines from one address that are nobody's yet; a school may have one address
LESSON = 45 * 60  # seconds that a raised hand, a stuck pupil, a sending and an untouched vote hold
QUIET = 5 * 60  # seconds with no try and no new step in a lesson, after which the wall shows it
PAUSE = 15 * 60  # seconds, after which paused screens go on by themselves
TICKET = 2 * 60 * 60  # seconds that a tournament's tab can fetch the bots
KNOCKS, KNOCKS_EACH = 40, 5  # devices that wait for the teacher's nod: in all, and from one address
NAME = 40  # letters
MESSAGE = 300_000  # bytes
UNREAD = 8_000_000  # bytes that wait for one line
PIECES, WORK = 300, 2_500_000  # and bytes: of one pupil's games and towns, and again of the rest
FEWEST_AT_A_TABLE = 2  # pupils
TABLES_LISTED = 15  # in the lobby
TABLE_KEPT = 12 * 3600  # seconds after it was last used
PATIENCE = 45.0  # seconds that a table waits for a move or an answer
TRIES = 60  # of one pupil, in a chart of pooled dice


class Rate(NamedTuple):
    at_once: float
    a_second: float


MESSAGES = Rate(400, 20)  # from one pupil. A year's work may come at once
BYTES = Rate(4 * WORK, 200_000)
TIME = Rate(0.5, 0.05)  # seconds of the server's. Past that, their messages wait
REFUSALS = Rate(100, 1)  # past which the line is closed
NEWCOMERS = Rate(60, 0.5)  # from one address
GUESSES = Rate(10, 0.1)  # wrong codes from one address
ALL_GUESSES = Rate(200, 1)


class Allowance:
    """A bucket that fills at a steady rate.

    >>> guesses = Allowance(Rate(2, 0))
    >>> guesses.spend(), guesses.spend(), guesses.spend()
    (True, True, False)
    """

    def __init__(self, rate: Rate) -> None:
        self.rate, self._left, self._since = rate, rate.at_once, time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self.rate.at_once, self._left + (now - self._since) * self.rate.a_second)
        self._since = now
        return self._left

    def spend(self, amount: float = 1) -> bool:
        if enough := amount <= self.left:
            self._left -= amount
        return enough

    def borrow(self, amount: float) -> float:
        """Returns the seconds until it is paid back.

        >>> round(Allowance(Rate(1, 0.5)).borrow(3))
        4
        """
        self._left = self.left - amount
        return max(0, -self._left / self.rate.a_second)


class Allowances(dict[object, Allowance]):
    """One for each address or pupil."""

    def __init__(self, rate: Rate) -> None:
        self.rate = rate

    def __missing__(self, who: object) -> Allowance:
        if len(self) > LINES:
            for rested in [key for key, each in self.items() if each.left == self.rate.at_once]:
                del self[rested]
        return self.setdefault(who, Allowance(self.rate))
