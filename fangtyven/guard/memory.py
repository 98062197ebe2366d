"""How much memory the code has taken since it was first asked."""

import gc
import sys
import tracemalloc
from contextlib import suppress

IN_A_BROWSER = sys.platform == "emscripten"
# Most code is done before anybody asks. In a browser, counting slows the code down, so it begins later.
FIRST_LOOK, NEXT_LOOK = 0.03 if IN_A_BROWSER else 0.005, 0.002  # seconds
MUCH = 20_000_000  # bytes


def give_back() -> None:
    """Linux's C library keeps what is freed. The next code could fill that unseen, and take more."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)


class Meter:
    litter = False  # whether code has taken much since the last collection

    def __init__(self) -> None:
        self.start: int | None = None
        self.tracing = self.took_much = False

    def taken(self) -> int:
        """In bytes."""
        if self.start is None:
            if Meter.litter:  # a function and its variables hold each other, so they are freed late
                Meter.litter = False
                give_back()
            self.start = self.in_use()
        taken = self.in_use() - self.start
        if taken > MUCH:
            Meter.litter = self.took_much = True
        return taken

    def in_use(self) -> int:
        if not IN_A_BROWSER:
            import psutil

            return int(psutil.Process().memory_info().rss)
        if not tracemalloc.is_tracing():  # WebAssembly's memory never shrinks, so its size says little
            tracemalloc.start()
            self.tracing = True
        return tracemalloc.get_traced_memory()[0]

    def close(self) -> None:
        if self.tracing:
            tracemalloc.stop()
