"""Telling why an installation failed, from what pip or the system said."""

import re
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path

from fangtyven.model.errors import UserError

# The first that fits is the cause. Numbers, since Windows words its errors in the user's language.
SIGNS = {
    "full": r"\[Errno (28|69|122)\]|\[WinError (39|112)\]|No space left on device",
    "long_path": r"Long Path support|\[WinError 206\]|File name too long",
    "blocked": r"\[WinError (225|740|1260|4551)\]",
    "in_use": r"\[WinError (5|32|33)\]",
    "read_only": r"\[Errno (1|13|30)\] .*: b?['\"]|\[WinError 19\]",
    "no_venv": r"No module named '?(ensurepip|venv)|ensurepip is (disabled|not available)",
    "certificate": r"CERTIFICATE_VERIFY_FAILED|ssl-verification-failed",
    "no_network": r"Retry\(total=0|Max retries exceeded|Error: .*(timed out|Connection broken)"
    r"|incomplete-download|connection-(failed|timeout)|HTTP error \d|DO NOT MATCH THE HASHES",
    "no_wheel": r"No matching distribution|ResolutionImpossible|requires a different Python",
}


class InstallError(UserError):
    pass


def explained(said: str, root: Path, online: Callable[[], bool] = lambda: True) -> InstallError:
    cause = next((name for name, sign in SIGNS.items() if re.search(sign, said)), "unknown")
    if cause == "no_wheel" and not online():  # pip says the same when a school's filter refuses it
        cause = "no_network"
    version, system = sys.version.split()[0], sysconfig.get_platform()
    return InstallError(f"install.{cause}", folder=root, version=version, system=system)
