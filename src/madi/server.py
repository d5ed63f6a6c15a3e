"""Serving the API on a port until a signal ends it."""

import gc
import ipaddress
import logging
import resource
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
import uvloop

from madi.api.application import create_application
from madi.api.request_head import BoundedHead
from madi.db.engines import writing
from madi.errors import SetupError
from madi.installation import Installation, open_installation
from madi.runtime import Runtime, open_runtime
from madi.settings import Settings
from madi.workspaces.bootstrap import FirstCredentials, bootstrap

log = logging.getLogger(__name__)
Announce = Callable[[str, FirstCredentials | None], None]


def serve(settings: Settings, host: str, port: int, announce: Announce) -> None:
    """`announce` gets the server's address, and the credentials if this start created them."""
    _allow_many_connections()
    with _listen(host, port) as listener, open_installation(settings) as installation:
        address = ipaddress.ip_address(listener.getsockname()[0])
        if address.is_unspecified and not settings.public_url:
            log.warning(
                "Set MADI_PUBLIC_URL: without it, the addresses handed out work on this machine only."
            )
        name = "127.0.0.1" if address.is_unspecified else f"[{host}]" if ":" in host else host
        url = f"http://{name}:{listener.getsockname()[1]}"
        with installation.serving(url):
            uvloop.run(_serve(installation, listener, settings.public_url or url, announce))


async def _serve(installation: Installation, listener: socket.socket, url: str, announce: Announce) -> None:
    on_loopback = ipaddress.ip_address(listener.getsockname()[0]).is_loopback
    async with open_runtime(installation, url) as runtime:
        server = _Server(runtime, on_loopback)
        # Uvicorn raises the signal again when it has stopped, which must not cut our own clean-up short.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, server.handle_exit)
        # Last, so that credentials are made only by a start that gets to show them.
        with writing(installation.engine) as connection:
            credentials = bootstrap(connection)
        announce(url, credentials)
        sys.setswitchinterval(0.0005)  # a commit waits this long for the interpreter after each statement
        gc.freeze()  # what start-up loaded stays, so collections need not walk it while streams wait
        gc.set_threshold(20_000)  # nor need they come often: most garbage goes by its reference count
        await server.serve([listener])


class _Server(uvicorn.Server):
    def __init__(self, runtime: Runtime, on_loopback: bool) -> None:
        config = uvicorn.Config(
            create_application(runtime, on_loopback=on_loopback),
            http=BoundedHead,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,  # signed addresses are credentials
            server_header=False,
            timeout_keep_alive=75,  # longer than proxies keep theirs, so they never reuse a closing one
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._runtime = runtime

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        await self._runtime.hand_over()
        await super().shutdown(sockets)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except OSError as error:
        raise SetupError(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port.") from error


def _allow_many_connections() -> None:
    """Each stream takes two descriptors, and the usual soft limit is 256 or 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
