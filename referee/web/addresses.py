"""This computer's addresses, ranked by how likely a phone in the room is to reach them."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Literal, NamedTuple, get_args

import ifaddr

NetworkKind = Literal["hotspot", "wi-fi", "other", "virtual", "loopback"]  # Likeliest first.

# What an iPhone, Android, Windows and NetworkManager hand out when they share a connection.
_HOTSPOTS = tuple(
    map(ip_network, ("172.20.10.0/28", "192.168.43.0/24", "192.168.137.0/24", "10.42.0.0/24"))
)
# The usual networks of VirtualBox, libvirt, Docker and Parallels.
_VIRTUAL = tuple(
    map(ip_network, ("192.168.56.0/24", "192.168.122.0/24", "172.17.0.0/24", "10.211.55.0/24"))
)
# What a Mac gives itself on an IPv6-only hotspot (RFC 7335). No other device can reach it.
_UNREACHABLE = ip_network("192.0.0.0/29")
_PRIVATE = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL_NAME = re.compile(
    r"^(vbox|vmnet|virbr|docker|br-|veth|lx[cd]|podman|u?tun|tap|wg|zt)"
    r"|virtualbox|vmware|hyper-v|tailscale|wireguard|zerotier|vpn",
    re.IGNORECASE,
)
_WIRELESS_NAME = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11", re.IGNORECASE)


class Address(NamedTuple):
    host: str
    adapter: str
    kind: NetworkKind


def local_addresses(version: int = 4) -> list[Address]:
    """This computer's addresses, the likeliest first.

    Only the interfaces are read; nothing is contacted.
    """
    found = [
        (ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
    usable = [
        Address(str(ip), adapter, _kind(ip, adapter))
        for ip, adapter in found
        if ip.version == version and not ip.is_link_local and ip not in _UNREACHABLE
    ]
    return sorted(usable, key=_rank)


def _kind(ip: IPv4Address | IPv6Address, adapter: str) -> NetworkKind:
    if ip.is_loopback:
        return "loopback"
    if _VIRTUAL_NAME.search(adapter):
        return "virtual"
    if any(ip in network for network in _HOTSPOTS):
        return "hotspot"
    if _WIRELESS_NAME.search(adapter):
        return "wi-fi"
    return "virtual" if any(ip in network for network in _VIRTUAL) else "other"


def _rank(address: Address) -> tuple[int | bool, ...]:
    ip = ip_address(address.host)
    # A router usually has .1. If this computer has it, the network is probably a virtual one.
    made_here = address.host.endswith(".1")
    return (
        get_args(NetworkKind).index(address.kind),
        made_here,
        *(ip not in net for net in _PRIVATE),
    )
