"""Every key that the code spells out is in a catalog. One that is put together must fit some key."""

import ast
import re

import pytest

from fangtyven.text import words

PACKAGE, ENGLISH = words.FOLDER.parent, words.FOLDER / words.FALLBACK
AREAS = [file.relative_to(ENGLISH).with_suffix("").as_posix() for file in ENGLISH.rglob("*.toml")]
KEYS = [f"{area}.{key}" for area in AREAS for key in words.catalog(area)]
ANY = "*"
FILE_OR_MODULE = re.compile(r".*\.(css|csv|html|ipynb|js|json|py|svg|toml|txt|zip)")


def spelt(node):
    """The texts that an expression can be."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp(body=one, orelse=other):
            return spelt(one) + spelt(other)
        case ast.JoinedStr(values=parts):
            return ["".join(part.value if isinstance(part, ast.Constant) else ANY for part in parts)]
    return []


def asked_in_python(code):
    for call in ast.walk(ast.parse(code)):
        if isinstance(call, ast.Call) and call.args:
            name = ast.unparse(call.func).rpartition(".")[2]
            for key in spelt(call.args[0]):
                area, dot, rest = key.partition(".")
                is_error = name.endswith("Error") and re.fullmatch(r"\w+\.[\w*]+", key)
                is_ours = area in AREAS and dot and rest and not FILE_OR_MODULE.fullmatch(key)
                if name == "say" or is_error or is_ours:
                    yield key + ANY * (name == "startswith")


def asked_in_template(text):
    for _, key, more in re.findall(r"""\bsay\((["'])(.+?)\1( ~)?""", text):
        yield key + ANY * bool(more)


def unknown(keys):
    """A screen may have its own `say`, which adds the area."""
    patterns = {key: re.compile(".*".join(map(re.escape, key.split(ANY)))) for key in keys}
    short = [key.partition(".")[2] for key in KEYS]
    return [
        key
        for key, fits in patterns.items()
        if not any(map(fits.fullmatch, KEYS if "." in key else short))
    ]


@pytest.mark.parametrize(
    ("files", "asked_in"), [("*.py", asked_in_python), ("templates/*", asked_in_template)]
)
def test_every_key_that_is_asked_for_exists(files, asked_in):
    asked = {file: list(asked_in(file.read_text(encoding="utf-8"))) for file in PACKAGE.rglob(files)}
    assert sum(map(len, asked.values())) > 50
    assert {file: lacking for file, keys in asked.items() if (lacking := unknown(keys))} == {}


def test_a_misspelt_key_is_found():
    code = """
say("game.police"), self.say("polise"), words.say(f"gaem.{role}"), say(f"game.{role}")
BoardError("board.ragged" if ragged else "board.raged"), self.dropdown("teacher.plna")
"""
    assert set(unknown(asked_in_python(code))) == {"polise", "gaem.*", "board.raged", "teacher.plna"}
    template = """{{ say("plan.aim") }} {{ say('plan.ami') }} {{ say("plna." ~ key) }}"""
    assert unknown(asked_in_template(template)) == ["plan.ami", "plna.*"]
