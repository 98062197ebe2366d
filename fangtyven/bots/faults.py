"""What went wrong in a pupil's bot, in words that the pupil can use."""

import re
import reprlib
from typing import NamedTuple

from fangtyven.bots.view import View
from fangtyven.guard import Spot, Stopped, crashes
from fangtyven.model.errors import UserError
from fangtyven.model.moves import Move
from fangtyven.model.state import State
from fangtyven.text import words


class BotError(UserError, ValueError):
    """A bot that cannot be used, or an answer that is not a move."""


class Fault(NamedTuple):
    """One decision that a bot failed to make."""

    kind: str  # "crash", "answer", or why the guard stopped it: "loop", "input" and so on
    line: int  # 0 if no line is to blame
    code: str  # the text of that line
    causes: crashes.Cause
    state: State  # the position that the bot was shown
    stand_in: Move  # the move that was made for it

    @property
    def stopped(self) -> bool:
        return self.kind not in ("crash", "answer")

    def cause(self, lang: str | None = None) -> str:
        return self.causes.text(lang)

    def text(self, lang: str | None = None) -> str:
        """The line, the cause and the moment, as plain text."""
        line = [Spot(self.line, self.code).text(lang)] if self.line else []
        return "\n".join([*line, self.cause(lang), self.moment(lang)])

    def moment(self, lang: str | None = None) -> str:
        who = words.name_of(self.state.player, lang)
        return words.say("pupil.moment", lang, round=self.state.round, who=who, move=self.stand_in)

    def __str__(self) -> str:
        return self.text()


def fault(error: BaseException, spot: Spot, state: State, stand_in: Move) -> Fault:
    if isinstance(error, NameError) and error.name in dir(View):
        error = crashes.Crash("mistake.misspelt", typed=error.name, right=f"view.{error.name}")
    kind = error.kind if isinstance(error, Stopped) else "crash"
    if isinstance(error, BotError) and error.key.startswith("pupil.answer"):
        kind = "answer"
    return Fault(kind, *spot, crashes.cause_of(error), state, stand_in)


def wrong_answer(answer: object, moves: list[Move]) -> BotError:
    shown = reprlib.repr(str(answer) if isinstance(answer, Move) else answer)
    key = "none" if answer is None else "list" if isinstance(answer, list | tuple) else "other"
    if isinstance(answer, str) and (there := [move for move in moves if answer == move.square != ""]):
        key, moves = "square", there
    return BotError(f"pupil.answer_{key}", answer=re.sub(" at 0x.*", ">", shown), example=moves[0])
