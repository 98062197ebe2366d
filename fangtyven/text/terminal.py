"""What every command does first."""

import argparse
import io
import sys
from pathlib import Path

from fangtyven.model.errors import UserError
from fangtyven.text import words


def begin(argv: list[str]) -> tuple[str, list[str]]:
    """The language, which the help texts need before the real parsing, and the other arguments."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # some consoles lack Danish letters
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    early = argparse.ArgumentParser("fangtyven", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", type=str.lower, choices=words.LANGUAGES)
    chosen, rest = early.parse_known_args(argv)
    return words.language(chosen.lang), rest


class Command(argparse.ArgumentParser):
    """A subcommand whose help is in the user's language. `about` is the key of its description."""

    def __init__(self, name: str, about: str, argv: list[str]) -> None:
        self.lang = begin(argv)[0]
        self.area, about = about.split(".")
        super().__init__(f"fangtyven {name}", description=self.say(about), allow_abbrev=False)
        self.add_argument(
            "--lang",
            metavar="|".join(words.LANGUAGES),
            help=words.say("command.lang", self.lang, default=words.DEFAULT),
        )

    def say(self, key: str, /, **facts: object) -> str:
        return words.say(f"{self.area}.{key}", self.lang, **facts)

    def add_file(self, option: str, ending: str, default: str | None = None) -> None:
        """An option that names a file to write. The ending keeps a slip from replacing a hand-in."""

        def file_named(path: str) -> Path:
            if (file := Path(path).expanduser()).suffix.lower() not in (
                ending,
                ending.removesuffix("l"),
            ):
                raise UserError("simulation.ending", file=path, ending=ending)
            return file

        about = self.say(f"help_{option}")
        self.add_argument(
            f"--{option}", type=file_named, default=default, metavar=f"FILE{ending}", help=about
        )
