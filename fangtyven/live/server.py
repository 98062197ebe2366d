"""The routes, and the connections that come to them."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application

from fangtyven.live import LiveError, limits, lines, reports
from fangtyven.live.door import Door
from fangtyven.live.handlers import OwnFile, SiteFile
from fangtyven.live.pages import ProjectorsPage, TeachersPage
from fangtyven.live.place import Place
from fangtyven.live.school import School
from fangtyven.site.contents import PROTOCOL
from fangtyven.site.shelf import Shelf

PING_EVERY = 10  # seconds; a device that does not answer by the next is offline

ROUTES = [
    (r"/teacher", TeachersPage),
    (r"/projector", ProjectorsPage),
    (r"/class/line", lines.PupilsLine),
    (r"/class/teacher", lines.TeachersLine),
    (r"/class/projector", lines.ProjectorsLine),
    (r"/class/(overview\.html|overview\.csv|hand-ins\.zip)", reports.Report),
    (r"/class/bots", reports.Bots),
    (r"/class/((?:scripts|styles)/[a-z_/-]{1,60}\.(?:js|css))", OwnFile),
    (r"/(.*)", SiteFile),
]


def site_for_a_class(folder: Path) -> Shelf:
    if (shelf := Shelf(folder)).manifest.get("protocol") != PROTOCOL:
        raise LiveError("live.other_site", folder=folder)
    return shelf


class Server(Application):
    def __init__(self, shelf: Shelf, school: School, place: Place, lang: str) -> None:
        super().__init__(
            list(ROUTES),
            websocket_max_message_size=limits.MESSAGE,
            websocket_ping_interval=PING_EVERY,
            log_function=lambda _: None,  # nobody's visits are noted
        )
        self.shelf, self.school, self.place, self.lang = shelf, school, place, lang
        self.door = Door(school)
        self.lines: set[lines.Line] = set()
        self.messages, self.bytes = limits.Allowances(limits.MESSAGES), limits.Allowances(limits.BYTES)
        self.time = limits.Allowances(limits.TIME)


def allow_open_files(count: int) -> None:
    """A Mac gives a program 256 unless it asks, which 36 browsers use up."""
    if sys.platform != "win32":
        import resource

        given, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            if 0 < given < count:
                resource.setrlimit(resource.RLIMIT_NOFILE, (most if 0 < most < count else count, most))


class Listener(HTTPServer):
    def initialize(self, server: Server, proxy: bool) -> None:  # type: ignore[override]
        super().initialize(
            server,
            xheaders=proxy,
            max_body_size=limits.MESSAGE,
            idle_connection_timeout=60,
            body_timeout=60,
        )
        self.lines = server.lines
        allow_open_files(2 * limits.CONNECTIONS)

    def handle_stream(self, stream: IOStream, address: Any) -> None:
        if len(self._connections) + len(self.lines) < limits.CONNECTIONS:
            super().handle_stream(stream, address)
        else:
            stream.close()
