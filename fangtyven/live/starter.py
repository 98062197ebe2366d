"""start-class.py in the site's zip: `fangtyven class`, for a teacher who double-clicks it."""

import sys
from contextlib import suppress
from pathlib import Path

from fangtyven.live import command
from fangtyven.site.contents import read_manifest
from fangtyven.text.words import DEFAULT, LANGUAGES, say


def lets_the_room_in() -> bool:
    print(*dict.fromkeys(say("live.let_in", lang) for lang in LANGUAGES), sep="\n\n")
    return not input("> ").strip()


def main(argv: list[str]) -> int:
    site, *options = argv
    lang = (read_manifest(Path(site)) or {}).get("lang", DEFAULT)
    if options or not (sys.stdin and sys.stdin.isatty()):
        return command.main([site, "--lang", lang, *options])
    with suppress(KeyboardInterrupt, EOFError):
        if failed := command.main([site, "--lang", lang, *["--room"] * lets_the_room_in()]):
            input(say("live.press_enter", lang))  # or the window would close on the message
        return failed
    return 130
