"""Sharing games out among processes, or playing them here where there are none."""

import os
import pickle
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache
from time import monotonic

from fangtyven.bots.players import Player
from fangtyven.bots.pupil import THINKING
from fangtyven.guard.running import Console
from fangtyven.model.errors import whole_number
from fangtyven.simulation.playing import (
    Fixture,
    Interrupted,
    Played,
    Settings,
    SimulationError,
    name_of,
    play,
)
from fangtyven.simulation.waiting import result_of
from fangtyven.text import words

MAX_WORKERS = 61  # the most that Windows allows
TRIAL, WORTH_IT = 0.3, 2.0  # seconds: play here for a moment, then start processes if much is left
AHEAD = 256  # batches handed out but not yet collected

Games = Generator[Played, None, None]


def play_all(
    settings: Settings,
    players: tuple[Player, ...],
    plan: list[Fixture],
    keep: Callable[[Played], None],
    executor: Executor | None,
    workers: int | None,
    progress: bool,
    lang: str | None,
) -> None:
    """Play every game, and hand each to `keep` in the order of the plan."""
    if THINKING.get():
        raise SimulationError("simulation.inside_a_bot")
    if workers is not None:
        whole_number("workers", workers, 1, MAX_WORKERS)
    if hasattr(executor, "get_executor"):  # a Dask client
        executor = executor.get_executor()  # type: ignore[union-attr]
    if executor is not None and not hasattr(executor, "submit"):
        raise SimulationError("simulation.executor", value=repr(executor)[:60])
    job = pickle.dumps((settings, players))
    games = shared_out(job, plan, executor) if executor else on_this_computer(job, plan, workers)
    done = 0
    try:
        with progress_bar(len(plan), progress, lang) as tick, closing(games):
            for played in games:
                keep(played)
                done += 1
                tick()
    except KeyboardInterrupt:
        _, police, thief = plan[min(done, len(plan) - 1)]  # if a bot is stuck, it is one of these
        sides = {"police": name_of(players[police]), "thief": name_of(players[thief])}
        text = words.say("simulation.interrupted", lang, done=done, games=len(plan), **sides)
        raise Interrupted(text) from None


@contextmanager
def progress_bar(total: int, shown: bool, lang: str | None) -> Iterator[Callable[[], object]]:
    if not shown or isinstance(sys.stdout, Console):  # in an exercise it would count as printing
        yield lambda: None
        return
    from tqdm.auto import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        monitor_interval = 0  # it would need a thread, and the browser has none

    Bar.set_lock(threading.RLock())
    layout = words.say("simulation.progress", lang) + " {bar} {n_fmt}/{total_fmt}, {remaining}"
    with Bar(
        total=total, bar_format=layout, leave=False, disable=None, miniters=1, mininterval=0.4
    ) as bar:
        yield bar.update


@lru_cache(maxsize=2)
def unpacked(job: bytes) -> tuple[Settings, Sequence[Player]]:
    settings, players = pickle.loads(job)
    return settings, players


def play_batch(job: bytes, batch: list[Fixture]) -> list[Played]:
    return [play(*unpacked(job), fixture) for fixture in batch]


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MAX_WORKERS)


def on_this_computer(job: bytes, plan: list[Fixture], workers: int | None) -> Games:
    done, start = 0, monotonic()
    while workers is None and done < len(plan):
        yield play(*unpacked(job), plan[done])
        done, spent = done + 1, monotonic() - start
        if spent > TRIAL and spent / done * (len(plan) - done) > WORTH_IT:
            workers = cores()
    with ExitStack() as stack:
        if pool := new_pool(min(workers or 1, len(plan) - done), stack):
            yield from shared_out(job, plan[done:], pool, cancel=False)
        else:
            yield from (play(*unpacked(job), fixture) for fixture in plan[done:])


def shared_out(job: bytes, plan: list[Fixture], executor: Executor, cancel: bool = True) -> Games:
    """Our own pool is ended, not cancelled: doing both makes Python 3.11 print a traceback."""
    one_pairing = len({fixture[1:] for fixture in plan}) == 1
    size = max(1, min(20, len(plan) // 100)) if one_pairing else 1
    waiting: deque[Future[list[Played]]] = deque()
    try:
        for first in range(0, len(plan), size):
            waiting.append(executor.submit(play_batch, job, plan[first : first + size]))
            if len(waiting) > AHEAD:
                yield from result_of(waiting.popleft())
        while waiting:
            yield from result_of(waiting.popleft())
    except BrokenExecutor as cause:
        raise SimulationError("simulation.worker_died") from cause
    finally:
        if cancel:
            for future in waiting:
                future.cancel()


def new_pool(count: int, stack: ExitStack) -> Executor | None:
    """None in the browser, on a locked-down computer, and in a process that may not have children."""
    if count < 2 or sys.platform in ("emscripten", "wasi"):
        return None
    try:
        from fangtyven.simulation import processes

        return stack.enter_context(processes.pool(count))
    except (OSError, ImportError, NotImplementedError, AssertionError, BrokenExecutor):
        return None
