"""Beginners' slips, made in right code. Nothing here is shared with the tutor, which is to find them.

The held-out kinds were chosen without trying them on the tutor, and no repair is made for them.
"""

import keyword
import random
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

WORDS = r"\b(?:if|elif|else|for|in|while|def|return|and|or|not|import)\b"
NAME = rf"\b(?!(?:{'|'.join(keyword.kwlist)})\b)[a-z]\w{{3,}}"
TEXT = r'"[^"\n]+"'
DANISH = {"if": "hvis", "else": "ellers", "and": "og", "or": "eller", "not": "ikke", "while": "mens"}
UNSHIFTED = {"(": "8", ")": "9", "=": "0", '"': "2", ":": ".", "_": "-", "/": "7"}  # Danish keys
QUOTE, INDENT, BRACKET = r"\bquotes?\b", r"indent|spaces", r"bracket"


class Kind(NamedTuple):
    place: str  # a pattern. A group, if it has one, is the part that changes
    typed: Callable[[str], str]
    cue: str = "`[^`]*{old}[^`]*`"  # what an English message must hold to name the slip


class Slip(NamedTuple):
    kind: str
    start: int
    end: int
    typed: str
    line: int
    cue: str


def turned(word: str) -> str:
    return word[:-2] + word[-1] + word[-2]


def backwards(line: str) -> str:
    return " = ".join(reversed(line.split(" = ", 1)))


