"""Ordinary cells in the kit's folders: errors are explained, and floods of output are cut short.

One kernel may serve notebooks in several folders, so this is decided anew for each cell.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from traceback import walk_tb
from typing import Any

from fangtyven.guard.displays import divert
from fangtyven.model.errors import UserError
from fangtyven.storage.files import is_kit_folder
from fangtyven.text.words import language, say
from fangtyven.tutor.flood import Dam, card
from fangtyven.tutor.magic import names_in

COLOUR = re.compile(r"\x1b\[[\d;]*m")
LONGEST_ORIGINAL = 10_000  # characters


def register(shell: Any) -> None:
    owners = (getattr(each, "__self__", None) for each in shell.events.callbacks["pre_run_cell"])
    if not any(isinstance(owner, Cells) for owner in owners):
        cells = Cells(shell)
        shell.events.register("pre_run_cell", cells.begin)
        shell.events.register("post_run_cell", cells.end)


class Cells:
    def __init__(self, shell: Any) -> None:
        self.shell, self.source = shell, ""
        self.send_error = shell._showtraceback  # where each kind of kernel sends any error
        self.dam: Dam | None = None
        self.put_back: Callable[[], None] | None = None

    def begin(self, info: Any) -> None:
        self.end()
        with suppress(OSError):  # the folder may be gone
            if is_kit_folder(Path.cwd()):
                self.source, self.dam = info.raw_cell, Dam(self.shell)
                self.put_back = divert(
                    self.shell, _showtraceback=self.fail, show_usage_error=self.misuse
                )

    def end(self, _result: object = None) -> None:
        if self.dam and self.put_back:
            self.put_back()
            self.dam.lift()
        self.dam = self.put_back = None

    def fail(self, kind: type, error: BaseException, traceback: list[str]) -> None:
        """The error is still sent, so that the cell counts as failed. The style sheet hides it."""
        if self.dam:
            self.dam.send_the_rest()
        original = COLOUR.sub("", "\n".join(traceback)).strip("-\n")[-LONGEST_ORIGINAL:]
        try:
            message, is_pythons = self.words_for(error)
        except Exception:  # a fault of ours must not hide the pupil's
            return self.send_error(kind, error, traceback)  # type: ignore[no-any-return]
        self.show(message, original if is_pythons else "", isinstance(error, KeyboardInterrupt))
        self.send_error(kind, error, [*traceback, message] if is_pythons else [message])

    def misuse(self, error: Exception) -> None:
        """A `%` line that IPython does not know, such as a misspelt `%%exercise`."""
        self.show(say("cell.magic"), f"UsageError: {error}", stopped=False)
        self.send_error(type(error), error, [f"UsageError: {error}"])

    def words_for(self, error: BaseException) -> tuple[str, bool]:
        """The message, and whether Python has a text of its own."""
        from fangtyven.tutor.explaining import explain

        if isinstance(error, UserError | KeyboardInterrupt) and hasattr(error, "_render_traceback_"):
            return str(error), False
        if isinstance(error, KeyboardInterrupt):
            steps = walk_tb(error.__traceback__)
            own = [line for frame, line in steps if frame.f_globals is self.shell.user_global_ns]
            if own and own[0] and not names_in(self.source):  # an exercise is run as one line
                return say("cell.stopped_at", line=own[0]), False
            return say("cell.stopped"), False
        return explain(self.source, error, language()), True

    def show(self, message: str, original: str, stopped: bool) -> None:
        title = say("cell.title_stopped") if stopped else say("cell.title") if original else ""
        look = "not-started" if stopped else "failed"
        self.shell.display_pub.publish(card(look, title, message, original))
