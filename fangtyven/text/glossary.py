"""What the English names in the lessons' code mean, for a pupil who reads another language."""

import keyword
import re

from fangtyven.text import words

LAST_WITH_KEYWORDS = 5  # after this lesson, `if` and `and` are old friends
CODE = re.compile(r"```python\n(.*?)```|```.*?```|`(.+?)`", re.DOTALL)
TOKEN = re.compile(r'#.*|%%exercise.*|from [\w.]+ import|"[^"\n]*"|[^\W\d]\w*')
NAME = re.compile(r'[A-Za-z_]{2}\w*|"[a-z_]{2}[a-z_ ]*\d?"')  # not `x`, a square or a sentence


def code_in(markdown: str) -> str:
    return "\n".join(block or span for block, span in CODE.findall(markdown))


def names_in(code: str) -> dict[str, str]:
    """Each name, and how it is first written. The code need not be valid.

    >>> names_in('place = "street" + "a6" + "Hej du!" + x  # a note')
    {'place': 'place', 'street': '"street"'}
    """
    found: dict[str, str] = {}
    for written in filter(NAME.fullmatch, TOKEN.findall(code)):
        found.setdefault(written.strip('"'), written)
    return found


def meanings(lesson: int, lang: str) -> dict[str, str]:
    """A lesson may have its own meaning of a name."""
    texts = words.catalog("glossary", lang)
    keywords = texts["keywords"] if lesson <= LAST_WITH_KEYWORDS else {}
    return dict(keywords | texts["names"] | texts["lesson"].get(str(lesson), {}))


def explained(code: str, lesson: int, lang: str) -> dict[str, str]:
    """
    >>> explained("steps = 2 * die", 3, "da"), explained("steps = 2 * die", 3, "en")
    ({'steps': 'skridt', 'die': 'terning'}, {})
    """
    known = meanings(lesson, lang)
    return {written: known[name] for name, written in names_in(code).items() if name in known}


def meant_by(word: str) -> list[str]:
    """The names that a pupil may mean by their own word for one, in any language.

    >>> meant_by("Bytte")
    ['loot']
    """
    pairs = (pair for lang in words.LANGUAGES for pair in meanings(0, lang).items())
    return [name for name, means in pairs if means == word.lower()]


def unexplained(names: set[str], lesson: int, lang: str) -> set[str]:
    """A language with no glossary, such as English, lacks nothing."""
    known, same = meanings(lesson, lang), words.catalog("glossary", lang)["same"]
    return names - {*known, *same.split(), *keyword.kwlist} if known else set()
