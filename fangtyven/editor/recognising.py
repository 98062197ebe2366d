"""What can be told about a text that may be a town, however many mistakes it has."""

import re
from contextlib import suppress
from functools import lru_cache

from fangtyven.model.board import PLACES, BoardError
from fangtyven.storage import boardfile, saving
from fangtyven.storage.files import decode

MAP_KEY = re.compile(r"""(?im)^[ \t]*["']?map["']?[ \t]*=[ \t]*["']""")
MAP_ROWS = re.compile(rf"(?im)(?:^[ \t]*[{''.join(PLACES)}]{{3,}}[ \t]*$\n?){{3,}}")
NAME_LINE = re.compile(r"(?im)^[ \t]*name[ \t]*=.*")


def town_in(file: str, data: bytes) -> str:
    """The text of a file that has a map. Any other file raises an error that says what it is."""
    if len(data) > boardfile.MAX_BYTES:
        raise BoardError("file.too_large", file=file, limit=boardfile.MAX_BYTES // 1000)
    text = decode(data)
    if not text.strip():
        raise BoardError("editor.file_empty", file=file)
    if not boardfile.is_plain_text(text):
        raise BoardError("editor.file_not_text", file=file)
    if not has_map(text.translate(boardfile.STRAIGHT).translate(boardfile.PLAIN)):
        is_game = saving.FORMAT in text[:100]
        raise BoardError("editor.file_is_game" if is_game else "editor.file_no_map", file=file)
    return text


def has_map(text: str) -> bool:
    drawn = any({"#", "."} <= set(rows) for rows in MAP_ROWS.findall(text))
    return drawn or bool(MAP_KEY.search(text))


@lru_cache(maxsize=128)  # every town is listed after every stroke
def name_in(text: str) -> str:
    """Empty if the town has no name that can be used.

    >>> name_in('name = "Ribe"\\nmap = oops'), name_in('name = "Ri\\n[[tram]]\\nname = "red"')
    ('Ribe', '')
    """
    top = re.split(r"(?m)^[ \t]*\[", text)[0]
    for part in text, *NAME_LINE.findall(top)[:1]:
        with suppress(BoardError):
            return boardfile.read_name(boardfile.lower_keys(boardfile.read_toml(part)).get("name"))
    return ""
