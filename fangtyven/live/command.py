"""fangtyven class SITE: serve a built site as a live class."""

import asyncio
import logging
import signal
import sys
import threading
import webbrowser
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

from tornado.netutil import bind_sockets

from fangtyven.classroom.addresses import tidy
from fangtyven.live.place import Place
from fangtyven.live.school import School
from fangtyven.live.server import Listener, Server, site_for_a_class
from fangtyven.model.errors import UserError, whole_number
from fangtyven.site import room, serve
from fangtyven.site.contents import SiteError
from fangtyven.text.terminal import Command
from fangtyven.text.words import say

DATA = "~/fangtyven-class"
FORMER_ADDRESSES = 20


def options_in(argv: list[str]) -> Namespace:
    parser = Command("class", "live.help", argv)
    serve.add_options(parser, "SITE", parser.say("help_address"))
    parser.add_argument("--data", type=Path, default=DATA, metavar="DIR", help=parser.say("help_data"))
    options = parser.parse_args(argv)
    options.lang, options.proxy = parser.lang, "://" in (options.address or "")
    return options


def place_of(school: School, addresses: list[str]) -> Place:
    """A page that is still open from an earlier address may call at the new one."""
    store = school.chosen.store
    former = store.setting("addresses", [])
    with suppress(UserError):  # a full disk is reported on the wall
        store.set("addresses", [*dict.fromkeys([addresses[0], *former])][:FORMER_ADDRESSES])
    return Place(addresses, tuple(former))


@asynccontextmanager
async def serving(options: Namespace) -> AsyncIterator[tuple[Server, int]]:
    """Yields the server and its port."""
    if options.address and not (options.room or options.proxy):
        raise SiteError("site.address_alone")
    port = whole_number("--port", options.port, 0, 65535)
    hosts = serve.room_addresses(options.address) if options.room and not options.proxy else []
    public = [tidy(options.address)] if options.proxy else []
    shelf = site_for_a_class(options.folder.expanduser())
    with serve.listening(port):
        (socket,) = bind_sockets(port, serve.EVERYONE if options.room else serve.LOOPBACK, backlog=1024)
    with socket, closing(School(options.data.expanduser().resolve())) as school:
        port = socket.getsockname()[1]
        addresses = public or [f"http://{host}:{port}/" for host in hosts or [serve.LOOPBACK]]
        server = Server(shelf, school, place_of(school, addresses), options.lang)
        http = Listener(server, options.proxy)
        http.add_socket(socket)
        try:
            yield server, port
        finally:
            http.stop()


def announce(server: Server, port: int, options: Namespace) -> str:
    """Say where the class is, and return the teacher's address."""
    lang, (pupils, *others) = options.lang, server.place.addresses
    home = pupils if options.proxy else f"http://{serve.LOOPBACK}:{port}/"
    teacher = f"{home}teacher?key={server.school.key}"
    print(say("live.addresses", lang, pupils=pupils, teacher=teacher, folder=server.school.folder))
    if options.room or options.proxy:
        room.print_code(pupils)
    else:
        print(say("live.only_here", lang))
    if others:
        print(say("site.other_addresses", lang, urls="  ".join(others)))
    for error in server.school.unread:
        print(error.text(lang), file=sys.stderr)
    print(say("site.how_to_stop", lang))
    return teacher


async def run(options: Namespace) -> None:
    async with serving(options) as (server, port):
        page = announce(server, port, options)
        if not options.no_browser:  # in a thread, since some browsers do not return until closed
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        await asyncio.Event().wait()


def main(argv: list[str]) -> int:
    options = options_in(argv)
    logging.getLogger("tornado.general").setLevel(logging.ERROR)  # a stray request is no news
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the files are closed
    try:
        asyncio.run(run(options))
    except UserError as error:
        print(error.text(options.lang), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0
