"""Reading a hand-in file from a program: `read(path)`. It runs no code."""

from fangtyven.storage.answers import FAILED, NOT_STARTED, PASSED, STATUSES, Answer
from fangtyven.storage.handin import (
    FIELDS,
    FORMAT,
    MAX_BYTES,
    VERSION,
    HandIn,
    HandInError,
    parse,
    read,
    tidy_name,
)

__all__ = [
    "FAILED",
    "FIELDS",
    "FORMAT",
    "MAX_BYTES",
    "NOT_STARTED",
    "PASSED",
    "STATUSES",
    "VERSION",
    "Answer",
    "HandIn",
    "HandInError",
    "parse",
    "read",
    "tidy_name",
]
