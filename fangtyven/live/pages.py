"""The server's own pages. Each is a frame with its words; a script fills it from the news."""

from typing import NoReturn

from tornado.web import Finish

from fangtyven.live.handlers import Guarded, TeachersOnly
from fangtyven.site import room
from fangtyven.text import pages, words

AREAS = (
    "projector",
    "wall",
)  # the files of words that the scripts say
POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
)


def page(handler: Guarded, script: str, **facts: object) -> str:
    """`script` is in the extension's scripts/live/, and finds the `facts` in #facts."""
    handler.set_header("Content-Security-Policy", POLICY)
    texts = {area: words.catalog(area, handler.lang) for area in AREAS}
    languages = {lang: words.say("language.name", lang) for lang in words.LANGUAGES}
    facts |= {"words": texts, "languages": languages}
    return pages.page("live/page", handler.lang, script=script, facts=facts)


class ProjectorsPage(Guarded):
    def get(self) -> None:
        address = self.server.place.address
        self.finish(page(self, "projector", address=address, code=room.code(address)))


class TeachersPage(TeachersOnly):
    def get(self) -> None:
        self.finish(page(self, "teacher/start", address=self.server.place.address))

    def without_key(self) -> NoReturn:
        """The page takes the key out of its address, so this is also what a reload gets."""
        self.set_status(403)
        raise Finish(page(self, "teacher/locked", text=words.say("live.no_key", self.lang)))
