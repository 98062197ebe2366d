"""fangtyven serve DIR: a web server for a built site, and for nothing else.

A copy goes into every site as serve.py, so it uses only the standard library and segno.
"""

import contextlib
import errno
import re
import socketserver
import sys
import threading
import webbrowser
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from fangtyven.model.errors import UserError, whole_number
from fangtyven.site import room
from fangtyven.site.contents import SiteError
from fangtyven.site.shelf import TEXT, Shelf, response
from fangtyven.text.terminal import Command
from fangtyven.text.words import say

LOOPBACK, EVERYONE = "127.0.0.1", "0.0.0.0"
PORT = 8000  # always the same, since a browser keeps a pupil's work under the address and port
POSTER = "room"
PIECE = 65_536


@contextlib.contextmanager
def listening(port: int) -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        problem = "site.port_taken" if cause.errno == errno.EADDRINUSE else "site.cannot_listen"
        raise SiteError(problem, port=port, cause=cause.strerror) from cause


class Server(socketserver.ThreadingTCPServer):
    """Not http.server's, which looks its own address up in the DNS."""

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    request_queue_size = 256  # a class presses Enter at the same moment

    def __init__(self, site: Path, port: int = 0, host: str = LOOPBACK) -> None:
        self.shelf, self.poster = Shelf(site), ""
        with listening(port):
            super().__init__((host, port), Handler)
        self.port: int = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # which is only a pupil who closed the lid
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        name = unquote(path).removeprefix("/") + ("index.html" if path.endswith("/") else "")
        if name == POSTER and self.server.poster and self.client_address[0] == LOOPBACK:
            self.answer(HTTPStatus.OK, {"Content-Type": TEXT[".html"]}, self.server.poster.encode())
        elif found := self.server.shelf.find(name):
            self.answer(*response(name, found, self.headers))
        elif self.server.shelf.find(f"{name}/index.html"):
            self.answer(HTTPStatus.FOUND, {"Location": f"/{quote(name)}/{mark}{query}"})
        else:
            self.answer(HTTPStatus.NOT_FOUND, {"Content-Type": TEXT[".txt"]}, b"404")

    do_HEAD = do_GET

    def answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        for header, value in headers.items():
            self.send_header(header, value)
        self.end_headers()
        if self.command == "GET":
            # In pieces, since the timeout is for each write, and the room's Wi-Fi may be slow.
            for start in range(0, len(body), PIECE):
                self.wfile.write(body[start : start + PIECE])

    def log_message(self, format: str, *args: Any) -> None:
        """Nobody's visits are noted."""


def announce(server: Server, addresses: list[str], lang: str) -> str:
    """Say where the site is, and return the page that the teacher should see."""
    here = f"http://{LOOPBACK}:{server.port}/"
    if not addresses:
        print(say("site.serving_here", lang, url=here))
        return here
    url, *others = (f"http://{address}:{server.port}/" for address in addresses)
    server.poster = room.poster(url, lang)
    room.print_code(url)
    print(say("site.serving_room", lang, url=url, poster=here + POSTER))
    if others:
        print(say("site.other_addresses", lang, urls="  ".join(others)))
    return here + POSTER


def room_addresses(chosen: str | None) -> list[str]:
    if chosen and not re.fullmatch(r"[A-Za-z0-9.-]{1,253}", chosen):
        raise SiteError("site.bad_address", address=chosen)
    with contextlib.suppress(OSError):
        if found := [chosen] if chosen else room.addresses(room.network_cards()):
            return found
    raise SiteError("site.no_network")


def add_options(parser: Command, folder: str, about_address: str) -> None:
    lang = parser.lang
    parser.add_argument("folder", type=Path, metavar=folder, help=say("site.help_folder", lang))
    parser.add_argument("--room", action="store_true", help=say("site.help_room", lang))
    parser.add_argument("--port", type=int, default=PORT, help=say("site.help_port", lang, port=PORT))
    parser.add_argument("--address", help=about_address)
    parser.add_argument("--no-browser", action="store_true", help=say("site.help_no_browser", lang))


def main(argv: list[str]) -> int:
    parser = Command("serve", "site.help_serve", argv)
    lang = parser.lang
    add_options(parser, "DIR", say("site.help_address", lang))
    options = parser.parse_args(argv)
    try:
        if options.address and not options.room:
            raise SiteError("site.address_alone")
        port = whole_number("--port", options.port, 0, 65535)
        addresses = room_addresses(options.address) if options.room else []
        server = Server(options.folder.expanduser(), port, EVERYONE if options.room else LOOPBACK)
    except UserError as error:
        print(error.text(lang), file=sys.stderr)
        return 1
    with server, contextlib.suppress(KeyboardInterrupt):
        page = announce(server, addresses, lang)
        print(say("site.how_to_stop", lang))
        if not options.no_browser:  # in a thread, since some browsers do not return until closed
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        server.serve_forever()
    return 0
