"""The URLs that are given out, and the role that each URL's key grants."""

from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from referee.web.addresses import Address, room_addresses
from referee.web.keys import AccessKeys
from referee.web.listener import bare

KEY_FIELD = "k"
REFEREE_PATH, PLAYERS_PATH = "/referee", "/players"
_LOOPBACK_NAMES = "localhost", "127.0.0.1", "::1"


class Holder(NamedTuple):
    """Whose key a request came with."""

    role: Literal["viewer", "players", "referee"]
    event: str = ""  # For a players' key, the id of its event.


VIEWER, REFEREE = Holder("viewer"), Holder("referee")


@dataclass
class Access:
    host: str  # The name or IP address to put in URLs.
    port: int
    in_room: bool = False  # Whether other computers can connect.
    recording: bool = False
    keys: AccessKeys = field(default_factory=AccessKeys)
    _everywhere: int | None = None  # The IP version, if the server listens on every address.

    def listening(self, bound: str, port: int) -> None:
        """Record the address and port that the server is bound to."""
        address = ip_address(bound)
        self.port, self.in_room = port, is_in_room(address)
        if address.is_unspecified:
            self._everywhere = address.version
            self.choose_host()
        else:
            self.host = bare(self.host).encode("idna").decode().lower()

    def choose_host(self, wish: str = "") -> None:
        """Put `wish` in URLs if the computer has that address, or else its best-ranked address."""
        if self._everywhere:
            hosts = [each.host for each in room_addresses(self._everywhere)]
            self.host = wish if wish in hosts else next(iter(hosts), "localhost")

    @property
    def addresses(self) -> list[Address]:
        """The addresses that could be given out now, the likeliest first."""
        found = room_addresses(self._everywhere) if self._everywhere else []
        return [address for address in found if address.kind != "loopback"]

    @property
    def viewers_url(self) -> str:
        return self.url("/", self.viewers_key)

    @property
    def viewers_key(self) -> str:
        return self.keys.key(VIEWER.role) if self.in_room else ""

    @property
    def referee_url(self) -> str:
        return self.url(REFEREE_PATH, self.keys.key(REFEREE.role))

    def players_url(self, event: str) -> str:
        """The players' address. Its key admits them to this event only."""
        return self.url(PLAYERS_PATH, f"{event}.{self.keys.key(f'event {event}')}")

    def url(self, path: str, key: str) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.port}{path}" + (f"?{KEY_FIELD}={key}" if key else "")

    def knows_host(self, header: str) -> bool:
        """Whether a Host header names this computer. Any other name is a DNS rebinding attempt."""
        try:
            name = urlsplit(f"//{header}").hostname or ""
            if any(mark in header for mark in "@/?#"):
                return False
            # In a room, a viewer may come by any of this computer's addresses.
            return name in (self.host, *_LOOPBACK_NAMES) or bool(self.in_room and ip_address(name))
        except ValueError:
            return False

    def holder_of(self, key: str) -> Holder | None:
        if self.recording and self.keys.fits(key, REFEREE.role):
            return REFEREE
        event, _, rest = key.partition(".")
        if self.recording and self.keys.fits(rest, f"event {event}"):
            return Holder("players", event)
        return VIEWER if not self.in_room or self.keys.fits(key, VIEWER.role) else None


def is_in_room(address: IPv4Address | IPv6Address) -> bool:
    return not address.is_loopback
