"""What `python start.py` does: bring .venv up to date, and hand over to the game or the checks."""

import sys
from pathlib import Path

from fangtyven.launch import programs
from fangtyven.launch.environment import Environment
from fangtyven.launch.failures import InstallError
from fangtyven.text import terminal, words

NEWEST = (3, 15)


def main(root: Path, arguments: list[str]) -> int:
    testing = "--test" in arguments
    lang, rest = terminal.begin(["--lang", words.FALLBACK] if testing else arguments)
    if sys.version_info[:2] > NEWEST:
        print(words.say("install.untested", lang, version=sys.version.split()[0]))
    venv = Environment(root)
    try:
        venv.set_up({"test"} if testing else {"site"} & set(rest[:1]), lang)
    except KeyboardInterrupt:
        return 130
    except InstallError as error:
        print(f"\n{error.text(lang)}", file=sys.stderr)
        if testing or not venv.works():
            return 1
        print(words.say("install.as_before", lang))
    if testing:
        others = [argument for argument in arguments if argument != "--test"]
        return programs.hand_over([venv.python, root / "tools" / "check.py", *others])
    # -P: the installed copy, which the kernels use too, and not the one in the current folder.
    return programs.hand_over([venv.python, "-P", "-m", "fangtyven", *arguments])
