"""A limit on a request's address and headers, which Uvicorn's fast parser would collect without end."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_MAX_BYTES = 128 * 1024


class BoundedHead(HttpToolsProtocol):
    _pending = 0
    """Bytes received since the parser last handed something on."""

    def data_received(self, data: bytes) -> None:
        self._pending += len(data)
        super().data_received(data)
        if self._pending > _MAX_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers are larger than the limit of {_MAX_BYTES:,} bytes.")

    def on_headers_complete(self) -> None:
        self._pending = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._pending = 0
        super().on_body(body)
