"""The server's own pages. Each is a frame with its words; a script fills it from the news."""

import secrets
from typing import NoReturn

from tornado.web import Finish

from fangtyven.classroom import addresses, overview
from fangtyven.live import limits
from fangtyven.live.handlers import Guarded, TeachersOnly
from fangtyven.live.parts import steering
from fangtyven.site import room
from fangtyven.text import pages, register, words

AREAS = ("knock", "projector", "stored", "tables", "wall")  # the files of words that the scripts say
SHELVED = {each.name for each in register.PAGES if each.number}
POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
)


def page(handler: Guarded, script: str, **facts: object) -> str:
    """`script` is in the extension's scripts/live/, and finds the `facts` in #facts."""
    nonce = secrets.token_hex(16)  # for the frame that scripts/downloads.js saves a file through
    handler.set_header("Content-Security-Policy", f"{POLICY}; script-src 'self' 'nonce-{nonce}'")
    texts = {area: words.catalog(area, handler.lang) for area in AREAS}
    languages = {lang: words.say("language.name", lang) for lang in words.LANGUAGES}
    facts |= {"words": texts, "languages": languages}
    return pages.page("live/page", handler.lang, script=script, facts=facts, nonce=nonce)


class ProjectorsPage(Guarded):
    def get(self) -> None:
        address = self.server.place.address
        self.finish(page(self, "projector", address=address, code=room.code(address)))


class TeachersPage(TeachersOnly):
    def get(self) -> None:
        lang, (address, *others) = self.lang, self.server.place.addresses
        groups, headings = words.catalog("page", lang), register.headings(lang)
        facts = {
            "address": address,
            "other_addresses": others,
            "code": room.code(address),
            "only_here": addresses.is_this_computer(address),
            "folder": str(self.school.folder),
            "lesson_minutes": limits.LESSON // 60,
            "pages": [
                [name, headings[name], groups[register.entry(name).group] if name in SHELVED else ""]
                for name in steering.PAGES
            ],
            "lessons": [[each, overview.label(each, lang)] for each in overview.filters()],
            "notebook": words.notebook("notebooks/teacher", lang),
        }
        self.finish(page(self, "teacher/start", **facts))

    post = get

    def without_key(self) -> NoReturn:
        """The page takes the key out of its address, so this is also what a reload gets."""
        self.set_status(403)
        raise Finish(page(self, "teacher/locked", text=words.say("live.no_key", self.lang)))
