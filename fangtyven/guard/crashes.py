"""What an error in a pupil's code comes down to, be the code an answer, a bot or a house rule."""

import re
from collections.abc import Iterable
from traceback import walk_tb

from fangtyven.guard.running import Stopped
from fangtyven.guard.showing import shown
from fangtyven.model.errors import UserError
from fangtyven.text.words import LANGUAGES, language

BY_MESSAGE = [  # Python has one TypeError for many mistakes, and only its words tell them apart
    ("blank", r"ellipsis"),
    ("none_used", r"NoneType"),
    ("not_called", r"(?:'|not )(?:function|method|builtin_function_or_method)\b"),
    ("not_callable", r"not callable"),
    ("decimal_used", r"'float' object cannot be interpreted|slices, not float|integers, not 'float'"),
    ("text_and_number", r"concatenate str|'str' and '(?:int|float)'|'(?:int|float)' and 'str'"),
    ("text_and_number", r"non-int of type 'str'|'str' object cannot be interpreted|string formatting"),
    ("not_a_list", r"'(?:int|float|bool)'.* (?:iterable|subscriptable|has no len)"),
    ("arguments", r"positional argument|takes (?:exactly|no|at)|expected (?:at )?\w* ?\d+ argument"),
]
BY_TYPE = {
    RecursionError: "mistake.endless_recursion",
    ZeroDivisionError: "mistake.zero_division",
    IndexError: "mistake.index",
    MemoryError: "mistake.too_big",
    OverflowError: "mistake.too_big",
    SystemExit: "mistake.exit",
    IndentationError: "guard.indentation",
    SyntaxError: "guard.syntax",
    UnboundLocalError: "guard.not_global",
}


class Crash(UserError):
    """A key in "mistake" is a kind of mistake that the tutor knows. Its sentence suits any code."""

    def text(self, lang: str | None = None) -> str:
        return super().text(lang).replace("`", "")


class Cause(dict[str, str]):
    """What went wrong, in each language. Unlike an error, it can always be sent from a worker."""

    def text(self, lang: str | None = None) -> str:
        return self[language(lang)]


def cause_of(error: BaseException) -> Cause:
    reason = error if isinstance(error, Stopped | UserError) else explain(error)
    return Cause({lang: reason.text(lang) for lang in LANGUAGES})


def explain(error: BaseException) -> Crash:
    """
    >>> crash = explain(KeyError("bank"))
    >>> crash.key, crash.facts
    ('mistake.key', {'typed': '"bank"'})
    """
    match error:
        case NameError(name=str(name)) if not isinstance(error, UnboundLocalError):
            frame, _ = list(walk_tb(error.__traceback__))[-1]
            if right := nearest(name, [*frame.f_locals, *frame.f_globals, *frame.f_builtins]):
                return Crash("mistake.misspelt", typed=name, right=right)
            return Crash("guard.unknown", typed=name)
        case AttributeError(name=str(name), obj=owner) if owner is not None and owner is not ...:
            if right := nearest(name, dir(owner)):
                return Crash("mistake.misspelt", typed=f".{name}", right=f".{right}")
            return Crash("mistake.attribute", typed=name, owner=shown(owner))
        case KeyError(args=[key]):
            return Crash("mistake.key", typed=shown(key))
        case ImportError(name=str(name)):
            return Crash("mistake.no_module", typed=name)
    try:
        words = str(getattr(error, "msg", None) or error)[:200]
    except Exception:  # the pupil's own kind of error, with a mistake in it
        words = ""
    cause = f"{type(error).__name__}: {words}".rstrip(": ")
    for error_type, key in BY_TYPE.items():
        if isinstance(error, error_type):
            return Crash(key, cause=cause)
    if isinstance(error, TypeError | AttributeError):
        for kind, pattern in BY_MESSAGE:
            if re.search(pattern, words):
                return Crash(f"mistake.{kind}")
    if isinstance(error, ValueError) and re.search("invalid literal|convert string", words):
        return Crash("mistake.not_a_number", typed=words.partition(": ")[2][:60])
    empty = isinstance(error, ValueError) and "empty" in words
    return Crash("guard.empty" if empty else "mistake.crash", cause=cause)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """For advice that cannot be tried, so a word that only looks like Python's own is left alone.

    >>> nearest("Loot", ["loot", "lot"]), nearest("dusor", ["dusør"]), nearest("Rune", ["True"])
    ('loot', 'dusør', None)
    """
    fitting = (each for each in near(name, known) if len(each) > 3 or each.lower() == name.lower())
    return next((each for each in fitting if name.islower() or each.lower() == name.lower()), None)


def near(name: str, known: Iterable[str]) -> list[str]:
    """The known words that are a slip of the pen away, or two in a long word, the nearest first."""
    most = 1 + (len(name) > 5)
    words = (each for each in known if each != name and not each.startswith("_"))
    found = {each: slips(name.lower(), each.lower(), most) for each in words}
    return sorted((each for each in found if found[each] <= most), key=found.__getitem__)


def slips(one: str, other: str, most: int) -> int:
    """Letters lost, added, changed or swapped. Anything above `most` may count as one more."""
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one == other:
        return 0
    if not most or abs(len(one) - len(other)) > most:
        return most + 1
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    rests += [(one[2:], other[2:])] if one[:2] == other[1::-1] else []
    return 1 + min(slips(*rest, most - 1) for rest in rests)
