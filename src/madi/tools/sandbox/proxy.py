"""A command's only access to the network: an HTTP proxy on a Unix socket, behind the outbound guard."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path

from yarl import URL

from madi.common.outbound import Blocked, Outbound
from madi.tools.sandbox.relay import Stream, splice

_MOST_CONNECTIONS = 32
_FOR_THE_PROXY = (b"connection:", b"keep-alive:", b"proxy-")


@asynccontextmanager
async def serve_proxy(outbound: Outbound) -> AsyncIterator[Path]:
    """Serve the proxy, and give its socket's path. Leaving the block closes every connection."""
    connections: set[asyncio.Task[None]] = set()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(connections) >= _MOST_CONNECTIONS:
            _refuse(writer, HTTPStatus.TOO_MANY_REQUESTS, f"The limit is {_MOST_CONNECTIONS} connections.")
            writer.close()
            return
        task = asyncio.create_task(_serve(outbound, reader, writer))
        connections.add(task)
        task.add_done_callback(connections.discard)
        task.add_done_callback(lambda _: writer.close())

    with tempfile.TemporaryDirectory(prefix="madi-") as folder:
        path = Path(folder, "proxy")
        server = await asyncio.start_unix_server(accept, path)
        try:
            yield path
        finally:
            server.close()
            for task in connections:
                task.cancel()
            await asyncio.gather(*connections, return_exceptions=True)


async def _serve(outbound: Outbound, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    try:
        upstream = await _open(outbound, await reader.readuntil(b"\r\n\r\n"), writer)
    except Blocked as refusal:
        _refuse(writer, HTTPStatus.FORBIDDEN, str(refusal))
    except (ValueError, EOFError, asyncio.LimitOverrunError):
        _refuse(writer, HTTPStatus.BAD_REQUEST, "This proxy takes CONNECT and http:// requests.")
    except OSError as error:
        _refuse(writer, HTTPStatus.BAD_GATEWAY, f"Could not connect: {error.strerror or 'timed out'}.")
    else:
        await splice((reader, writer), upstream)


async def _open(outbound: Outbound, head: bytes, client: asyncio.StreamWriter) -> Stream:
    request_line, *headers = head.removesuffix(b"\r\n\r\n").split(b"\r\n")
    method, target, version = request_line.decode().split(" ")
    url = URL(f"http://{target}" if method == "CONNECT" else target, encoded=True)
    if url.scheme != "http" or not url.raw_host or not url.port:
        raise ValueError(target)
    upstream = await outbound.connect(url.raw_host, url.port)
    if method == "CONNECT":
        client.write(b"HTTP/1.1 200 Connected\r\n\r\n")
    else:
        # One request a connection, since the client's next may be meant for another host.
        kept = [header for header in headers if not header.lower().startswith(_FOR_THE_PROXY)]
        request_line = f"{method} {url.raw_path_qs} {version}".encode()
        upstream[1].write(b"\r\n".join([request_line, *kept, b"Connection: close", b"", b""]))
    return upstream


def _refuse(writer: asyncio.StreamWriter, status: HTTPStatus, reason: str) -> None:
    if not writer.is_closing():
        writer.write(
            f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\n\r\n{reason}\n".encode()
        )
