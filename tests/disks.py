"""A disk that refuses to be written on."""

import errno
import os
from contextlib import contextmanager

import pytest

CAUSES = {errno.ENOSPC: "The disk is full", errno.EROFS: "The folder is read-only"}


@contextmanager
def refusing(cause=errno.ENOSPC, larger_than=-1):
    """Writing fails once the bytes are on their way, as it does on a full disk."""

    def fsync(file):
        if os.fstat(file).st_size > larger_than:
            raise OSError(cause, os.strerror(cause))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        yield
