"""The routes."""

from pathlib import Path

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
