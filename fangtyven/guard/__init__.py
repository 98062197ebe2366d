"""Run a pupil's code so that it always ends, with no threads, processes or signals.

>>> guard = Guard(steps=1000)
>>> with guard:
...     names = guard.run("def double(n):\\n    print('hello')\\n    return 2 * n")
...     answer = names["double"](4)
>>> answer, guard.printed
(8, 'hello\\n')
>>> try:
...     with guard:
...         guard.run("n = 0\\nwhile n < 5:\\n    m = n + 1")
... except Stopped as stop:
...     stop.kind, stop.line
('loop', 2)

A function from a notebook cell or a file is guarded through a copy: `Snapshot(function).copy(guard)`.

This guards against mistakes, and is no sandbox. docs/exercises.md lists what cannot be stopped.
"""

from fangtyven.guard.running import FILE, Guard, Spot, Stopped
from fangtyven.guard.snapshot import CopyError, Snapshot

__all__ = ["FILE", "CopyError", "Guard", "Snapshot", "Spot", "Stopped"]
