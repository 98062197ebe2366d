"""Waiting for another process in a way that Ctrl-C and the stop button can end."""

from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")

NAP = 0.2  # seconds


def result_of(future: Future[T]) -> T:
    """On Windows, Python notices Ctrl-C only between two waits, so none of them may be long."""
    while not future.done():
        wait([future], NAP)
    return future.result()
