"""What the commands `site` and `serve` have in common."""

import argparse
import io
import sys

from fangtyven.text.words import LANGUAGES, language, say


def parser_for(command: str, argv: list[str]) -> tuple[argparse.ArgumentParser, str]:
    """A parser that knows --lang, and the language: the help texts need it before the parsing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)  # old consoles lack some letters
    early = argparse.ArgumentParser(f"fangtyven {command}", add_help=False)
    early.add_argument("--lang", choices=LANGUAGES, type=str.lower)
    lang = language(early.parse_known_args(argv)[0].lang)
    about = say(f"site.help_{command}", lang)
    return argparse.ArgumentParser(early.prog, description=about, parents=[early]), lang