BUILT_ON = {
    "no colon": Kind(r"(?m):$", lambda _: "", "colon|`:`"),
    "= for ==": Kind("==", lambda _: "="),
    "== for =": Kind(r" (=) ", lambda _: "==", "`=`"),
    "no =": Kind(r"\w( =) ", lambda _: "", "`=`"),
    "backwards": Kind(r"(?m)^ *(\w+ = .*[^\[\n])$", backwards, "left"),
    "capital keyword": Kind(WORDS, str.capitalize, "`{old}`"),
    "Danish keyword": Kind(rf"\b(?:{'|'.join(DANISH)})\b", DANISH.__getitem__, "`{old}`"),
    "misspelt keyword": Kind(r"\b(?:elif|else|for|while|def|return|import)\b", turned, "`{old}`"),
    "else if": Kind(r"\belif\b", lambda _: "else if"),
    "misspelt name": Kind(NAME, turned),
    "letter lost": Kind(NAME, lambda name: name[:2] + name[3:]),
    "capital name": Kind(NAME, str.capitalize),
    "small true": Kind(r"\b(?:True|False)\b", str.lower),
    "dash in a name": Kind(r"\b[a-z]+_[a-z]+\b", lambda name: name.replace("_", "-")),
    "space in a name": Kind(r"\b[a-z]+_[a-z]+\b", lambda name: name.replace("_", " ")),
    "no closing bracket": Kind(r"[)\]}]", lambda _: "", "`{old}`"),
    "round for square": Kind(r"\w(\[\w+\])", lambda part: f"({part[1:-1]})", r"\[|square bracket"),
    "call with no brackets": Kind(r"\w(\([\w, ]+\))", lambda part: f" {part[1:-1]}", BRACKET),
    "not called": Kind(r"\w(\(\))", lambda _: "", BRACKET),
    "no comma": Kind(",(?= )", lambda _: "", "comma|`,`"),
    "no first quote": Kind(TEXT, lambda text: text[1:], QUOTE),
    "no last quote": Kind(TEXT, lambda text: text[:-1], QUOTE),
    "no quotes": Kind(TEXT, lambda text: text[1:-1], QUOTE),
    "curly quotes": Kind(TEXT, lambda text: f"\u201c{text[1:-1]}\u201d", QUOTE),
    "number in quotes": Kind(r"(?<![\w.])\d+(?![\w.])", lambda number: f'"{number}"', "[Qq]uotes"),
    "thousands dot": Kind(r"\b\d+000\b", lambda number: f"{number[:-3]}.000"),
    "decimal comma": Kind(r"\b\d+\.\d+", lambda number: number.replace(".", ",")),
    "unit": Kind(r"\b\d+000\b", lambda number: f"{number} kr", "`kr`"),
    "leading zero": Kind(r"(?<![\w.])[1-9]\d*(?![\w.])", lambda number: f"0{number}", "`{old}`"),
    "task number": Kind(r"(?m)^()(?=\w)", lambda _: "1. ", r"`1\.`"),
    "x for times": Kind(r" (\*) ", lambda _: "x"),
    "dot for times": Kind(r" (\*) ", lambda _: "\xb7"),
    "colon for divide": Kind(r" (/) ", lambda _: ":"),
    "^ for power": Kind(r"\*\*", lambda _: "^"),
    "split sign": Kind(r"[<>=!]=", " ".join),
    "turned sign": Kind(r"[<>!]=", lambda sign: sign[::-1]),
    "limit": Kind(r"[<>]=?", lambda sign: sign[0] if sign[1:] else f"{sign}=", "limit|equal|`[<>]"),
    "not indented": Kind(r"(?m)^( {4}) *\w", lambda _: "", INDENT),
    "stray space": Kind(r"(?m)^() *\w", lambda _: " ", INDENT),
    "print for return": Kind(r"return .*", lambda line: f"print({line[7:]})", "`return`"),
    "no return": Kind(r"return ", lambda _: "", "`return`"),
    "no import": Kind(r"import \w+", lambda _: ""),
    "key pressed twice": Kind(r"[^\s\d]", lambda sign: sign * 2, "`[^`]*{old}[^`]*`"),
    "no opening bracket": Kind(r"[(\[{]", lambda _: "", "`{old}`|bracket"),
    "comma for dot": Kind(r"[a-z](\.)[a-z]", lambda _: ",", r"`\.`|\bdot\b"),
    "shift missed": Kind(r'[()=":_/]', UNSHIFTED.__getitem__, "`[^`]*{old}[^`]*`"),
    "no space": Kind(rf"{WORDS}( )\w", lambda _: "", r"\bspace\b"),
    "lines joined": Kind(r"[^:,\[\n](\n *)\w", lambda _: " ", "new line|own line"),
}
HELD_OUT = {
    "other closing bracket": Kind(r"[)\]}]", lambda sign: "]" if sign == ")" else ")", "`{old}`"),
    "semicolon for colon": Kind(":", lambda _: ";", r"\bcolon|`:`"),
    "word left out": Kind(r"\b(?:def|for|in|if|while|and|or) ", lambda _: "", "`{old}`"),
    "sign left out": Kind(r" (?:[-+*/%<>]|//|[<>=!]=)(?= )", lambda _: "", r"\bsign\b|`{old}`"),
}


def slips_in(code: str, kinds: dict[str, Kind]) -> Iterator[Slip]:
    """Every slip that can be made, outside the code's texts."""
    texts = [text.span() for text in re.finditer(r'"[^"\n]*"', code)]
    for name, kind in kinds.items():
        for found in re.finditer(kind.place, code):
            start, end = found.span(found.lastindex or 0)
            old = code[start:end]
            if kind.typed(old) != old and not any(a < start < b - 1 for a, b in texts):
                line = 0 if name == "no import" else code.count("\n", 0, start) + 1
                cue = kind.cue.replace("{old}", re.escape(old.strip() or old))
                yield Slip(name, start, end, kind.typed(old), line, cue)


def drawn(slips: list[Slip], dice: random.Random) -> Slip:
    """Each kind is as likely as any other, however many places it fits."""
    kind = dice.choice(sorted({slip.kind for slip in slips}))
    return dice.choice([slip for slip in slips if slip.kind == kind])


def made(code: str, slips: list[Slip]) -> str:
    for slip in sorted(slips, key=lambda slip: -slip.start):
        code = code[: slip.start] + slip.typed + code[slip.end :]
    return code
