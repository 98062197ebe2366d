"""The guard itself: it counts the steps that guarded code takes, and stops it at a limit."""

import ast
import builtins
import io
import random
import sys
import threading
import time
from collections.abc import Callable, Iterable
from time import monotonic
from traceback import clear_frames, walk_tb
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import Any, NamedTuple, NoReturn

from fangtyven.guard import displays, memory, rewriting
from fangtyven.guard.modules import Modules
from fangtyven.storage.files import plain_lines
from fangtyven.text import words

FILE = "<pupil>"  # the file name that source text is compiled under
WATCHED_STEPS = 2000  # the last steps before the limit, which show what loop to blame
LARGEST_VALUE, LARGEST_NUMBER = 20_000_000, 100_000  # bytes
MOST_MEMORY = 100_000_000  # bytes that one block may take
MOST_PICTURES, KEPT_PICTURES = 200, 14  # in one block
ONE_AT_A_TIME = threading.RLock()  # sys.stdout is shared by all threads
WATCHING: list["Guard"] = []  # the guard of each open block


class Spot(NamedTuple):
    """A line of the pupil's code. The number is 0 if no line is to blame."""

    line: int = 0
    code: str = ""

    def text(self, lang: str | None = None) -> str:
        return (
            f"{words.say('guard.line', lang, line=self.line)} {self.code}".strip() if self.line else ""
        )


class Stopped(BaseException):
    """The guard ended the code. `except Exception` does not catch this, and each new step raises it.

    `kind` is "loop", "slow", "recursion", "size", "output", "pictures", "input" or "exit".
    A bot that has used up its time for the game gets "overtime".
    """

    def __init__(self, kind: str, spot: Spot) -> None:
        super().__init__(kind, spot)
        self.kind, self.spot, self.line = kind, spot, spot.line

    def text(self, lang: str | None = None) -> str:
        """The cause in plain words, without the line."""
        return words.say(f"guard.{self.kind}", lang)

    def __str__(self) -> str:
        return f"{words.say('guard.line', line=self.line)} {self.text()}"


class Console(io.StringIO):
    """Stands in for the screen and the keyboard."""

    def __init__(self, limit: int, stop: Callable[[str], NoReturn]) -> None:
        super().__init__()
        self.limit, self.stop = limit, stop

    def write(self, text: str) -> int:
        room = self.limit - self.tell()
        super().write(text[:room])
        if len(text) > room:
            self.stop("output")
        return len(text)

    def read(self, size: int | None = -1) -> NoReturn:
        self.stop("input")

    def readline(self, size: int | None = -1) -> NoReturn:
        self.stop("input")

    def close(self) -> None:
        """Stay open, so that what was printed can be read."""


