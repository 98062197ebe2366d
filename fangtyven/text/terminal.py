"""What every command does first."""

import argparse
import io
import sys

from fangtyven.text import words


def begin(argv: list[str]) -> tuple[str, list[str]]:
    """The language, which the help texts need before the real parsing, and the other arguments."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # some consoles lack Danish letters
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    early = argparse.ArgumentParser("fangtyven", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", type=str.lower, choices=words.LANGUAGES)
    chosen, rest = early.parse_known_args(argv)
    return words.language(chosen.lang), rest
