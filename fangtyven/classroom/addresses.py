"""The address at which pupils find the kit, and the link to one of its pages."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import quote, urlsplit

from fangtyven.classroom import ClassroomError
from fangtyven.storage import files
from fangtyven.storage.records import Format

ADDRESS = Format("fangtyven address", 1, ClassroomError, "save")
FILE = "address.json"
MAX_LETTERS = 300
A_PAGE = re.compile(r"/(lab(/(index\.html|tree|workspaces).*|/)?|[^/]*\.html)$")
OWN_SERVER = re.compile(r"/user/[^/]+/$")  # on a JupyterHub, which sends each pupil on to their own
HUB = "/hub/user-redirect/"


def tidy(typed: str) -> str:
    """The folder of whatever was pasted. A token or a password never comes along.

    >>> tidy(" 192.168.1.5:8000 "), tidy("school.dk/6.b/lab/index.html?token=abc#top")
    ('http://192.168.1.5:8000/', 'https://school.dk/6.b/')
    """
    typed = typed.strip()
    with suppress(ValueError):
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        host, port = parts.hostname or "", parts.port
        in_the_room = port or "." not in host or re.fullmatch(r"[\d.]+|.*\.local", host)
        scheme = parts.scheme or ("http" if in_the_room else "https")
        fits = len(parts.netloc + quote(parts.path)) <= MAX_LETTERS  # in a code that a camera can read
        if fits and scheme in ("http", "https") and re.fullmatch(r"[\w.:-]+", host):
            folder = quote(A_PAGE.sub("", parts.path).rstrip("/"), safe="/%~@+")
            return f"{scheme}://{parts.netloc.rpartition('@')[2]}{OWN_SERVER.sub(HUB, folder + '/')}"
    raise ClassroomError("link.no_address", typed=typed.partition("?")[0][:60])


def is_this_computer(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    with suppress(ValueError):
        number = ipaddress.ip_address(host)
        return number.is_loopback or number.is_unspecified
    return f".{host}".rstrip(".").endswith(".localhost")


def link_to(address: str, notebook: str, lang: str, on_site: bool) -> str:
    """With no notebook, it is the home page."""
    if on_site and not address.endswith(HUB):
        return f"{address}lab/index.html?" + (f"path={quote(notebook)}" if notebook else f"home={lang}")
    return f"{address}lab/tree/{quote(notebook)}" if notebook else f"{address}lab?home={lang}"


def remembered() -> str:
    """A file that cannot be read only means that the address must be typed again."""
    with suppress(ClassroomError):
        text = files.read_text(files.saved_folder() / FILE, 10 * MAX_LETTERS, ClassroomError)
        return tidy(str(ADDRESS.record(text, FILE).get("address", "")))
    return ""


def remember(address: str) -> None:
    files.make_folder(files.saved_folder(), ClassroomError)
    files.write_text(files.saved_folder() / FILE, ADDRESS.text({"address": address}), ClassroomError)
