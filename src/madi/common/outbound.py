"""The outbound guard: public addresses only, plus what the operator allows.

The check is made on the very addresses that are then connected to, so neither a redirect nor a name that
changes its answer gets round it.
"""

import asyncio
import re
import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Any

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from aiohttp.connector import Connection
from yarl import URL

from madi.errors import SetupError

Address = IPv4Address | IPv6Address

_CONNECT_SECONDS = 15
_NUMERIC = socket.AI_NUMERICHOST | socket.AI_NUMERICSERV
_HOST_NAME = re.compile(r"([\w-]+\.)*(?!\d+$)[\w-]+")
_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Not public, although `is_global` says so in some or all versions of Python.
_SPECIAL = [
    ip_network("168.63.129.16/32"),  # Azure's host services
    ip_network("192.0.0.0/24"),  # protocol assignments
    ip_network("192.88.99.0/24"),  # 6to4 relays
    ip_network("2001::/23"),  # protocol assignments, Teredo among them
    ip_network("3fff::/20"),  # documentation
]


class Blocked(aiohttp.ClientError):
    """The guard refused a destination. Nothing was sent to it."""


def is_public(address: Address) -> bool:
    """An IPv6 address that stands for an IPv4 one is judged as that one."""
    if isinstance(address, IPv6Address):
        if address in _NAT64:
            return is_public(IPv4Address(address.packed[-4:]))
        if embedded := address.ipv4_mapped or address.sixtofour:
            return is_public(embedded)
        if address not in _GLOBAL_UNICAST:
            return False
    return address.is_global and not address.is_multicast and not any(address in net for net in _SPECIAL)


def parse_address(host: str) -> Address | None:
    """The address that `host` spells (`127.1`, `0x7f000001` and the like too), or None for a name."""
    with suppress(ValueError):
        return ip_address(host)
    with suppress(OSError, ValueError):
        return IPv4Address(socket.inet_aton(host.rstrip(".")))
    return None


class Outbound:
    """Makes every connection whose address a caller, a workspace or the model chose."""

    def __init__(self, allow: Sequence[str] = ()) -> None:
        self._names: set[str] = set()
        self._networks: list[IPv4Network | IPv6Network] = []
        self._session: aiohttp.ClientSession | None = None
        for entry in filter(None, map(str.strip, allow)):
            try:
                self._networks.append(ip_network(entry.strip("[]"), strict=False))
            except ValueError:
                self._names.add(_allowed_name(entry))

    @property
    def session(self) -> aiohttp.ClientSession:
        """The shared HTTP client, which callers must not close. Its requests may raise Blocked."""
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=_GuardedConnector(self),
                cookie_jar=aiohttp.DummyCookieJar(),
                trust_env=False,
                timeout=aiohttp.ClientTimeout(total=300, sock_connect=_CONNECT_SECONDS),
            )
        return self._session

    def permits(self, host: str, address: Address) -> bool:
        """Whether `address`, which `host` resolved to, may be reached."""
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        return (
            is_public(address)
            or host.lower().rstrip(".") in self._names
            or any(address in network for network in self._networks)
        )

    async def connect(self, host: str, port: int) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """Open a TCP connection. Raises Blocked or OSError."""
        async with asyncio.timeout(_CONNECT_SECONDS):
            if literal := parse_address(host):
                _check_literal(self, host, literal)
                return await asyncio.open_connection(str(literal), port)
            *others, last = await _GuardedResolver(self).resolve(host, port, socket.AF_UNSPEC)
            for found in others:
                with suppress(OSError):
                    return await asyncio.open_connection(found["host"], port)
            return await asyncio.open_connection(last["host"], port)

    async def close(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()


class _GuardedResolver(AbstractResolver):
    def __init__(self, guard: Outbound) -> None:
        self._guard = guard

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        try:
            # The event loop's own lookup has two threads for all, which one silent name server would fill.
            found = await asyncio.to_thread(
                socket.getaddrinfo, host, port, family, socket.SOCK_STREAM, flags=socket.AI_ADDRCONFIG
            )
        except UnicodeError:
            raise Blocked(f"{host!r} is not a valid host name.") from None
        permitted = [
            ResolveResult(hostname=host, host=str(at), port=port, family=kind, proto=proto, flags=_NUMERIC)
            for kind, _, proto, _, (at, *_) in found
            if self._guard.permits(host, ip_address(at))
        ]
        if not permitted:
            raise _not_public(host)
        return permitted

    async def close(self) -> None:
        pass


class _GuardedConnector(aiohttp.TCPConnector):
    def __init__(self, guard: Outbound) -> None:
        # With no pool limit, one workspace's slow endpoint cannot hold up the others.
        super().__init__(resolver=_GuardedResolver(guard), limit=0)
        self._guard = guard

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if req.url.scheme not in ("http", "https") or req.proxy:
            raise Blocked(f"Only direct http and https requests are allowed, not this one to {req.url.host}.")
        host = req.url.raw_host or ""
        if literal := parse_address(host):  # aiohttp does not show these to the resolver
            _check_literal(self._guard, host, literal)
        return await super().connect(req, *args, **kwargs)


def _check_literal(guard: Outbound, host: str, address: Address) -> None:
    if not guard.permits(host, address):
        raise _not_public(host)


def _not_public(host: str) -> Blocked:
    return Blocked(f"{host} is not a public address. The operator can allow it in MADI_OUTBOUND_ALLOW.")


def _allowed_name(entry: str) -> str:
    name = entry.lower().rstrip(".")
    if _HOST_NAME.fullmatch(name):
        with suppress(ValueError):
            return URL.build(host=name).raw_host or name
    raise SetupError(
        f"MADI_OUTBOUND_ALLOW: {entry!r} is not a host name, an address or a network. "
        "Write it with no scheme, port or wildcard, such as erp.internal or 10.0.0.0/8."
    )
