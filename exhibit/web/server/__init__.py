"""The HTTP server: Uvicorn, with the Flask application behind a gateway that waits for slow clients."""

import socket
from functools import partial

from flask import Flask
from uvicorn import Config, Server

from exhibit.web.server.connections import STALL_SECONDS, Connection, ConnectionTracker
from exhibit.web.server.gateway import Gateway

_BACKLOG = 2048
_MAX_UNSENT_BYTES = 128 * 1024
_SHUTDOWN_SECONDS = 2


def listen(address: str, port: int, family: socket.AddressFamily = socket.AF_INET) -> socket.socket:
    """Open a listening socket. Each connection inherits its options."""
    listener = socket.create_server((address, port), family=family, backlog=_BACKLOG)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):  # else a slow reader hides behind megabytes of buffer
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _MAX_UNSENT_BYTES)
    return listener


def create_server(app: Flask, stall_seconds: int = STALL_SECONDS) -> Server:
    """Create the server, to be started with `run([listener])`."""
    config = Config(
        Gateway(app),
        interface="asgi3",
        loop="asyncio",
        http=partial(Connection, ConnectionTracker(stall_seconds)),  # type: ignore[arg-type]
        ws="none",
        lifespan="off",
        backlog=_BACKLOG,
        workers=1,
        timeout_keep_alive=stall_seconds,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        proxy_headers=False,  # the application checks these against its trusted proxies
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="error",
    )
    return Server(config)
