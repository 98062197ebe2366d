"""The screen that makes a link and a QR code for one activity in one language."""

import ipywidgets as widgets
from markupsafe import Markup

from fangtyven.classroom import addresses
from fangtyven.text import pages, register, words
from fangtyven.tutor import link
from fangtyven.ui.panel import box, html, styled
from fangtyven.ui.screen import Screen


def poster(url: str, title: str, lang: str) -> str:
    import segno

    code = Markup(segno.make_qr(url).svg_inline(omitsize=True))
    return pages.page("classroom/poster", lang, url=url, title=title, code=code)


class Linking(Screen):
    def __init__(self, lang: str | None) -> None:
        super().__init__(lang)
        self.own = addresses.tidy(link.ADDRESS) if link.ADDRESS else ""
        self.address = addresses.remembered() or self.own
        titles = [(title, page) for page, title in register.headings(self.lang).items()]
        languages = sorted(words.LANGUAGES, key=lambda lang: lang != self.lang)
        self.activity = self.dropdown("link.activity", titles, self.draw)
        self.language = self.dropdown(
            "link.language", [(words.say("language.name", each), each) for each in languages], self.draw
        )
        self.field = styled(
            widgets.Text(self.address, description=self.say("link.address")), "ft-address"
        )
        self.field.on_msg(self.guarded(lambda *_: self.take_address()))  # the Enter key
        self.save = self.button(self.say("link.save"), self.take_address)
        self.page = html()
        self.show(box("ft-row", self.activity, self.language, self.field, self.save), self.page)
        self.draw()

    def take_address(self) -> None:
        """An empty field brings back the page's own address, which is not remembered: it may change."""
        self.page.value = ""  # and it stays empty if that is no address
        self.address = addresses.tidy(self.field.value) if self.field.value.strip() else self.own
        self.field.value = self.address
        self.draw()
        addresses.remember("" if self.address == self.own else self.address)

    @property
    def url(self) -> str:
        page, lang = self.activity.value, self.language.value
        on_site = link.ON_SITE or self.address != self.own
        return addresses.link_to(self.address, page and words.notebook(page, lang), lang, on_site)

    def draw(self) -> None:
        parts, lang = self.macros("classroom/parts"), self.language.value
        if not self.address:
            self.page.value = parts.note(self.say("link.type_address"))
            return
        warning = ""
        if addresses.is_this_computer(self.address):
            warning = self.say("link.localhost")
        elif self.address == self.own and not link.ON_SITE and not self.own.endswith(addresses.HUB):
            warning = self.say("link.own_server")
        page = poster(self.url, register.headings(lang)[self.activity.value], lang)
        self.page.value = parts.link(self.url, warning) + self.framed(page, "link.html")
