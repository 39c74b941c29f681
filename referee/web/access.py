"""The URLs that are given out, and the role that each URL's key grants."""

from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from referee.web.addresses import Address, local_addresses
from referee.web.keys import AccessKeys
from referee.web.listener import strip_brackets

KEY_FIELD = "k"
REFEREE_PATH, PLAYERS_PATH = "/referee", "/players"
_LOOPBACK_NAMES = "localhost", "127.0.0.1", "::1"


class KeyHolder(NamedTuple):
    """Whose key a request came with."""

    role: Literal["viewer", "players", "referee"]
    event: str = ""  # For a players' key, the id of its event.


VIEWER, REFEREE = KeyHolder("viewer"), KeyHolder("referee")


@dataclass
class Access:
    host: str  # The name or IP address to put in URLs.
    port: int
    is_on_network: bool = False  # Whether other computers can connect.
    recording: bool = False
    keys: AccessKeys = field(default_factory=AccessKeys)
    # The IP version, if the server listens on every address.
    _wildcard_ip_version: int | None = None

    def set_bound_address(self, bound: str, port: int) -> None:
        """Record the address and port that the server is bound to."""
        address = ip_address(bound)
        self.port, self.is_on_network = port, is_network_address(address)
        if address.is_unspecified:
            self._wildcard_ip_version = address.version
            self.choose_host()
        else:
            self.host = strip_brackets(self.host).encode("idna").decode().lower()

    def choose_host(self, preferred: str = "") -> None:
        """Put `preferred` in URLs if the computer has that address, or else its best one."""
        if self._wildcard_ip_version:
            hosts = [each.host for each in local_addresses(self._wildcard_ip_version)]
            self.host = preferred if preferred in hosts else next(iter(hosts), "localhost")

    @property
    def addresses(self) -> list[Address]:
        """The addresses that could be given out now, the likeliest first."""
        found = local_addresses(self._wildcard_ip_version) if self._wildcard_ip_version else []
        return [address for address in found if address.kind != "loopback"]

    @property
    def viewers_url(self) -> str:
        return self.url("/", self.viewers_key)

    @property
    def viewers_key(self) -> str:
        return self.keys.key(VIEWER.role) if self.is_on_network else ""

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
            return name in (self.host, *_LOOPBACK_NAMES) or bool(
                self.is_on_network and ip_address(name)
            )
        except ValueError:
            return False

    def holder_of(self, key: str) -> KeyHolder | None:
        if self.recording and self.keys.is_valid(key, REFEREE.role):
            return REFEREE
        event, _, rest = key.partition(".")
        if self.recording and self.keys.is_valid(rest, f"event {event}"):
            return KeyHolder("players", event)
        return VIEWER if not self.is_on_network or self.keys.is_valid(key, VIEWER.role) else None


def is_network_address(address: IPv4Address | IPv6Address) -> bool:
    return not address.is_loopback
