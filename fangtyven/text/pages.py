"""All HTML comes from here, and every value that is not `Markup` is escaped.

"table/turn" is the template table/templates/turn.html. Each has `lang`, `say`, `number`, `kroner` and
`name_of` in its language, and the filters `with_code` and `data_url`.
"""

import base64
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from fangtyven.text import words

PACKAGE = Path(__file__).parents[1]


def with_code(text: str) -> Markup:
    """
    >>> print(with_code("Is `a < b`? One ` is itself."))
    Is <code>a &lt; b</code>? One ` is itself.
    """
    parts = text.split("`")
    if len(parts) % 2 == 0:
        parts[-2:] = ["`".join(parts[-2:])]
    return Markup().join(Markup("<code>%s</code>") % p if n % 2 else p for n, p in enumerate(parts))


def data_url(contents: str | bytes) -> str:
    data = contents.encode(errors="replace") if isinstance(contents, str) else contents
    return f"data:application/octet-stream;base64,{base64.b64encode(data).decode()}"


def source(name: str) -> str:
    folder, _, file = name.rpartition("/")
    path = PACKAGE / folder / "templates" / (file if "." in file else f"{file}.html")
    return path.read_text(encoding="utf-8")


@cache
def environment(lang: str) -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FunctionLoader(source),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    made.filters |= {"with_code": with_code, "data_url": data_url, "capitalised": words.capitalised}
    made.globals |= {
        "lang": lang,
        "say": lambda key, /, **facts: words.say(key, lang, **facts),
        "number": lambda value, decimals=0: words.number(value, lang, decimals),
        "kroner": partial(words.kroner, lang=lang),
        "name_of": lambda who, names=None: words.name_of(who, lang, names),
    }
    return made


def render(template: str, lang: str | None, /, **facts: object) -> Markup:
    """A whole template, as part of a screen."""
    return Markup(environment(words.language(lang)).get_template(template).render(facts))


def page(template: str, lang: str | None, /, **facts: object) -> str:
    """A page that stands alone. It is plain text, so that it is escaped where a frame holds it."""
    return str(render(template, lang, **facts))


def macros(template: str, lang: str | None) -> Any:
    """A template's macros, for the pieces of a screen: `macros("table/parts", lang).turn(...)`."""
    return environment(words.language(lang)).get_template(template).module
