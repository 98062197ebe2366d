"""A guard that also notes what each line did, so that the code can be stepped through afterwards."""

import ast
import sys
from collections.abc import Callable, Container
from functools import lru_cache
from traceback import walk_tb
from types import FrameType, TracebackType
from typing import Any, NamedTuple

from fangtyven.guard import rewriting
from fangtyven.guard.running import FILE, Guard, Stopped
from fangtyven.guard.variables import Variable, variables_in

MOST_MOMENTS, MOST_PRINTED = 500, 10_000
UNSEEN = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")  # each is part of its line


class Moment(NamedTuple):
    """How things stand just after a line has run.

    `kind` is "start", "call", "line", "true", "false", "turn", "no_more" or "return" on the way,
    and "end", "crash" or "stopped" for the last moment of a block.
    """

    kind: str
    line: int  # 0 if it is about no line
    function: str  # empty outside any
    variables: dict[str, Variable]
    changed: tuple[str, ...]
    printed: str  # so far
    just_printed: str
    returned: Variable | None = None
    skipped: bool = False  # whether steps before this one were left out
    outside: Any = None  # what the recorder's `look_outside` saw


class Recorder(Guard):
    """Records the `with` blocks that have these numbers. With none, the last that runs any line.

    >>> recorder = Recorder(Guard(), range(1))
    >>> with recorder:
    ...     _ = recorder.run("n = 1\\nif n > 0:\\n    n = n + 1")
    >>> [(moment.kind, moment.line, moment.changed) for moment in recorder.moments[1:]]
    [('line', 1, ('n',)), ('true', 2, ()), ('line', 3, ('n',)), ('end', 0, ())]
    """

    def __init__(self, like: Guard, blocks: range | None, hidden: Container[str] = ()) -> None:
        super().__init__(like.steps, like.output, like.seconds)
        self.blocks, self.hidden, self.block = blocks, hidden, -1
        self.look_outside: Callable[[], Any] = lambda: None  # at what the code's tools have changed
        self.moments: list[Moment] = []
        self._lines: dict[FrameType, int] = {}  # the line that each frame is in the middle of
        self._seen: dict[FrameType, dict[str, Variable]] = {}
        self._outer: FrameType | None = None
        self._on = self._failing = False
        self._told = 0  # characters of what the block has printed

    def __enter__(self) -> "Recorder":
        super().__enter__()
        self.block += 1
        self._on = self.blocks is None or (self.block in self.blocks and not self.is_full)
        self._told = 0
        if self._on:
            sys.settrace(self._called)
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        try:
            if self._on:
                sys.settrace(None)
                self._finish(error, trace)
        finally:
            self._lines, self._seen, self._outer = {}, {}, None
            super().__exit__(kind, error, trace)

    @property
    def is_full(self) -> bool:
        return len(self.moments) >= MOST_MOMENTS

    def _is_seen(self, frame: FrameType) -> bool:
        is_own = frame.f_builtins is self.builtins and frame.f_code.co_filename == FILE
        return is_own and frame.f_code.co_name not in UNSEEN

    def _called(self, frame: FrameType, _event: str, _value: object) -> Any:
        if not self._is_seen(frame):
            return None
        if self._outer is None and self.blocks is None:
            self.moments = []
        self._outer = self._outer or frame
        self._note("call" if function_of(frame) else "start", frame, frame.f_lineno)
        return self._followed

    def _followed(self, frame: FrameType, event: str, value: object) -> Any:
        if self.is_full:  # the code goes on at its full speed, to see how it ends
            return sys.settrace(None)
        statements = statements_in(self.sources[FILE])
        last, now = self._lines.get(frame, 0), frame.f_lineno or 0
        done = statements.get(last)
        if event == "exception":
            self._failing = True
        elif event == "line":
            self._lines[frame], self._failing = now, False
            # Python may report one statement several times over. Only a loop in one line is then new.
            turns = isinstance(done, ast.While | ast.For) and done.body[0].lineno == done.lineno
            again = done is statements.get(now) and not turns
            if done and not again and not is_head_of(done, frame):
                self._note(outcome(done, now), frame, done.lineno)
        elif not self._failing or isinstance(done, ast.For):  # a generator ends a loop by raising
            self._returned(frame, done, value)
        return self._followed

    def _returned(self, frame: FrameType, done: ast.stmt | None, value: object) -> None:
        line, inside = done.lineno if done else 0, bool(function_of(frame))
        says_so = inside and (isinstance(done, ast.Return) or value is not None)
        if done and not says_so and not is_head_of(done, frame):
            self._note(outcome(done, 0), frame, line)
        if inside:
            self._note("return", frame, line if says_so else 0, Variable.of(value))

    def _finish(self, error: BaseException | None, trace: TracebackType | None) -> None:
        inner = [step for step in walk_tb(trace) if self._is_seen(step[0])]
        kind = "stopped" if isinstance(error, Stopped | RecursionError) else "crash" if error else "end"
        frame, line = inner[-1] if inner else (self._outer, 0)
        if isinstance(error, Stopped | RecursionError):  # the line that the verdict blames
            line = (error.spot if isinstance(error, Stopped) else self._most_repeated(trace)).line
        if frame and (error or self.is_full or not function_of(frame)):
            self._note(kind, frame, line)

    def _note(self, kind: str, frame: FrameType, line: int, returned: Variable | None = None) -> None:
        now, before = variables_in(frame, self.hidden), self._seen.get(frame, {})
        self._seen[frame] = now
        changed = tuple(name for name in now if now[name].differs_from(before.get(name)))
        skipped = self.is_full and kind in ("end", "crash", "stopped")
        printed = self.printed
        text = printed[-MOST_PRINTED:], printed[self._told :][:MOST_PRINTED]
        self._told = len(printed)
        facts = function_of(frame), now, changed, *text, returned, skipped, self.look_outside()
        self.moments.append(Moment(kind, 0 if kind == "start" else line, *facts))


def function_of(frame: FrameType) -> str:
    return "" if frame.f_code.co_name == "<module>" else frame.f_code.co_name.strip("<>")


@lru_cache(maxsize=4)
def statements_in(source: str) -> dict[int, ast.stmt]:
    """The statement that each line belongs to. Of several in one line, it is the first."""
    found: dict[int, ast.stmt] = {}
    for node in ast.walk(rewriting.parsed(source, FILE)):  # from the outside and in
        if isinstance(node, ast.stmt):
            for line in range(node.lineno, (node.end_lineno or 0) + 1):
                if line not in found or found[line].lineno < node.lineno:
                    found[line] = node
    return found


def is_head_of(statement: ast.stmt, frame: FrameType) -> bool:
    """The guard counts a step in a function's `def` line, which is no step of the pupil's."""
    return isinstance(statement, ast.FunctionDef) and statement.name == frame.f_code.co_name


def outcome(statement: ast.stmt, following: int) -> str:
    """What a line did, seeing which line comes next."""
    if not isinstance(statement, ast.If | ast.While | ast.For):
        return "line"
    first, last = statement.body[0].lineno, statement.body[-1].end_lineno or 0
    if first == statement.lineno:  # all in one line, so the next does not tell
        return "line"
    kinds = ("no_more", "turn") if isinstance(statement, ast.For) else ("false", "true")
    return kinds[first <= following <= last]