class Guard:
    """Each `with guard:` block gets `steps` steps and may print `output` characters.

    A step is a turn of a loop or a call of a function. Steps are counted so that a verdict is the same
    on any machine; `seconds` is only a last resort, for loops whose every step is slow.
    `time.sleep` counts on that clock, but keeps nobody waiting.
    The block raises `Stopped` at a limit, even if the code caught it. Other errors pass as they are.
    """

    def __init__(self, steps: int = 1_000_000, output: int = 10_000, seconds: float = 5) -> None:
        self.steps, self.output, self.seconds = steps, output, seconds
        self.sources: dict[str, str] = {}  # by file name
        self.traced: set[CodeType] = set()  # code with no source, which must be followed line by line
        self.modules = Modules({id(time.sleep): self.sleep})
        self.builtins: dict[str, Any] = {
            **vars(builtins),
            "__import__": self.modules.importing,
            **dict.fromkeys(("input", "breakpoint"), lambda *_, **__: self.stop("input")),
            **dict.fromkeys(("exit", "quit"), lambda *_, **__: self.stop("exit")),
            "display": print,
            rewriting.STEP: self.step,
            rewriting.WEIGH: self._weigh,
            rewriting.OWN: self.modules.to_change,
        }
        self.random: ModuleType = random  # what the code gets from `import random`
        self._outside: list[tuple[Any, ...]] = []  # what each open block must put back
        self._begin()

    def _begin(self) -> None:
        now = monotonic()
        self._left, self._deadline = self.steps, now + self.seconds
        self._next_look, self._meter = now + memory.FIRST_LOOK, memory.Meter()
        self.took = 0.0  # seconds, of the latest block
        self.pictures: list[displays.Bundle] = []  # the first that it displayed
        self._displayed = 0
        self._stopped: Stopped | None = None
        self._outermost: tuple[int, Spot] | None = None
        self._first: FrameType | None = None
        self._console = Console(self.output, self.stop)

    @property
    def printed(self) -> str:
        """What the latest block printed."""
        return self._console.getvalue()

    @property
    def took_much_memory(self) -> bool:
        return self._meter.took_much

    @property
    def returned_at(self) -> Spot:
        """The last line run by the function that the latest block called."""
        return self._innermost([(self._first, self._first.f_lineno)] if self._first else [])

    def keep_random_apart(self) -> None:
        """Give the code a `random` module of its own. Other threads draw from the shared one."""
        shared, own = vars(random)["_inst"], random.Random()
        self.random = ModuleType("random")
        for name, value in vars(random).items():
            draws = getattr(value, "__self__", None) is shared
            setattr(self.random, name, getattr(own, name) if draws else value)
        vars(self.random)["_inst"] = own
        self.modules.swapped[id(random)] = self.random

    def run(self, source: str | ast.Module, names: dict[str, Any] | None = None) -> dict[str, Any]:
        """Run source text or a syntax tree, inside a `with` block. Returns its variables.

        `names` holds the variables to start from, and is the dictionary that is returned.
        """
        if isinstance(source, str):
            self.sources[FILE] = plain_lines(source)
            code = rewriting.guarded_source(self.sources[FILE], FILE)
        else:
            code = rewriting.guarded(source, FILE)
        self.modules.stand_ins.clear()
        names = {} if names is None else names
        names.setdefault("__name__", "__main__")
        names["__builtins__"] = self.builtins
        exec(code, names)
        return names

    def where(self, error: BaseException) -> Spot:
        """The line of the pupil's own code that an error came from."""
        if isinstance(error, Stopped):
            return error.spot
        if isinstance(error, SyntaxError) and error.filename == FILE:
            return self.spot(FILE, error.lineno)
        return self._innermost(list(walk_tb(error.__traceback__))[::-1])

    def spot(self, file: str, line: int | None) -> Spot:
        lines = self.sources.get(file, "").split("\n")
        return Spot(line or 0, lines[line - 1].strip() if line and line <= len(lines) else "")

    def _innermost(self, frames: Iterable[tuple[FrameType, int]]) -> Spot:
        for frame, line in frames:
            if frame.f_builtins is self.builtins:
                return self.spot(frame.f_code.co_filename, line)
        return Spot()

    def _here(self) -> Spot:
        # Not walk_stack: near the recursion limit, Python 3.14 fails to close a generator.
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_builtins is not self.builtins:
            frame = frame.f_back
        return self.spot(frame.f_code.co_filename, frame.f_lineno) if frame else Spot()

    def stop(self, kind: str, spot: Spot | None = None) -> NoReturn:
        if self._stopped is None:
            self._stopped = Stopped(kind, spot or self._here())
        self._left = 0
        raise Stopped(self._stopped.kind, self._stopped.spot)

    def step(self) -> bool:
        """Count a step. Tools that the pupil's code calls may count their own work this way."""
        if self._first is None:
            self._first = sys._getframe(1)
        self._left -= 1
        if self._left < WATCHED_STEPS:
            self._watch()
        if monotonic() > self._next_look:
            self._look()
        return True

    def sleep(self, seconds: float, /) -> None:
        self._deadline -= max(seconds, 0)
        self._next_look = 0

    def display(self, data: displays.Bundle, *_: object, **__: object) -> None:
        """Keep a picture from the browser: the code is run on many cases, and may never end."""
        self._count_display()
        if len(self.pictures) < KEPT_PICTURES:
            self.pictures.append(data)

    def _count_display(self, *_: object, **__: object) -> None:
        self._displayed += 1
        if self._displayed > MOST_PICTURES:
            self.stop("pictures")

    def _look(self) -> None:
        """The limits that are too costly to check at each step."""
        if monotonic() > self._deadline:
            self.stop("slow")
        if self._meter.taken() > MOST_MEMORY:
            self.stop("size")
        self._next_look = monotonic() + memory.NEXT_LOOK

    def _watch(self) -> None:
        """Near the limit, find the outermost loop that still turns: that is the endless one."""
        if self._left < 0:
            self.stop("loop", self._outermost[1] if self._outermost else None)
        depth, frame = 0, sys._getframe()
        while frame.f_back:
            depth, frame = depth + 1, frame.f_back
        here = depth, self._here()
        self._outermost = min(here, self._outermost or here)

    def _weigh(self, value: object) -> None:
        if sys.getsizeof(value, 0) > (LARGEST_NUMBER if type(value) is int else LARGEST_VALUE):
            self.stop("size")

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code in self.traced:
            self._first = self._first or frame
            if event == "line":
                self.step()
            return self._trace
        return None

    def __enter__(self) -> "Guard":
        ONE_AT_A_TIME.acquire()
        if not self._outside:  # a block inside a block shares its limits
            self._begin()
        put_back = (screen := displays.publisher()) and displays.divert(
            screen, publish=self.display, clear_output=self._count_display
        )
        streams = sys.stdin, sys.stdout, sys.stderr
        self._outside.append((*streams, sys.gettrace(), sys.getrecursionlimit(), put_back))
        WATCHING.append(self)
        sys.stdin = sys.stdout = sys.stderr = self._console
        if self.traced:
            sys.settrace(self._trace)
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        sys.stdin, sys.stdout, sys.stderr, tracer, depth, put_back = self._outside.pop()
        if sys.gettrace() is not tracer:
            sys.settrace(tracer)
        sys.setrecursionlimit(depth)
        if put_back:
            put_back()
        if not self._outside:
            self._meter.close()
        self.took = monotonic() - self._deadline + self.seconds
        WATCHING.pop()
        ONE_AT_A_TIME.release()
        if isinstance(error, KeyboardInterrupt):
            return
        if self._stopped:
            self._first = None
            clear_frames(trace)  # or all that the code had piled up would live as long as the error
            raise Stopped(self._stopped.kind, self._stopped.spot) from None
        if isinstance(error, RecursionError):
            raise Stopped("recursion", self._most_repeated(trace)) from None
        if isinstance(error, SystemExit | MemoryError):
            raise Stopped(
                "exit" if isinstance(error, SystemExit) else "size", self.where(error)
            ) from None

    def _most_repeated(self, trace: TracebackType | None) -> Spot:
        """The call that recursion keeps making, not the line where the stack ran out."""
        spots = [self._innermost([step]) for step in walk_tb(trace)]
        return max(sorted({spot for spot in spots if spot.line}), key=spots.count, default=Spot())
