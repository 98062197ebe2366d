"""Web pages that need no other file and no network, and the commands that write them."""

import argparse
from functools import cache, partial
from pathlib import Path

import jinja2
from markupsafe import Markup

from fangtyven.model.errors import UserError
from fangtyven.storage.files import AnyPath
from fangtyven.text import terminal, words


class ClassroomError(UserError):
    """A folder, file or choice of the teacher's that cannot be used."""


def with_code(text: str) -> Markup:
    """
    >>> str(with_code("Is `a < b`?"))
    'Is <code>a &lt; b</code>?'
    """
    parts = enumerate(text.split("`"))
    return Markup().join(Markup("<code>%s</code>") % part if n % 2 else part for n, part in parts)


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("fangtyven.classroom"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters["with_code"] = with_code
    return environment


def render(template: str, lang: str, **facts: object) -> str:
    def say(key: str, /, **facts: object) -> str:
        return words.say(key, lang, **facts)

    return templates().get_template(f"{template}.html").render(lang=lang, say=say, **facts)


class Command(argparse.ArgumentParser):
    """A subcommand whose help is in the user's language. Its texts are in text/*/AREA.toml."""

    def __init__(self, name: str, area: str, argv: list[str]) -> None:
        self.lang, _ = terminal.begin(argv)
        self.area = area
        super().__init__(f"fangtyven {name}", description=self.say("about"), allow_abbrev=False)
        about = words.say("command.lang", self.lang, default=words.DEFAULT)
        self.add_argument("--lang", metavar="|".join(words.LANGUAGES), help=about)

    def say(self, key: str, /, **facts: object) -> str:
        return words.say(f"{self.area}.{key}", self.lang, **facts)

    def add_file(self, option: str, ending: str, default: str | None = None) -> None:
        """An option that names a file to write. The ending keeps a slip from replacing a hand-in."""
        about = self.say(f"help_{option}")
        named = partial(file_ending_in, ending)
        self.add_argument(
            f"--{option}", type=named, default=default, metavar=f"FILE{ending}", help=about
        )


def file_ending_in(ending: str, path: AnyPath) -> Path:
    file = Path(path).expanduser()
    if file.suffix.lower() not in (ending, ending.removesuffix("l")):
        raise ClassroomError("simulation.ending", file=path, ending=ending)
    return file
