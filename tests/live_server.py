"""The server that `exhibit serve` runs, in a thread of the test's own process, and clients for a real one."""

import socket
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit

from werkzeug import Client, Request, Response

from exhibit.web.server import create_server, listen


@contextmanager
def serve_in_thread(app_at, listener=None, **options):
    """Yield the server's URL, which `app_at` is given to build the application. `listener` is left open."""
    with listener.dup() if listener else listen("127.0.0.1", 0) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = create_server(app_at(address), **options)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


class RemoteApp:
    """A running server, to be given to `DeskUser` in place of an application."""

    def __init__(self, address):
        self.address = address

    def test_client(self):
        return Client(self._forward)

    @Request.application
    def _forward(self, request):
        with closing(HTTPConnection(urlsplit(self.address).netloc, timeout=60)) as connection:
            path = quote(request.path) + (f"?{request.query_string.decode()}" if request.query_string else "")
            connection.request(request.method, path, request.get_data() or None, dict(request.headers))
            reply = connection.getresponse()
            return Response(reply.read(), reply.status, reply.getheaders())


def start_request(address, head, body=b""):
    """A connection on which this much has been sent, and that is then left as it is."""
    connection = socket.create_connection(("127.0.0.1", urlsplit(address).port), timeout=30)
    connection.sendall(head.replace("\n", "\r\n").encode() + body)
    return connection


def read_to_end(connection):
    received = bytearray()
    with connection, suppress(ConnectionResetError):
        while piece := connection.recv(1 << 20):
            received += piece
    return bytes(received)
