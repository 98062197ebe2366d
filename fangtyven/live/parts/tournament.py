"""Lends the class's bots to the tab where the teacher plays them.

That tab runs the pupils' code, so it has no key, but a ticket that opens the bots and nothing else.
"""

import secrets
import time

from fangtyven.live import limits
from fangtyven.live.messages import Message
from fangtyven.live.part import Part

SHORTEST_TICKET = 32


class Tournament(Part):
    topic = "tournament"
    ticket, ends = "", 0.0

    def teacher_lend(self, message: Message) -> None:
        """The page makes the ticket, since a browser opens a tab only in the moment of a tap."""
        if len(ticket := message.text("ticket")) < SHORTEST_TICKET:
            raise message.wrong("ticket")
        self.ticket, self.ends = ticket, time.time() + limits.TICKET

    def lends_to(self, ticket: str) -> bool:
        same = secrets.compare_digest(ticket.encode(errors="replace"), self.ticket.encode())
        return same and time.time() < self.ends
