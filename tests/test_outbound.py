"""Connections go only to loopback listeners started here. Other ranges meet the classifier alone."""

from ipaddress import ip_address
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from madi.common.outbound import Blocked, Outbound, is_public, parse_address
from madi.errors import SetupError


@pytest.fixture
async def site():
    seen = []

    async def answer(request):
        seen.append(request)
        if "to" in request.query:
            return web.Response(status=302, headers={"Location": request.query["to"]})
        return web.Response(text="hello", headers={"Set-Cookie": "who=me"})

    async with RawTestServer(answer) as server:
        yield SimpleNamespace(port=server.port, seen=seen)


@pytest.fixture
async def guard():
    made = []

    def make(*allow):
        made.append(Outbound(allow))
        return made[-1]

    yield make
    for outbound in made:
        await outbound.close()


NOT_PUBLIC = """
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 168.63.129.16 169.254.169.254 172.16.0.1 192.0.0.192 192.168.1.1
    198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:10.0.0.1 ::ffff:0:10.0.0.1
    64:ff9b::10.0.0.1 64:ff9b:1::1 2001:0:808:808::1 2001:db8::1 2002:a00:1:: fd00::1 fe80::1%1
    fec0::1 ff0e::1
"""


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_special_ranges_are_not_public(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize(
    "address",
    ["8.8.8.8", "172.32.0.1", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::8.8.8.8", "2002:808:808::"],
)
def test_ordinary_addresses_are_public_in_any_wrapping(address):
    assert is_public(ip_address(address))


def test_old_spellings_of_an_address_are_understood():
    for spelling in ["10.1", "0xa000001", "167772161", "012.0.0.1", "10.0.0.1."]:
        assert parse_address(spelling) == ip_address("10.0.0.1")
    assert parse_address("10.example") is None


def test_the_operator_allows_names_addresses_and_networks():
    outbound = Outbound([" ERP.Internal. ", "10.1.0.0/16", "[fd00::1]", "사내.test", ""])
    private = ip_address("192.168.0.9")
    assert outbound.permits("erp.internal", private)
    assert outbound.permits("사내.test".encode("idna").decode(), private)
    assert outbound.permits("any", ip_address("::ffff:10.1.2.3"))
    assert outbound.permits("any", ip_address("fd00::1"))
    assert not outbound.permits("sub.erp.internal", private)
    assert not outbound.permits("any", ip_address("10.2.0.1"))


@pytest.mark.parametrize("entry", ["http://erp", "erp:8080", "*.internal", "10.0.0.0/33", "10.0.0.256"])
def test_a_mistyped_entry_stops_start_up(entry):
    with pytest.raises(SetupError, match="MADI_OUTBOUND_ALLOW"):
        Outbound([entry])


@pytest.mark.parametrize(
    "host",
    ["127.0.0.1", "localhost", "127.1", "2130706433", "0x7f.0.0.1", "0177.0.0.1", "[::ffff:127.0.0.1]"],
)
async def test_loopback_is_refused_in_any_spelling(site, guard, host):
    with pytest.raises(Blocked, match="MADI_OUTBOUND_ALLOW"):
        await guard().session.get(f"http://{host}:{site.port}/")
    with pytest.raises(Blocked, match="MADI_OUTBOUND_ALLOW"):
        await guard().connect(host.strip("[]"), site.port)
    assert not site.seen


async def test_a_redirect_is_checked_again(site, guard):
    with pytest.raises(Blocked, match=r"127\.0\.0\.1"):
        await guard("localhost").session.get(
            f"http://localhost:{site.port}/", params={"to": f"http://127.0.0.1:{site.port}/"}
        )
    assert len(site.seen) == 1


@pytest.mark.parametrize("scheme", ["ws", "ftp", "tcp"])
async def test_only_http_is_spoken(site, guard, scheme):
    with pytest.raises((Blocked, aiohttp.NonHttpUrlClientError)):
        await guard("127.0.0.1").session.get(f"{scheme}://127.0.0.1:{site.port}/")
    assert not site.seen


async def test_an_allowed_host_answers_and_its_cookies_are_not_kept(site, guard):
    session = guard("127.0.0.0/8").session
    for _ in range(2):
        async with session.get(f"http://localhost:{site.port}/") as response:
            assert await response.text() == "hello"
    assert "Cookie" not in site.seen[1].headers


async def test_a_raw_connection_reaches_an_allowed_host(site, guard):
    reader, writer = await guard("127.0.0.1").connect("localhost", site.port)
    writer.write(b"GET / HTTP/1.0\r\n\r\n")
    assert (await reader.read()).endswith(b"hello")
    writer.close()
