"""The server that `exhibit serve` runs, in a thread of the test's own process."""

import threading
from contextlib import contextmanager

from exhibit.web.server import create_server, listen


@contextmanager
def serving_here(app_at, **options):
    """Yields the server's address, which `app_at` is given to make the application."""
    with listen("127.0.0.1", 0) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = create_server(app_at(address), **options)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = server.force_exit = True
            thread.join()
