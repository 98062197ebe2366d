"""What every request goes through, and the files that are handed out."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, cast
from urllib.parse import quote

from tornado.web import Finish, RequestHandler

from fangtyven.site import shelf
from fangtyven.text import words

if TYPE_CHECKING:
    from fangtyven.live.server import Server

EXTENSION = Path(__file__).parents[1] / "extension"
PAGE = "lab/index.html"
# How the site's page knows that a class is behind it.
UNMARKED, MARKED = b" data-ft-site", b" data-ft-site data-ft-class"


class Guarded(RequestHandler):
    def initialize(self) -> None:
        self.server = cast("Server", self.application)
        self.school, self.address = self.server.school, self.request.remote_ip or ""
        self.lang = self.server.lang

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "same-origin")

    def prepare(self) -> None:
        if (lang := self.get_query_argument("lang", "")) in words.LANGUAGES:
            self.lang = lang
        if not self.server.place.is_ours(self.request.host, self.request.headers.get("Origin")):
            self.refuse(403, "live.other_origin")

    def refuse(self, status: int, key: str) -> NoReturn:
        self.set_status(status)
        self.set_header("Content-Type", shelf.TEXT[".txt"])
        raise Finish(words.say(key, self.lang))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.set_header("Content-Type", shelf.TEXT[".txt"])
        self.finish(words.say("live.fault", self.lang) if status_code >= 500 else str(status_code))

    def send_file(self, name: str, found: shelf.Content) -> None:
        status, headers, body = shelf.response(name, found, self.request.headers)
        self.set_status(status)
        for header, value in headers.items():
            self.set_header(header, value)
        if body:  # after the headers, or Tornado would keep a copy of it for each slow device
            self.set_header("Content-Length", len(body))
            self.flush()
        self.finish(body or None)


class TeachersOnly(Guarded):
    """The key is in the address, or in a posted form."""

    def prepare(self) -> None:
        super().prepare()
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Frame-Options", "SAMEORIGIN")
        if not self.school.is_key(self.get_argument("key", "")):
            self.without_key()

    def without_key(self) -> NoReturn:
        self.refuse(403, "live.no_key")


class SiteFile(Guarded):
    async def get(self, path: str) -> None:
        name = path + ("index.html" if path.endswith("/") or not path else "")
        find = self.server.shelf.find
        if found := await asyncio.to_thread(find, name):  # the first to ask waits for it to be packed
            self.send_file(
                name, shelf.packed(found.data.replace(UNMARKED, MARKED)) if name == PAGE else found
            )
        elif await asyncio.to_thread(find, f"{name}/index.html"):
            self.redirect(f"{quote(name.rpartition('/')[2])}/?{self.request.query}")
        else:
            self.send_error(404)

    head = get


class OwnFile(Guarded):
    """The scripts and styles of the teacher's and the projector's pages."""

    def get(self, name: str) -> None:
        if not (file := EXTENSION / name).is_file():
            self.send_error(404)
        else:
            self.send_file(name, shelf.content(file, file.stat().st_mtime_ns))
