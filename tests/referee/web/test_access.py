import errno
import socket
import sys
import threading
from types import SimpleNamespace

import pytest

from referee.files import home
from referee.web import addresses as listing
from referee.web import keys as keeping
from referee.web.access import REFEREE, VIEWER, Access, KeyHolder
from referee.web.listener import CannotServe, listen


def listening(host, bound, **options):
    access = Access(host, 0, **options)
    access.set_bound_address(bound, 80)
    return access


def have_addresses(monkeypatch, *addresses):
    """Each is an address, or an adapter's name and its address parted by `=`."""
    named = (a.rpartition("=")[::2] if isinstance(a, str) else ("", a) for a in addresses)
    adapters = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in named]
    monkeypatch.setattr(listing.ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("host", "bound", "url"),
    [
        ("127.0.0.1", "127.0.0.1", "http://127.0.0.1:80/"),
        ("LocalHost", "127.0.0.1", "http://localhost:80/"),
        ("[::1]", "::1", "http://[::1]:80/"),
    ],
)
def test_loopback_needs_no_token(host, bound, url):
    assert listening(host, bound).viewers_url == url


def test_any_other_address_gets_a_long_key_that_outlives_a_restart():
    one, other = (listening("club.example", "192.0.2.7") for _ in range(2))
    key = one.keys.key("viewer")
    assert one.viewers_url == other.viewers_url == f"http://club.example:80/?k={key}"
    assert len(key) >= 22


@pytest.mark.parametrize(("bound", "keyless"), [("127.0.0.1", VIEWER), ("192.0.2.7", None)])
def test_the_referee_has_a_key_of_their_own_and_only_while_recording(bound, keyless):
    access = listening(bound, bound, recording=True)
    key = access.referee_url.partition("/referee?k=")[2]
    assert access.holder_of(key) == REFEREE
    assert access.holder_of(access.keys.key("viewer")) == VIEWER
    assert access.holder_of("") == access.holder_of(key[:-1]) == keyless
    assert listening(bound, bound).holder_of(key) == keyless


def test_the_key_of_an_event_fits_no_other_and_only_while_recording():
    access = listening("192.0.2.7", "192.0.2.7", recording=True)
    key = access.players_url("2f").partition("/players?k=")[2]
    assert access.holder_of(key) == KeyHolder("players", "2f")
    assert access.holder_of("3" + key[1:]) is None
    assert listening("192.0.2.7", "192.0.2.7").holder_of(key) is None


def test_replaced_keys_are_gone_for_every_server():
    one, other = (listening("192.0.2.7", "192.0.2.7", recording=True) for _ in range(2))
    old = [other.keys.key(role) for role in ("viewer", "referee")]
    one.keys.replace()
    other.keys.reload()
    assert [access.holder_of(key) for access in (one, other) for key in old] == [None] * 4
    assert one.referee_url == other.referee_url


def test_a_reload_that_is_under_way_does_not_bring_replaced_keys_back(monkeypatch):
    keys, read = Access("", 0).keys, keeping._read
    old, replacing = keys.key("referee"), threading.Thread(target=keys.replace)

    def overtaken():
        secret = read()
        replacing.start()
        replacing.join(0.2)  # It has its chance, and should have to wait.
        return secret

    monkeypatch.setattr(keeping, "_read", overtaken)
    keys.reload()
    replacing.join()
    assert not keys.is_valid(old, "referee")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes.")
def test_only_its_owner_can_read_the_secret():
    Access("", 0).keys.key("referee")
    assert home.folder("secret").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("content", [b"", b"00", b"\xff" * 64])
def test_a_damaged_secret_is_replaced(content):
    home.folder("secret").write_bytes(content)
    assert Access("", 0).keys.key("referee") == Access("", 0).keys.key("referee")
    assert len(home.folder("secret").read_text()) == 64


def test_keys_that_cannot_be_kept_last_for_the_run():
    home.folder("secret").mkdir()
    keys = Access("", 0).keys
    assert keys.is_valid(keys.key("referee"), "referee")
    assert not keys.is_saved


@pytest.mark.parametrize(
    ("bound", "addresses", "host"),
    [
        ("0.0.0.0", ["127.0.0.1", "172.17.0.1", "169.254.1.1", "192.168.1.9"], "192.168.1.9"),
        ("0.0.0.0", ["127.0.0.1", "192.0.2.7", ("2001:db8::7", 0, 0)], "192.0.2.7"),
        ("::", ["192.168.1.9", ("fe80::1", 0, 2), ("2001:db8::7", 0, 0)], "2001:db8::7"),
        ("0.0.0.0", ["127.0.0.1"], "127.0.0.1"),
        ("0.0.0.0", [], "localhost"),
        ("0.0.0.0", ["127.0.0.1", "en0=192.0.0.2"], "127.0.0.1"),
        ("0.0.0.0", ["192.168.56.1", "172.20.10.2"], "172.20.10.2"),
        ("0.0.0.0", ["192.168.56.1", "10.123.4.56"], "10.123.4.56"),
        ("0.0.0.0", ["vmnet8=192.168.17.2", "eth0=172.16.4.9"], "172.16.4.9"),
        ("0.0.0.0", ["bridge100=192.168.64.1", "eth0=10.0.0.8"], "10.0.0.8"),
        ("0.0.0.0", ["eth0=192.168.1.9", "wlan0=192.168.56.23"], "192.168.56.23"),
        ("0.0.0.0", ["Wi-Fi=10.1.1.5", "Direct Virtual Adapter=192.168.137.1"], "192.168.137.1"),
    ],
)
def test_a_wildcard_gives_out_the_likeliest_address(monkeypatch, bound, addresses, host):
    have_addresses(monkeypatch, *addresses)
    found = listening(bound, bound)
    assert found.host == host
    assert "?k=" in found.viewers_url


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
    assert Access("192.0.2.1", 8048, is_on_network=True).knows_host(header) is in_a_room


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
