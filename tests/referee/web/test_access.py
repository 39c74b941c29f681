import errno
import socket
from types import SimpleNamespace

import pytest

from referee.web import access
from referee.web.access import Access, CannotServe, listen


def have_addresses(monkeypatch, *addresses):
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])
    monkeypatch.setattr(access.ifaddr, "get_adapters", lambda: [adapter])


@pytest.mark.parametrize(
    ("host", "bound", "url"),
    [
        ("127.0.0.1", "127.0.0.1", "http://127.0.0.1:80/"),
        ("LocalHost", "127.0.0.1", "http://localhost:80/"),
        ("[::1]", "::1", "http://[::1]:80/"),
    ],
)
def test_loopback_needs_no_token(host, bound, url):
    assert Access.to(host, bound, 80).url == url


def test_any_other_address_gets_a_new_long_token():
    one, other = (Access.to("club.example", "192.0.2.7", 80) for _ in range(2))
    assert one.url == f"http://club.example:80/?k={one.token}"
    assert len(one.token) >= 22
    assert one.token != other.token


@pytest.mark.parametrize(
    ("bound", "addresses", "host"),
    [
        ("0.0.0.0", ["127.0.0.1", "172.17.0.1", "169.254.1.1", "192.168.1.9"], "192.168.1.9"),
        ("0.0.0.0", ["127.0.0.1", "192.0.2.7", ("2001:db8::7", 0, 0)], "192.0.2.7"),
        ("::", ["192.168.1.9", ("fe80::1", 0, 2), ("2001:db8::7", 0, 0)], "2001:db8::7"),
        ("0.0.0.0", ["127.0.0.1"], "127.0.0.1"),
        ("0.0.0.0", [], "localhost"),
    ],
)
def test_a_wildcard_gives_out_the_likeliest_address(monkeypatch, bound, addresses, host):
    have_addresses(monkeypatch, *addresses)
    found = Access.to(bound, bound, 80)
    assert found.host == host
    assert found.token


@pytest.mark.parametrize(
    ("header", "alone", "in_a_room"),
    [
        ("localhost:8048", True, True),
        ("[::1]:8048", True, True),
        ("192.0.2.7:8048", False, True),
        ("site.example", False, False),
        ("localhost.site.example", False, False),
        ("site.example@localhost", False, False),
        ("[", False, False),
        ("", False, False),
    ],
)
def test_the_host_header(header, alone, in_a_room):
    assert Access("127.0.0.1", 8048).knows_host(header) is alone
    assert Access("192.0.2.1", 8048, "token").knows_host(header) is in_a_room


def failing_with(error):
    def fail(*arguments, **options):
        raise error

    return fail


@pytest.mark.parametrize("error", [socket.gaierror(), UnicodeError()])
def test_a_host_that_is_no_name(monkeypatch, error):
    monkeypatch.setattr(socket, "getaddrinfo", failing_with(error))
    with pytest.raises(CannotServe, match="`nowhere` is not an address of this computer"):
        listen("nowhere", 0)


@pytest.mark.parametrize(
    ("code", "message"),
    [(errno.EADDRNOTAVAIL, "not an address of this computer"), (errno.EACCES, "above 1023")],
)
def test_an_address_that_cannot_be_had(monkeypatch, code, message):
    monkeypatch.setattr(socket, "create_server", failing_with(OSError(code, "")))
    with pytest.raises(CannotServe, match=message):
        listen("127.0.0.1", 0)
