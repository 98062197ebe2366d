"""Running other programs from the terminal."""

import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

Command = Sequence[str | Path]


def hand_over(command: Command, environment: Mapping[str, str] | None = None) -> int:
    """Let a program have the terminal until it ends. Ctrl-C reaches it too, and it decides."""
    with subprocess.Popen(command, env=environment) as child:
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        return child.wait()


def complaint(command: Command, folder: Path, shown: bool = False) -> str:
    """All that a program said if it failed, and nothing if it went well."""
    lines = []
    try:
        with subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | {"PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as child:
            for line in child.stdout or ():
                lines.append(line)
                if shown and not line.startswith(("Requirement already satisfied", "Ignoring ")):
                    print(line, end="")
    except OSError as cause:
        if shown:
            print(cause)
        return str(cause)
    return "".join([*lines, f"Exit code {child.returncode}"]) if child.returncode else ""
