"""A TCP proxy on loopback that cuts or silences connections as a test tells it to.

A silent connection stays open, with no reset, and passes on neither bytes nor a close. When it heals, what
was held back arrives late, as it does on a real network.
"""

import math
import re
import socket
import socketserver
import threading
from collections import defaultdict, deque
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field

DIRECTIONS = ("requests", "answers")


class Link:
    """One connection through the proxy."""

    def __init__(self):
        self.port = None
        """The client's port, as the server sees it."""
        self.passes = {direction: threading.Event() for direction in DIRECTIONS}

    def silence(self, directions=DIRECTIONS):
        for direction in directions:
            self.passes[direction].clear()

    def heal(self):
        for event in self.passes.values():
            event.set()


@dataclass
class _Trigger:
    pattern: re.Pattern
    directions: tuple
    sent: dict = field(default_factory=lambda: defaultdict(bytes))
    link: Future = field(default_factory=Future)


class TcpProxy(socketserver.ThreadingTCPServer):
    """Each of `faults` applies to one new connection: a number cuts it after so many bytes of the answer, and
    bytes are sent in place of the answer. After those, `cut_after` applies."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.target = ("127.0.0.1", port)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.faults = deque()
        self.cut_after = math.inf
        self.connections = 0
        self.links = []
        """The connections that are open."""
        self._is_silent = False
        self._trigger = None
        self._lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exc_info):
        self.shutdown()
        self.server_close()
        self.heal()

    def in_front_of(self, url):
        """The target's URL, with the proxy's port."""
        return url.replace(f":{self.target[1]}/", f":{self.port}/")

    def silence(self):
        """Silence every connection, and new ones too."""
        with self._lock:
            self._is_silent = True
            for link in self.links:
                link.silence()

    def silence_at(self, pattern, directions=DIRECTIONS):
        """Silence the first connection whose client sends a match from now on. Returns a future of its link.

        The bytes that complete the match are held back, unless only the answers are silenced.
        """
        self._trigger = trigger = _Trigger(re.compile(pattern, re.DOTALL), directions)
        return trigger.link

    def heal(self):
        """End the silence of every connection."""
        with self._lock:
            self._is_silent = False
            for link in self.links:
                link.heal()

    def finish_request(self, client, _):
        with self._lock:
            self.connections += 1
            fault = self.faults.popleft() if self.faults else self.cut_after
            self.links.append(link := Link())
            if not self._is_silent:
                link.heal()
        with suppress(OSError):
            if isinstance(fault, bytes):
                client.sendall(fault)
                client.shutdown(socket.SHUT_WR)
                while client.recv(65_536):
                    pass
            else:
                self._relay(link, client, fault)
        with self._lock:
            self.links.remove(link)

    def _relay(self, link, client, allowance):
        link.passes["requests"].wait()
        with socket.create_connection(self.target) as server:
            link.port = server.getsockname()[1]
            requests = threading.Thread(
                target=self._copy, args=[link, "requests", client, server], daemon=True
            )
            requests.start()
            self._copy(link, "answers", server, client, allowance)
            requests.join()

    def _copy(self, link, direction, source, destination, allowance=math.inf):
        passes = link.passes[direction]
        with suppress(OSError):
            destination.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65_536):
                if self._trigger and direction == "requests":
                    self._match(link, data)
                passes.wait()
                destination.sendall(data[: min(allowance, len(data))])
                if (allowance := allowance - len(data)) <= 0:
                    break
        passes.wait()
        with suppress(OSError):
            destination.shutdown(socket.SHUT_WR)

    def _match(self, link, data):
        with self._lock:
            if trigger := self._trigger:
                trigger.sent[link] += data
                if trigger.pattern.search(trigger.sent[link]):
                    self._trigger = None
                    link.silence(trigger.directions)
                    trigger.link.set_result(link)
