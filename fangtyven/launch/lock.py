"""One installation at a time: whoever waits a few minutes may well start it again."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def alone(file: Path, waiting: str) -> Iterator[None]:
    """The system lets go of the lock when the file is closed, also if the program is killed."""
    with file.open("rb") as stream:
        if taken(stream):
            print(waiting)
            while taken(stream):
                time.sleep(0.2)
        yield


def taken(stream: BinaryIO) -> bool:
    """Lock the file, unless another program has. A disk that has no locks counts as free."""
    try:
        if sys.platform == "win32":
            import msvcrt

            stream.seek(2**30)  # past the end, since others cannot read what is locked
            msvcrt.locking(stream.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as cause:
        return cause.errno in (errno.EAGAIN, errno.EACCES, 0)  # Unix, Windows, Wine
    return False
