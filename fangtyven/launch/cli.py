"""The `fangtyven` command."""

import argparse
import sys
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

from fangtyven import __version__
from fangtyven.launch import kit, lab
from fangtyven.launch.programs import hand_over
from fangtyven.model.errors import UserError
from fangtyven.storage import files
from fangtyven.text import terminal, words

# Each has `main(argv) -> int`, and is loaded only when asked for.
COMMANDS = {
    "class": "fangtyven.live.command",
    "site": "fangtyven.site.build",
    "serve": "fangtyven.site.serve",
    "overview": "fangtyven.classroom.overview",
    "tournament": "fangtyven.classroom.league",
    "paper": "fangtyven.classroom.paper",
}


def main(argv: list[str] | None = None) -> int:
    lang, rest = terminal.begin(sys.argv[1:] if argv is None else argv)
    try:
        if rest and rest[0] in COMMANDS:
            return int(import_module(COMMANDS[rest[0]]).main([*rest[1:], "--lang", lang]))
        return open_lab(rest, lang)
    except UserError as error:
        print(error.text(lang), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def parser(lang: str) -> argparse.ArgumentParser:
    def say(key: str) -> str:
        return words.say(f"command.{key}", lang, default=words.DEFAULT)

    others = "\n".join(f"  fangtyven {name:<11} {say(name)}" for name in COMMANDS)
    parser = argparse.ArgumentParser(
        prog="fangtyven",
        description=say("about"),
        epilog=f"{say('others')}\n{others}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--folder", default="~/fangtyven-work", metavar="DIR", help=say("folder"))
    parser.add_argument("--lang", choices=words.LANGUAGES, help=say("lang"))
    parser.add_argument("--copy-only", action="store_true", help=say("copy_only"))
    parser.add_argument("--version", action="version", version=__version__)
    return parser


def open_lab(arguments: list[str], lang: str) -> int:
    ours, for_jupyter = parser(lang).parse_known_args(arguments)
    if for_jupyter and not for_jupyter[0].startswith("-"):
        raise UserError("command.unknown", word=for_jupyter[0], known=", ".join(COMMANDS))
    folder = Path(ours.folder).expanduser().resolve()
    with ExitStack() as cleanup:
        try:
            prepare(folder, lang)
            print(words.say("command.copied", lang, folder=folder))
            spare = None
        except kit.FolderError as cause:
            # A pupil must still be able to get at their work, and hand it in.
            usable = not ours.copy_only and kit.can_start(folder, lang)
            if not (spare := cleanup.enter_context(lab.spare_folder()) if usable else None):
                raise UserError("command.no_folder", folder=folder, cause=cause) from cause
            print(words.say("command.going_on", lang, folder=folder, cause=cause.text(lang)))
        if ours.copy_only:
            return 0
        print(words.say("command.opening", lang))
        command = lab.command(folder, lang, for_jupyter, spare)
        return hand_over(command, lab.environment(folder, lang, spare))


def prepare(folder: Path, lang: str) -> None:
    with files.changing(folder, kit.FolderError):
        kit.sweep_drafts(folder)
        for news in kit.repair(folder, lang):
            print(news)
        kit.copy_missing(folder)
        lab.prepare_layout(folder)
