"""This computer's address in the room, and showing it to the class."""

import ipaddress
import socket
import struct
import sys

import segno

from fangtyven.text import pages

# Network cards that pupils cannot reach: containers, virtual machines and VPNs.
VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
)


def network_cards() -> list[tuple[str, str]]:
    """Each card's name and IPv4 address. Only this computer is asked: nothing is sent."""
    if sys.platform == "win32":  # Windows answers for its own name from its list of cards
        return [("", address) for address in socket.gethostbyname_ex(socket.gethostname())[2]]
    import fcntl

    get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
    cards = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            try:
                answer = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()))
            except OSError:  # a card with no address
                continue
            cards.append((name, socket.inet_ntoa(answer[20:24])))
    return cards


def addresses(cards: list[tuple[str, str]]) -> list[str]:
    """Those that another computer could use, the likeliest first.

    >>> addresses([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.3.7")])
    ['10.0.3.7', '172.17.0.1']
    """
    ranked = sorted(cards, key=lambda card: card[0].startswith(VIRTUAL))
    found = (ipaddress.ip_address(address) for _, address in ranked)
    return [str(address) for address in found if not (address.is_loopback or address.is_link_local)]


def print_code(url: str) -> None:
    # Half blocks make it half as tall, but not every console has them.
    blocks = "\N{UPPER HALF BLOCK}".encode(sys.stdout.encoding or "ascii", "ignore")
    segno.make_qr(url).terminal(sys.stdout, compact=bool(blocks))


def code(url: str) -> str:
    """As SVG."""
    return segno.make_qr(url).svg_inline(omitsize=True, title=url)


def poster(url: str, lang: str) -> str:
    """A page for the projector, with the address in large type and as a QR code."""
    return pages.page("site/poster", lang, url=url, code=code(url))
