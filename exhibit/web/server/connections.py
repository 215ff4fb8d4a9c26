"""HTTP connections, with time-outs for clients that stop sending or reading."""

import asyncio
import re
from typing import Any
from urllib.parse import quote_from_bytes

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

STALL_SECONDS = 30
MAX_CONNECTIONS = 4000
MAX_HEAD_BYTES = 64 * 1024

_HEAD_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n"
    b"That request's address or headers are too long."
)
_UPGRADE = re.compile(rb"\r\nupgrade:[^\r\n]*(?=\r\n)", re.IGNORECASE)
_ASCII = bytes(range(128))


class ConnectionTracker:
    """Tracks open connections, and drops any that stalls. When full, it drops the longest idle one."""

    def __init__(self, stall_seconds: float, most_connections: int = MAX_CONNECTIONS) -> None:
        self._stall_seconds, self._max_connections = stall_seconds, most_connections
        self._open: set[Connection] = set()
        self._timers: dict[Connection, asyncio.TimerHandle] = {}

    def add(self, connection: "Connection") -> None:
        self._open.add(connection)
        self.start_timer(connection)
        if len(self._open) > self._max_connections:
            self._drop(next(iter(self._timers)))

    def remove(self, connection: "Connection") -> None:
        self._open.discard(connection)
        self.stop_timer(connection)

    def is_open(self, connection: "Connection") -> bool:
        return connection in self._open

    def is_waiting(self, connection: "Connection") -> bool:
        return connection in self._timers

    def start_timer(self, connection: "Connection") -> None:
        self.stop_timer(connection)
        if connection in self._open:
            loop = asyncio.get_running_loop()
            self._timers[connection] = loop.call_later(self._stall_seconds, self._drop, connection)

    def stop_timer(self, connection: "Connection") -> None:
        if timer := self._timers.pop(connection, None):
            timer.cancel()

    def _drop(self, connection: "Connection") -> None:
        self.remove(connection)
        connection.abort()


class Connection(HttpToolsProtocol):
    """Uvicorn's HTTP/1.1 protocol, with a client time-out and a header size limit added.

    The gateway gets the connection from `scope["state"]`, and starts and stops its timer.
    """

    def __init__(self, watchlist: ConnectionTracker, *, app_state: dict[str, Any], **options: Any) -> None:
        super().__init__(app_state={**app_state, "connection": self}, **options)
        self._watchlist = watchlist
        self._head_bytes: int | None = None  # None except while a request's head is arriving
        self._is_between_requests = True

    @property
    def is_open(self) -> bool:
        return self._watchlist.is_open(self)

    def wait_for_client(self) -> None:
        """Restart the stall timer, because the client must send or read next."""
        self._watchlist.start_timer(self)

    def wait_for_server(self) -> None:
        """Stop the stall timer while the server works."""
        self._watchlist.stop_timer(self)

    def abort(self) -> None:
        self._stream.abort()  # closing would wait for the client to read what is buffered

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._stream = transport
        self._watchlist.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watchlist.remove(self)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_between_requests:
            data = _normalize_request_head(data)
        while data and not self._stream.is_closing():
            remaining = MAX_HEAD_BYTES - (self._head_bytes or 0)
            chunk, data = data[:remaining], data[remaining:]
            super().data_received(chunk)
            if self._head_bytes is not None:
                self._head_bytes += len(chunk)
                if self._head_bytes >= MAX_HEAD_BYTES:
                    self._stream.write(_HEAD_TOO_LARGE)
                    self._stream.close()

    def shutdown(self) -> None:
        super().shutdown()
        if self._watchlist.is_waiting(self):
            self.abort()

    def on_message_begin(self) -> None:
        self._head_bytes, self._is_between_requests = 0, False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._is_between_requests = True
        super().on_message_complete()


def _normalize_request_head(start: bytes) -> bytes:
    """Percent-encode raw UTF-8 in the request line, and remove any Upgrade header.

    httptools rejects raw UTF-8, which curl sends as typed. It also skips the body of a request that offers
    an upgrade to HTTP/2, as Java's client does.
    """
    head, blank_line, body = start.partition(b"\r\n\r\n")
    line, line_end, headers = (head + blank_line).partition(b"\r\n")
    return quote_from_bytes(line, _ASCII).encode() + _UPGRADE.sub(b"", line_end + headers) + body
