"""The names that the server answers to. A page from anywhere else gets nothing."""

import ipaddress
import socket
from contextlib import suppress
from urllib.parse import urlsplit


def is_number(host: str) -> bool:
    with suppress(ValueError):
        return bool(ipaddress.ip_address(host))
    return False


class Place:
    """`addresses` are the pupils', the likeliest first. `former` are those of earlier lessons."""

    def __init__(self, addresses: list[str], former: tuple[str, ...] = ()) -> None:
        self.addresses = addresses
        self.origins = {"://".join(urlsplit(each)[:2]).lower() for each in (*addresses, *former)}
        own = socket.gethostname().lower().removesuffix(".local")
        self.names = {
            "localhost",
            own,
            f"{own}.local",
            *(urlsplit(each).hostname for each in addresses),
        }

    @property
    def address(self) -> str:
        return self.addresses[0]

    def is_ours(self, host: str, origin: str | None) -> bool:
        """A name that is not ours may have been pointed here by a stranger's page.

        >>> place = Place(["http://10.0.0.5:8000/"])
        >>> place.is_ours("10.0.0.5:8000", "http://10.0.0.5:8000"), place.is_ours("localhost", None)
        (True, True)
        >>> place.is_ours("10.0.0.5:8000", "http://10.0.0.5"), place.is_ours("other.example:8000", None)
        (False, False)
        """
        name, host = "", host.lower()
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
        same = (f"http://{host}", f"https://{host}")
        return (name in self.names or is_number(name)) and (
            origin is None or origin.lower() in (*same, *self.origins)
        )
