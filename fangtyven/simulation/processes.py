"""A pool of processes that is safe to start from a notebook or from a pupil's script."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import Any

from fangtyven.simulation.waiting import result_of


class Worker(SpawnProcess):
    def start(self) -> None:
        """Hide the main script, or the new process runs it again. A pupil's is not made for that."""
        script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            super().start()
        finally:
            sys.modules["__main__"] = script


class Crew(SpawnContext):
    """Spawning works on every system, and is safe in a kernel, which has threads."""

    def __init__(self) -> None:
        self.workers: list[Worker] = []

    def Process(self, **settings: Any) -> Worker:  # type: ignore[override]
        self.workers.append(Worker(**settings))
        return self.workers[-1]


@contextmanager
def pool(count: int) -> Iterator[ProcessPoolExecutor]:
    """After an error or the stop button, the processes end at once, even if a bot keeps them busy."""
    crew = Crew()
    with ProcessPoolExecutor(count, crew, begin_work) as executor:
        try:
            result_of(executor.submit(int))  # if no process can start, find out now
            yield executor
        except BaseException:
            for worker in crew.workers:
                if worker.pid:
                    worker.terminate()
            raise


def begin_work() -> None:
    """Leave the stop button to the parent, and never outlive it."""

    def follow(parent: Any) -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, args=[multiprocessing.parent_process()], daemon=True).start()
