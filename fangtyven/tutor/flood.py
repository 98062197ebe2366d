"""Cutting an ordinary cell's flood of output short, before it is sent. The code itself runs on."""

import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import groupby
from operator import itemgetter
from time import monotonic
from typing import Any

from fangtyven.guard.displays import divert
from fangtyven.text.words import say

MOST_LINES, MOST_LETTERS, MOST_PICTURES = 1000, 100_000, 100
LAST_LINES, LAST_LETTERS = 5, 1000  # shown of what was cut: an experiment prints its result last
FREE_REDRAWS, REDRAW_SECONDS = 100, 0.1  # after so many, an animation gets one in so long
AT_ONCE = 200  # lines. Later ones go in batches, since the site sends each write by itself


class Stream:
    """Stands in for `sys.stdout`. A library may keep it, so it works after the cell too."""

    def __init__(self, stream: Any, dam: "Dam") -> None:
        self.stream, self.dam = stream, dam

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            return int(self.stream.write(text))  # which refuses it
        self.dam.write(self.stream, text)
        return len(text)

    def writelines(self, lines: Any) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        if not self.dam.is_cutting:
            self.dam.send_batch()
            self.stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


class Dam:
    """Holds from when it is made until `lift`."""

    def __init__(self, shell: Any) -> None:
        screen, hook = shell.display_pub, shell.displayhook
        self.publish, self.clear = screen.publish, screen.clear_output
        self.echo = hook.write_format_data
        self.streams = {name: Stream(getattr(sys, name), self) for name in ("stdout", "stderr")}
        vars(sys).update(self.streams)
        self.put_back = [
            divert(screen, publish=self.display, clear_output=self.clear_output),
            divert(hook, write_format_data=self.last_value),
        ]
        self.redraws, self.next_redraw = 0, 0.0
        self.tail: deque[str] = deque(maxlen=LAST_LETTERS)
        self.batch: list[tuple[Any, str]] = []
        self.next_batch = 0.0
        self.start_afresh()

    def start_afresh(self) -> None:
        self.lines = self.letters = self.pictures = 0
        self.is_cutting = False
        self.held: dict[str, Callable[[], object]] = {}  # the latest of each kind that was kept back
        self.tail.clear()

    def write(self, stream: Any, text: str) -> None:
        if not self.put_back:
            stream.write(text)
        elif self.is_cutting:
            self.tail.append(text[-LAST_LETTERS:])
        elif text.startswith("\r") and "\n" not in text and len(text) < LAST_LETTERS:
            self.redraw("progress bar", partial(stream.write, text))
        else:
            self.send_held()
            lines = text[: MOST_LETTERS - self.letters].split("\n")
            fits = "\n".join(lines[: MOST_LINES - self.lines + 1])
            self.batch.append((stream, fits))
            if self.lines < AT_ONCE or fits != text or monotonic() > self.next_batch:
                self.send_batch()
            self.lines += fits.count("\n")
            self.letters += len(fits)
            if fits != text:
                self.tell("cell.much_text")
                self.is_cutting = True
                self.tail.append(text[len(fits) :][-LAST_LETTERS:])

    def send_batch(self) -> None:
        batch, self.batch, self.next_batch = self.batch, [], monotonic() + REDRAW_SECONDS
        for stream, parts in groupby(batch, key=itemgetter(0)):
            stream.write("".join(text for _, text in parts))

    def display(self, data: Any, *more: Any, **how: Any) -> None:
        self.send_batch()
        send = partial(self.publish, cut(data), *more, **how)
        if how.get("update"):
            return self.redraw(f"update {how.get('transient')}", send)
        self.pictures += 1
        if self.pictures == MOST_PICTURES + 1:
            self.tell("cell.many_pictures")
        if self.pictures > MOST_PICTURES or "clear" in self.held:
            self.held["picture"] = send
        else:
            send()

    def last_value(self, data: Any, *more: Any) -> None:
        self.send_the_rest()
        self.echo(cut(data), *more)

    def clear_output(self, wait: bool = False) -> None:
        """The cell is empty again, so there is room. A frame that comes too soon is kept back."""
        self.start_afresh()
        self.redraw("clear", partial(self.clear, wait))
        self.is_cutting = "clear" in self.held

    def redraw(self, kind: str, send: Callable[[], object]) -> None:
        self.send_batch()
        self.redraws += 1
        self.held[kind] = send
        if self.redraws <= FREE_REDRAWS or monotonic() > self.next_redraw:
            self.next_redraw = monotonic() + REDRAW_SECONDS
            self.held.pop(kind)()

    def tell(self, key: str) -> None:
        self.streams["stdout"].stream.flush()
        self.publish(card("not-started", "", say(key)))

    def send_held(self) -> None:
        for kind in [kind for kind in self.held if kind != "picture"]:
            self.held.pop(kind)()

    def send_the_rest(self) -> None:
        self.send_batch()
        self.send_held()
        lines = "".join(self.tail)[-LAST_LETTERS:].splitlines(keepends=True)
        if lines:
            self.streams["stdout"].stream.write("".join(lines[-LAST_LINES:]))
        if picture := self.held.get("picture"):
            picture()
        self.start_afresh()

    def lift(self) -> None:
        while self.put_back:
            self.put_back.pop()()
        for name, stream in self.streams.items():
            if getattr(sys, name) is stream:
                setattr(sys, name, stream.stream)
        self.send_the_rest()


def card(look: str, title: str, message: str, original: str = "") -> dict[str, str]:
    """A message under an ordinary cell, with Python's `original` text folded below it."""
    from fangtyven.text.pages import macros

    parts = macros("tutor/screens/parts", None)
    return {"text/html": str(parts.mishap(look, title, message, original))}


def cut(data: dict[str, Any]) -> dict[str, Any]:
    text = data.get("text/plain", "")
    return data | {"text/plain": f"{text[:MOST_LETTERS]}..."} if len(text) > MOST_LETTERS else data
