"""A TCP relay on loopback that breaks connections as a test tells it to."""

import selectors
import socket
import socketserver
import threading
from collections import deque
from contextlib import suppress


class BadLine(socketserver.ThreadingTCPServer):
    """Each of `faults` meets one connection: a number cuts it after so many bytes of the answer, and bytes
    are sent in place of the answer. After those, `cut_after` holds."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target = ("127.0.0.1", port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.faults = deque()
        self.cut_after = float("inf")
        self.connections = 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exc_info):
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        line = self.server
        line.connections += 1
        fault = line.faults.popleft() if line.faults else line.cut_after
        with suppress(ConnectionError):
            if isinstance(fault, bytes):
                self.request.sendall(fault)
                self.request.shutdown(socket.SHUT_WR)
                while self.request.recv(65_536):
                    pass
            else:
                with socket.create_connection(line.target) as upstream:
                    self._relay(upstream, fault)

    def _relay(self, upstream, allowance):
        with selectors.DefaultSelector() as selector:
            selector.register(self.request, selectors.EVENT_READ)
            selector.register(upstream, selectors.EVENT_READ)
            while True:
                source = selector.select()[0][0].fileobj
                if not (data := source.recv(65_536)):
                    return
                if source is self.request:
                    upstream.sendall(data)
                    continue
                self.request.sendall(data[: min(allowance, len(data))])
                if (allowance := allowance - len(data)) <= 0:
                    return
