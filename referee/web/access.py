"""Where the scoreboard listens, the address that it gives out, and whom it answers."""

import errno
import os
import secrets
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from referee.language import harmless, tr

BACKLOG = 64
TOKEN_KEY = "k"
_TOKEN_BYTES = 16
_LOOPBACK_NAMES = "localhost", "127.0.0.1", "::1"
# Likeliest first: the last is also where containers and virtual machines put their networks.
_ROOM_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class CannotServe(Exception):
    """The scoreboard cannot start. The message is ready to be shown."""


@dataclass(frozen=True)
class Access:
    host: str  # As viewers are to write it.
    port: int
    token: str | None = None

    @classmethod
    def to(cls, host: str, bound: str, port: int) -> "Access":
        """For a server that was asked to listen on `host`, and does so on the address `bound`."""
        address = ip_address(bound)
        token = secrets.token_urlsafe(_TOKEN_BYTES) if needs_token(address) else None
        if address.is_unspecified:
            return cls(room_address(address.version), port, token)
        return cls(_bare(host).encode("idna").decode().lower(), port, token)

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.port}/" + (f"?{TOKEN_KEY}={self.token}" if self.token else "")

    def knows_host(self, header: str) -> bool:
        """Any other name is a web site that has pointed itself at this computer."""
        try:
            name = urlsplit(f"//{header}").hostname or ""
            if any(mark in header for mark in "@/?#"):
                return False
            # In a room, a viewer may come by any of this computer's addresses.
            return name in (self.host, *_LOOPBACK_NAMES) or bool(self.token and ip_address(name))
        except ValueError:
            return False

    def accepts_token(self, given: str) -> bool:
        if self.token is None:
            return True
        return secrets.compare_digest(given.encode(errors="replace"), self.token.encode())


def needs_token(address: IPv4Address | IPv6Address) -> bool:
    return not address.is_loopback


def room_address(version: int) -> str:
    """This computer's likeliest address in the room, from its interfaces. Nothing is contacted."""
    written = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = (ip_address(ip if isinstance(ip, str) else ip[0]) for ip in written)
    usable = [a for a in addresses if a.version == version and not a.is_link_local]

    def rank(address: IPv4Address | IPv6Address) -> list[bool]:
        return [address.is_loopback, *(address not in network for network in _ROOM_NETWORKS)]

    return str(min(usable, key=rank, default="localhost"))


def listen(host: str, port: int) -> socket.socket:
    """Raises `CannotServe`."""
    try:
        found = socket.getaddrinfo(_bare(host), port, type=socket.SOCK_STREAM) if host else []
    except (OSError, ValueError):
        found = []
    if not found:
        raise CannotServe(_say_bad_host(host))
    family, *_, address = min(found, key=lambda info: info[0] != socket.AF_INET)
    try:
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except OSError as error:
        raise CannotServe(_say_failure(error, host, port)) from error


def _bare(host: str) -> str:
    return host.removeprefix("[").removesuffix("]")


def _say_bad_host(host: str) -> str:
    return tr(
        "`{host}` is not an address of this computer. "
        "Leave --host out for this computer alone, or give 0.0.0.0 for the room.",
        host=harmless(host),
    )


def _say_failure(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return tr(
            "Port {port} is in use, perhaps by another scoreboard. "
            "Choose another with `referee serve --port N`; 0 picks a free one.",
            port=port,
        )
    if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
        return _say_bad_host(host)
    return tr(
        "The scoreboard cannot listen on port {port}: {cause}. Try a port above 1023.",
        port=port,
        cause=os.strerror(error.errno or 0),
    )
