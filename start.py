# -*- coding: utf-8 -*-  # noqa: UP009
"""Set everything up in .venv and start Fang tyven. It needs nothing but Python.

python start.py            open the start notebook; other arguments go to the `fangtyven` command
python start.py --test     run the checks; other arguments, such as --all, go to tools/check.py

Any Python, however old, must be able to read this file, so the work is in fangtyven/launch.
"""

import os
import sys

OLD = """\
Fang tyven kræver Python 3.11 til 3.15, men dette er {0}. Hent en nyere på python.org.
Fang tyven needs Python 3.11 to 3.15, but this is {0}. Get a newer one from python.org."""

ALONE = """\
start.py skal ligge sammen med resten af Fang tyven. Pak hele zip-filen ud, og start derfra.
start.py needs the rest of Fang tyven beside it. Unpack the whole zip file, and start from there."""

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(OLD.format(sys.version.split()[0]))

    from pathlib import Path

    root = Path(__file__).resolve().parent
    if not (root / "fangtyven" / "launch").is_dir():
        sys.exit(ALONE)
    sys.path.insert(0, os.fspath(root))

    from fangtyven.launch.starting import main

    sys.exit(main(root, sys.argv[1:]))
