"""Runs inside the sandbox: offers the proxy's Unix socket on a local port, where programs expect a proxy."""

import asyncio
import os
import socket
import sys
from contextlib import closing, suppress

Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


async def splice(client: Stream, server: Stream) -> None:
    """Copy both ways until the server has finished."""
    sending = asyncio.create_task(_copy(client[0], server[1]))
    try:
        await _copy(server[0], client[1])
    finally:
        sending.cancel()
        server[1].close()


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError, RuntimeError):  # uvloop raises the latter for a closed connection
        while chunk := await reader.read(65536):
            writer.write(chunk)
            await writer.drain()
        writer.write_eof()


async def _serve(listener: socket.socket, proxy: str) -> None:
    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError):
            await splice((reader, writer), await asyncio.open_unix_connection(proxy))

    await (await asyncio.start_server(relay, sock=listener)).serve_forever()


if __name__ == "__main__":
    listening = socket.create_server(("127.0.0.1", int(sys.argv[1])))
    if os.fork() == 0:  # the parent's exit tells the sandbox that the port is open
        asyncio.run(_serve(listening, sys.argv[2]))
