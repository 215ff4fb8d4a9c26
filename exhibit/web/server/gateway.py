"""An ASGI-to-WSGI adapter in which only the event loop waits for a client, never a worker thread.

Flask gets a request once its whole body has arrived, and the response is sent in chunks with no thread
held in between. The usual adapters do one or both of those inside the thread.
"""

import asyncio
import io
import json
import sqlite3
import sys
import threading
from collections.abc import Awaitable, Callable, Iterator, MutableMapping
from contextlib import ExitStack
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.wrappers import Response

from exhibit.database import describe_error
from exhibit.web.iiif.tile_app import ReadyTiles
from exhibit.web.media import pictures
from exhibit.web.middleware import proxy, request_limits
from exhibit.web.server.connections import MAX_HEAD_BYTES, Connection
from exhibit.web.server.lanes import THREADS, Lane, choose_lane

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_CHUNK_BYTES = 256 * 1024
_MAX_IN_MEMORY_BODY_BYTES = 64 * 1024


class _ClientGoneError(Exception):
    pass


class Gateway:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._lanes = {name: Lane(name, threads) for name, threads in THREADS.items()}
        # A request that must wait for a large picture waits here, so that its own lane stays free.
        self._slow_lanes = {name: Lane(f"{name}, slow", 1) for name in THREADS}
        self._tiles = ReadyTiles(app.config["DATA_FOLDER"])

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        connection: Connection = scope["state"]["connection"]
        try:
            with SpooledTemporaryFile(
                _MAX_IN_MEMORY_BODY_BYTES, dir=self._app.config["DATA_FOLDER"].root
            ) as body:
                response = await self._handle_request(scope, receive, body, connection)
                await response.send(send, connection)
        except _ClientGoneError:
            pass

    async def _handle_request(
        self, scope: Message, receive: Receive, body: IO[bytes], connection: Connection
    ) -> "_Response":
        environ = _build_environ(scope)
        if sum(len(value) for value in environ.values() if isinstance(value, str)) > MAX_HEAD_BYTES:
            return _build_error_response(environ, 431, "That request's address or headers are too long.")
        client_environ = proxy.build_client_environ(self._app, environ)
        if tile := self._tiles.find(client_environ):
            return _Response(tile, environ)
        name = choose_lane(self._app, client_environ)
        lane = self._lanes[name]
        is_chunked = environ.pop("HTTP_TRANSFER_ENCODING", None) is not None
        if is_chunked or "CONTENT_LENGTH" in environ:
            length, max_bytes = int(environ.get("CONTENT_LENGTH", 0)), request_limits.MAX_BODY_BYTES
            try:
                if (is_chunked or length > max_bytes) and not lane.is_full:
                    connection.wait_for_server()
                    max_bytes = await lane.run(partial(request_limits.get_max_body_bytes, self._app, environ))
                # Leave an oversized body unread. Flask rejects it by its Content-Length.
                if length <= max_bytes:
                    environ["CONTENT_LENGTH"] = str(await _receive_body(receive, body, max_bytes, connection))
            except (OSError, sqlite3.Error) as error:
                return _build_error_response(environ, 503, describe_error(error))
            environ["wsgi.input"] = body
        connection.wait_for_server()
        deferred = threading.Event()
        response = await self._call_flask(lane, environ | {pictures.DEFER: deferred.set}, connection)
        if deferred.is_set():
            response.close()
            response = await self._call_flask(self._slow_lanes[name], environ, connection)
        return response

    async def _call_flask(self, lane: Lane, environ: WSGIEnvironment, connection: Connection) -> "_Response":
        if lane.is_full:
            return _build_error_response(environ, 503, "The server is busy. Please try again in a moment.")

        def call() -> _Response:
            if not connection.is_open:
                raise _ClientGoneError
            return _Response(self._app, environ)

        return await lane.run(call)


async def _receive_body(receive: Receive, body: IO[bytes], max_bytes: int, connection: Connection) -> int:
    """Write the request body to `body` and return its size. Stop once it exceeds `max_bytes`."""
    size, has_more = 0, True
    while has_more and size <= max_bytes:
        connection.wait_for_client()
        message = await receive()
        if message["type"] == "http.disconnect":
            raise _ClientGoneError
        size, has_more = size + len(message["body"]), message["more_body"]
        if size > _MAX_IN_MEMORY_BODY_BYTES:
            connection.wait_for_server()
            await asyncio.to_thread(body.write, message["body"])
        else:
            body.write(message["body"])
    body.seek(0)
    return size


class _Response:
    """A WSGI response that has been started, with its first chunk already read."""

    def __init__(self, app: WSGIApplication, environ: WSGIEnvironment) -> None:
        self._chunks: Iterator[bytes] | None = None
        self._cleanup = ExitStack()
        body = app(environ, self._start)
        if hasattr(body, "close"):
            self._cleanup.callback(body.close)
        self._chunks = iter(body)
        self._unsent = self._read()

    def _start(self, status: str, headers: list[tuple[str, str]], _error: object = None) -> Any:
        self._head = {
            "type": "http.response.start",
            "status": int(status[:3]),
            "headers": [
                (name.encode("latin-1"), value.encode("latin-1"))
                for name, value in headers
                if name != "Date"  # Uvicorn adds its own
            ],
        }

    def _read(self) -> memoryview:
        chunks, size = [], 0
        for chunk in self._chunks or ():
            chunks.append(chunk)
            size += len(chunk)
            if size >= _CHUNK_BYTES:
                break
        else:
            self._chunks = None
        return memoryview(b"".join(chunks))

    def close(self) -> None:
        self._cleanup.close()

    async def send(self, send: Send, connection: Connection) -> None:
        with self._cleanup:
            connection.wait_for_client()
            await send(self._head)
            has_more = True
            while has_more and connection.is_open:
                if not self._unsent and self._chunks:
                    connection.wait_for_server()
                    self._unsent = await asyncio.to_thread(self._read)
                piece, self._unsent = bytes(self._unsent[:_CHUNK_BYTES]), self._unsent[_CHUNK_BYTES:]
                has_more = bool(self._unsent or self._chunks)
                connection.wait_for_client()
                await send({"type": "http.response.body", "body": piece, "more_body": has_more})


def _build_error_response(environ: WSGIEnvironment, status: int, message: str) -> _Response:
    """Build an error for a request that cannot reach Flask: plain text for browsers, otherwise JSON."""
    headers = {"Cache-Control": "no-store", **({"Retry-After": "5"} if status == 503 else {})}
    if "text/html" in environ.get("HTTP_ACCEPT", ""):
        return _Response(Response(message, status, headers), environ)
    text = json.dumps({"error": message})
    return _Response(Response(text, status, headers, mimetype="application/json"), environ)


def _build_environ(scope: Message) -> WSGIEnvironment:
    host, port = scope["server"] or ("", 0)
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote(scope["raw_path"].decode("latin-1"), "latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.input": io.BytesIO(),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:  # it could spoof a proxy's header, since WSGI maps "-" to "_"
            continue
        name, value = raw_name.decode("latin-1").upper().replace("-", "_"), raw_value.decode("latin-1")
        key = name if name in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{name}"
        separator = "; " if name == "COOKIE" else ", "
        environ[key] = environ[key] + separator + value if key in environ else value
    return environ
